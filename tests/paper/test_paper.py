"""The printed book and kit hold all that they should, under the table's own rules."""

import re
from functools import cache
from html import unescape

import pytest
from click.testing import CliRunner

from humorcity import InvalidInput, load_scenario
from humorcity.city.art.layout import SQUARE, centre, site_of
from humorcity.cli import paper
from humorcity.games import SPECS
from humorcity.jokes.bundled import bundled_jokes
from humorcity.paper import pieces
from humorcity.paper.book import book, figure
from humorcity.paper.sheets import PAPERS
from humorcity.paper.tiles import Tiles
from humorcity.teaching.book import chapters
from humorcity.teaching.city.gallery import cases
from humorcity.teaching.examples import example
from humorcity.teaching.retelling import still_holding, story
from humorcity.teaching.rulebook import rulebook
from humorcity.tools import load_preset, playtest_kit, to_picture

NASTY = "<script>x</script>"
TOWN = {
    "board": {"name": NASTY, "roads": [{"path": [[0, 0], [9, 0]]}]},
    "features": [
        {"at": [3, 0], "kind": "custom", "name": NASTY, "when": "pass", "effects": {"pay": 25}},
        {"at": [5, 0], "kind": "gas"},
    ],
    "deck": {"cards": [{"title": NASTY, "colour": "red", "effects": {"gain": 50}, "copies": 3}]},
    "house-rules": {"texting-fine": 250, "gas-price": 75, "tables": {"pothole": "1-3/4-5/6"}},
    "rulings": {"catch": "draw-level"},
    "players": [{"name": "Ann", "at": [0, 0]}, {"name": "Bo", "at": [9, 0]}],
}


@cache
def book_of(name):
    return book(TOWN if name == "town" else SPECS[name].new_game(None))


def words(html):
    return unescape(re.sub(r"<[^>]+>", "", re.sub(r"(?s)<(svg|style).*?</\1>", "", html)))


def section(html, rule):
    return words(re.search(rf'(?s)<article[^>]* id="{rule}".*?</article>', html)[0])


@pytest.mark.parametrize("game", SPECS)
def test_a_book_has_each_rule_once_with_a_picture_and_needs_no_other_file(game):
    html, rules = book_of(game), rulebook(game).rules
    anchors = re.findall(r' id="([^"]+)"', html)
    assert sorted(anchor for anchor in anchors if "." in anchor) == sorted(rules)
    text = words(html)
    assert all(told in text for c in chapters(game) for told in c.all_of("paragraph"))
    assert set(re.findall(r'(?:href|src)="([^"]*)"', html)) <= {f"#{a}" for a in anchors} | {
        "data:,"
    }
    assert html.count("<figure") > len(rules) > 40
    assert all(c.text in section(html, rule.id) for rule in rules.values() for c in rule.clauses)


def test_the_book_answers_every_edge_case_and_ends_with_the_aid():
    text = words(book_of("city"))
    assert all(case.why in text for case in cases().values())
    assert text.rindex("Player aid") < text.rindex("Health check")


def test_the_book_follows_the_tables_rules():
    html = book_of("town")
    assert "$250" in section(html, "texting.guilty") and "$400" not in section(
        html, "texting.guilty"
    )
    assert "$75" in section(html, "gas.fill") and "$50" not in section(html, "gas.fill")
    assert "Instead, at this table" not in section(html, "chase.catch")
    assert NASTY not in html and NASTY in words(html)


def test_an_example_takes_the_roll_that_shows_its_rule_at_this_table_or_else_is_left_out():
    usual = example("garage.nearest")
    retold = still_holding(usual, load_scenario(TOWN).edition)
    assert (
        usual.scenario.moves[1],
        retold.scenario.moves[1],
    ) == (5, 6)
    assert "rolls 6 and breaks an axle" in story(retold)
    smooth = load_scenario(TOWN | {"house-rules": {"tables": {"pothole": "1-6"}}}).edition
    assert still_holding(usual, smooth) is None
    assert still_holding(example("joke.ask"), smooth).caption == example("joke.ask").caption


@pytest.mark.parametrize(("square", "size"), [(30, "a4-or-letter"), (22, "a4"), (60, "a3")])
def test_every_square_of_the_city_lies_whole_on_one_page(square, size):
    table = SPECS["city"].new_game(None)
    tiles = Tiles(table.board, table.house, square, PAPERS[size])
    frames = [tiles.frame(page) for page in tiles.pages]
    for x, y in map(centre, table.board.squares):
        holding = [
            f
            for f in frames
            if f.left <= x - SQUARE / 2 <= f.left + f.width - SQUARE
            and f.top <= y - SQUARE / 2 <= f.top + f.height - SQUARE
        ]
        assert len(holding) == 1


def test_a_kit_has_the_scenarios_own_cards_prices_and_small_change():
    html = playtest_kit(TOWN).html
    text = words(html)
    assert NASTY not in html and text.count("The bank pays you $50.") == 3
    assert "pay $75" in text and "The bank takes $25 from you." in text
    assert all(joke.question in text and joke.punch_line in text for joke in bundled_jokes().jokes)
    assert pieces.bills_for(load_scenario(TOWN))[0] == 5
    assert pieces.bills_for(SPECS["city"].new_game(None)) == [50, 100, 500]


def test_a_kit_is_refused_for_a_race_and_for_a_board_of_too_many_pages():
    with pytest.raises(InvalidInput, match="Humor City"):
        playtest_kit(SPECS["joyride"].new_game(None))
    with pytest.raises(InvalidInput, match="limit for a kit is 200"):
        playtest_kit(TOWN | {"board": {"roads": [{"path": [[0, 0], [1700, 0]]}]}})


def test_the_command_takes_a_boards_file_and_never_writes_over_a_scenario(tmp_path):
    board, out = tmp_path / "board.yaml", tmp_path / "kit.html"
    board.write_text("name: Short Street\nroads: [{path: [[0, 0], [4, 0]]}]")
    assert CliRunner().invoke(paper.kit, [str(out), str(board)]).exit_code == 0
    assert "Short Street: a playtest kit" in out.read_text("utf-8")
    swapped = CliRunner().invoke(paper.book, [str(board), str(out), "--force"])
    assert "ends in .html" in str(swapped.exception)
    assert board.read_text().startswith("name:")


def test_a_wide_board_asks_for_the_room_that_its_labels_need_and_loses_none():
    scenario = cases()["empty-store"].scenario
    html = str(figure(scenario))
    room = int(re.search(r"--legible:(\d+)pt", html)[1])
    width = int(re.search(r'viewBox="\S+ \S+ (\d+)', html)[1])
    smallest = min(map(int, re.findall(r'font-size="(\d+)"', html)))
    assert 6 <= smallest * room / width < 7
    assert html.count("<text") == to_picture(scenario).count(b"<text")


def test_the_quick_kit_has_all_that_a_game_needs_or_says_to_bring_it():
    kit = playtest_kit(preset="quick")
    text = words(kit.html)
    assert kit.sheets == kit.html.count('class="sheet"') == 16
    assert all(it in text for it in ("Two dice", "A phone, for the jokes", "Collect three friends"))
    assert "Fifth to play. Start with $1,700." in text
    bank = sum(map(int, re.findall(r'class="bill of-(\d+)', kit.html)))
    assert bank > 2 * sum(load_preset("quick").house.starting_cash)
    assert bundled_jokes().jokes[0].question not in text


def test_no_join_in_the_quick_games_board_crosses_a_sign():
    table = load_preset("quick")
    tiles = Tiles(table.board, table.house, 22, PAPERS["a4-or-letter"])
    frames = [tiles.frame(page) for page in tiles.pages]
    for x, y in (site_of(it) for it in table.board.squares.values() if it.business):
        assert any(
            f.left <= x - 32 < x + 32 <= f.left + f.width
            and f.top <= y < y + 44 <= f.top + f.height
            for f in frames
        )


def test_the_command_makes_the_quick_kit_of_an_edition_with_a_code_for_its_site(tmp_path):
    mine, out = tmp_path / "edition.yaml", tmp_path / "kit.html"
    mine.write_text("format: 2\ntitle: Mine\nhouse-rules: {gas-price: 80}")
    options = "--preset quick --parts Board,aid --paper A3 --square 25 --site https://a.example/hc"
    done = CliRunner().invoke(paper.kit, [str(out), "--edition", str(mine), *options.split()])
    html = out.read_text("utf-8")
    sheets = html.count('class="sheet"')
    assert f"It takes {sheets} sheets" in done.output
    assert "pay $80" in words(html) and "Knock-Knock cards" in words(html)  # to bring
    assert 'href="https://a.example/hc/shotgun.html?edition=Mine&amp;starting-cash=' in html


@pytest.mark.parametrize(
    ("choices", "why"),
    [
        ({"parts": "bord"}, "no part called 'bord'.*board"),
        ({"paper": "a5"}, "no paper called 'a5'"),
        ({"square": 5}, "from 20 to 60, not 5"),
        ({"square": 22.5}, "a whole number"),
        ({"preset": "quik"}, "no preset called"),
        ({"preset": "quick", "scenario": TOWN}, "not both"),
        ({"site": "example.org"}, "must begin with https://"),
    ],
)
def test_a_choice_that_a_kit_lacks_is_refused_by_name(choices, why):
    with pytest.raises(InvalidInput, match=why):
        playtest_kit(**choices)

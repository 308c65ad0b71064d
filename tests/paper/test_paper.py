"""The printed book and kit hold all that they should, under the table's own rules."""

import re
from functools import cache
from html import unescape

import pytest
from click.testing import CliRunner

from humorcity import InvalidInput, load_scenario
from humorcity.city.art.layout import SQUARE, centre
from humorcity.cli import paper
from humorcity.games import SPECS
from humorcity.jokes.bundled import bundled_jokes
from humorcity.paper import pieces
from humorcity.paper.book import book, figure
from humorcity.paper.kit import kit
from humorcity.paper.tiles import Tiles
from humorcity.teaching.book import chapters
from humorcity.teaching.city.gallery import cases
from humorcity.teaching.examples import example
from humorcity.teaching.retelling import still_holding, story
from humorcity.teaching.rulebook import rulebook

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


def test_every_square_of_the_city_lies_whole_on_one_page():
    table = SPECS["city"].new_game(None)
    tiles = Tiles(table.board, table.house)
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
    html = kit(TOWN)
    text = words(html)
    assert NASTY not in html and text.count("The bank pays you $50.") == 3
    assert "pay $75" in text and "The bank takes $25 from you." in text
    assert all(joke.question in text and joke.punch_line in text for joke in bundled_jokes().jokes)
    assert pieces.bills_for(load_scenario(TOWN))[0] == 5
    assert pieces.bills_for(SPECS["city"].new_game(None)) == [50, 100, 500]


def test_a_kit_is_refused_for_a_race_and_for_a_board_of_too_many_pages():
    with pytest.raises(InvalidInput, match="Humor City"):
        kit(SPECS["joyride"].new_game(None))
    with pytest.raises(InvalidInput, match="limit for a kit is 200"):
        kit(TOWN | {"board": {"roads": [{"path": [[0, 0], [1300, 0]]}]}})


def test_the_command_takes_a_boards_file_and_never_writes_over_a_scenario(tmp_path):
    board, out = tmp_path / "board.yaml", tmp_path / "kit.html"
    board.write_text("name: Short Street\nroads: [{path: [[0, 0], [4, 0]]}]")
    assert CliRunner().invoke(paper.kit, [str(out), str(board)]).exit_code == 0
    assert "Short Street: a playtest kit" in out.read_text("utf-8")
    swapped = CliRunner().invoke(paper.book, [str(board), str(out), "--force"])
    assert "ends in .html" in str(swapped.exception)
    assert board.read_text().startswith("name:")


def test_a_wide_board_asks_for_the_room_that_its_labels_need():
    html = str(figure(cases()["empty-store"].scenario))
    room = int(re.search(r"--legible:(\d+)pt", html)[1])
    width = int(re.search(r'viewBox="\S+ \S+ (\d+)', html)[1])
    smallest = min(map(int, re.findall(r'font-size="(\d+)"', html)))
    assert smallest * room / width == pytest.approx(5, abs=0.1)

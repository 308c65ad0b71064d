"""Each of the designer's functions takes an edition wherever it would use our city."""

import pickle
from dataclasses import replace

import pytest

from humorcity import InvalidInput, load_edition, load_scenario, tools
from humorcity.analysis.balance.simulation import trial_of
from humorcity.games import as_scenario
from humorcity.games.joyride import RaceEdition

LANE = {"name": "Lane", "roads": [{"path": [[0, 0], [9, 0]]}]}
SOCK = {"title": "Sock", "colour": "red", "effects": {"gain": 100}}
THEIRS = load_edition(
    {
        "title": "Second",
        "board": "town",
        "deck": {"name": "Socks", "cards": [SOCK]},
        "rulings": {"plain-square": "end"},
        "house-rules": {"texting-fine": 200, "friends-needed": 1},
    }
)


@pytest.mark.parametrize("edition", [THEIRS, RaceEdition()])
def test_an_edition_stands_for_a_new_game_on_it(edition):
    game = edition.scenario()
    assert load_scenario(edition) == game == tools.from_link(tools.to_link(edition))
    assert tools.to_picture(edition) == tools.to_picture(game)


def test_the_searching_tools_play_by_it():
    game = THEIRS.scenario()
    assert tools.odds(THEIRS, "move.dice").report() == tools.odds(game, "move.dice").report()
    assert tools.heat_map(THEIRS).chances == tools.heat_map(game).chances
    assert tools.hunt(["joke.hit"], start=THEIRS, budget=500).scenario.edition == THEIRS
    assert tools.compare_rulings(THEIRS, {}, {"plain-square": "joke"}).a.scenario.edition == THEIRS
    assert {case.scenario.edition for case in tools.pullover_map(THEIRS).cases} == {THEIRS}


def test_a_file_plays_by_the_edition_that_it_is_read_with(tmp_path):
    (path := tmp_path / "two.yaml").write_text("players: [Ann, Bo]\nhouse-rules: {tow-fee: 7}")
    edition = as_scenario(path, THEIRS).edition
    assert (edition.house.tow_fee, edition.house.texting_fine) == (7, 200)
    assert (edition.plan, edition.deck) == (THEIRS.plan, THEIRS.deck)


def test_a_board_is_checked_by_its_rules():
    def needs(findings):
        return next(f.reason for f in findings if f.reason.startswith("A car needs"))

    assert "all seven pins" in needs(tools.lint_board(LANE))
    assert "1 friend" in needs(tools.lint_board(LANE, THEIRS))
    assert tools.lint_board(THEIRS.replace(board=LANE)) == tools.lint_board(LANE, THEIRS)


@pytest.mark.parametrize("how", [{"preset": "quick"}, {"against": "quick"}])
def test_the_quick_game_is_laid_over_it(how):
    played = tools.simulate(THEIRS, games=1, jobs=1, **how).variants[-1].trial.scenario.edition
    assert (played.house.friends_needed, played.house.texting_fine) == (3, 200)
    assert (played.title, played.deck, played.rulings) == ("Second", THEIRS.deck, THEIRS.rulings)
    with pytest.raises(InvalidInput, match="not both"):
        tools.simulate(THEIRS.scenario(), preset="quick")


def test_a_rule_is_found_as_it_words_it():
    texts = [
        tools.find_rules("trap.texting texting fine", game)[0].text for game in ("city", THEIRS)
    ]
    assert ["$200" in text for text in texts] == [False, True]


def test_an_edge_case_keeps_its_board_and_takes_the_rest():
    written, case = tools.load_case("empty-store"), tools.load_case("empty-store", THEIRS)
    assert case.edition == replace(
        THEIRS, plan=written.edition.plan, features=written.edition.features
    )


@pytest.mark.parametrize("slug", ["empty-store", "far-side", "paid-and-gone"])
def test_a_pullover_in_the_gallery_outlasts_a_joke_that_is_no_longer_asked(slug):
    events = tools.load_case(slug, THEIRS).game().events
    assert any(event.rule.startswith("pullover.") for event in events)


def test_a_worker_is_sent_all_of_it():
    assert pickle.loads(pickle.dumps(trial_of(THEIRS.scenario()))).scenario.edition == THEIRS

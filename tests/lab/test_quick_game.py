"""The quick game, and how long set-up says that a game will take."""

import json

import pytest
from click.testing import CliRunner

from humorcity import InvalidInput, load_scenario, parse_scenario
from humorcity.analysis.balance.city import duration
from humorcity.analysis.balance.city.duration import expected_length
from humorcity.analysis.balance.intervals import share
from humorcity.analysis.work import finish
from humorcity.cli import main
from humorcity.core.seating import NAMES
from humorcity.files.city.boards import bundled
from humorcity.games.presets import load_preset
from humorcity.teaching.rulebook import rulebook
from humorcity.tools import lint_board, simulate

QUICK = load_preset("quick")


@pytest.fixture(scope="module")
def summary():
    """A small sample of the 10,000 games behind docs/figures.md."""
    line = [
        "simulate",
        "--preset",
        "quick",
        "--games",
        "100",
        "--jobs",
        "1",
        "--per-game",
        "--json",
    ]
    return json.loads(CliRunner().invoke(main, line, catch_exceptions=False).stdout)


def test_four_players_are_done_in_45_minutes_with_a_chase_and_no_seat_far_ahead(summary):
    assert (summary["finished"], summary["averages"]["minutes"]["high"] <= 45) == (100, True)
    assert share(100 - summary["histograms"]["chases"].get("0", 0), 100).low >= 0.7
    assert all(seat["low"] < 0.28 and seat["high"] > 0.22 for seat in summary["win_share_by_seat"])


def test_every_chapter_comes_up_in_many_games(summary):
    for chapter in rulebook().chapters:
        games = max(summary["games_with_rule"].get(rule.id, 0) for rule in chapter.rules)
        assert games >= 30, chapter.title


def test_its_board_is_sound_has_the_citys_kinds_of_square_and_is_marked_as_ours():
    assert lint_board("town") == []
    assert {feature.kind for feature in QUICK.edition.plan.features} == {
        feature.kind for feature in bundled("city").plan.features
    }
    assert "our own" in QUICK.edition.plan.note and QUICK.title.startswith("Our ")
    assert parse_scenario(QUICK.to_yaml()) == QUICK and QUICK.to_dict()["board"] == "town"


@pytest.mark.parametrize("count", [2, 3, 5, 6])
def test_it_is_for_two_to_six_and_each_seat_keeps_its_cash(count):
    by_name = load_preset("quick", NAMES[:count])
    results = simulate(preset="quick", games=3, changes={"players": count}, jobs=1)
    assert results.summary()["finished"] == 3
    for scenario in (by_name, results.variants[0].trial.scenario):
        cash = [player["cash"] for player in scenario.game().report()["players"].values()]
        assert cash == [100 + 400 * seat for seat in range(count)]


def test_names_come_as_a_list():
    with pytest.raises(InvalidInput, match="as a list"):
        load_preset("quick", "Ann")


def test_the_expected_length_is_that_of_the_labs_first_games(summary, monkeypatch):
    monkeypatch.setattr(duration, "WORK_SECONDS", float("inf"))
    slices = []
    length = finish(expected_length(QUICK), slices.append)
    first = summary["per_game"][: duration.GAMES]
    assert length.minutes == pytest.approx(sum(game["minutes"] for game in first) / len(first))
    assert length.jokes == pytest.approx(sum(game["jokes"] for game in first) / len(first))
    assert length.won and len(slices) > 2 * length.games


def test_a_slow_machine_plays_few_games_and_bots_take_less_time_than_people(monkeypatch):
    monkeypatch.setattr(duration, "WORK_SECONDS", 0)
    people, alone = (finish(expected_length(QUICK, bots)) for bots in ((), NAMES[1:4]))
    assert people.games == duration.FEWEST_GAMES
    assert alone.minutes < people.minutes / 2 and alone.jokes < people.jokes / 2


def test_a_game_that_cannot_be_won_is_given_up_after_one():
    ring = {"roads": [{"path": [[0, 0], [6, 0], [6, 6], [0, 6], [0, 0]]}]}
    players = [{"name": "Ann", "at": [1, 0]}, {"name": "Bo", "at": [3, 0]}]
    length = finish(expected_length(load_scenario({"board": ring, "players": players})))
    assert (length.games, length.won) == (1, False) and "many hours" in length.words

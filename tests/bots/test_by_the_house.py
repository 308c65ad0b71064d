"""The bots and the board check go by the house's rules."""

from random import Random

import pytest

from benchmarks.playouts import play_out
from humorcity import load_scenario
from humorcity.city.strategy.sensible import sensible_choice
from humorcity.games.base import state_of
from humorcity.games.city import CITY
from humorcity.tools import lint_board

LOADED = {
    "friends": ["blue", "green", "orange", "purple", "red"],
    "groceries": True,
    "beverages": True,
}
# Two ways round a block, of which the northern is the shorter.
FORK = {
    "roads": [
        {"path": [[0, 0], [2, 0]], "kind": "entry"},
        {"path": [[2, 0], [2, -1], [6, -1], [6, 0]], "one_way": True},
        {"path": [[2, 0], [2, 2], [6, 2], [6, 0]], "one_way": True},
        {"path": [[6, 0], [9, 0]]},
        {"path": [[9, 0], [14, 0]], "kind": "highway"},
    ],
    "features": [{"at": [14, 0], "kind": "finish"}],
}
THREE_COLOURS = {
    "roads": [
        {"path": [[-6, 0], [0, 0]], "kind": "entry"},
        {"path": [[0, 0], [9, 0]]},
        {"path": [[9, 0], [14, 0]], "kind": "highway"},
    ],
    "features": [
        {"at": [-1, 0], "kind": "start"},
        {"at": [14, 0], "kind": "finish"},
        *(
            {"at": [x, 0], "kind": "friend", "colour": c}
            for x, c in enumerate(LOADED["friends"][:3], 1)
        ),
        {"at": [5, 0], "kind": "grocery", "multiplier": 10},
        {"at": [7, 0], "kind": "custom", "effects": {"get": "beverages"}},
    ],
}


def way_taken(feature, house):
    players = [{"name": "Ann", "at": [1, 0], **LOADED}, {"name": "Bo", "at": [0, 0]}]
    scenario = {"board": FORK, "features": [feature], "house-rules": house, "players": players}
    return sensible_choice(state_of(load_scenario(scenario | {"moves": [3]}).game()))


@pytest.mark.parametrize(("toll", "way"), [(5, "north"), (500, "south")])
def test_a_bot_drives_round_a_toll_that_is_worth_the_detour(toll, way):
    booth = {"at": [5, -1], "kind": "custom", "when": "pass", "effects": {"pay": toll}}
    assert way_taken(booth, {}) == way


@pytest.mark.parametrize(("grace", "way"), [(6, "north"), (3, "south")])
def test_a_bot_fears_a_hazard_only_as_much_as_the_house_makes_it_hurt(grace, way):
    assert way_taken({"at": [3, -1], "kind": "handgun"}, {"handgun-grace": grace}) == way


def test_bots_leave_town_with_no_more_friends_than_they_need():
    game = load_scenario({"players": ["Ann", "Bo"], "house-rules": {"friends-needed": 2}}).game()
    rng = Random(0)
    assert play_out(game, dict.fromkeys(game.players, CITY.bot("sensible", rng)), rng).finished
    assert all(len(player.friends) < 5 for player in game.players.values())


@pytest.mark.parametrize(
    ("house", "reason"),
    [
        ({"friends-needed": 3}, None),
        ({"friends-needed": 0}, None),
        ({"friends-needed": 4}, "needs 4 friends, groceries and beverages"),
        ({}, "needs all seven pins, and the board has no: purple friend, red friend."),
        ({"friends-needed": 3, "store-minimum": 11}, "Nobody can ever afford"),
        ({"friends-needed": 3, "starting-cash": 15}, "Nobody can ever afford"),
    ],
)
def test_the_board_check_judges_by_the_house(house, reason, tmp_path):
    scenario = load_scenario({"board": THREE_COLOURS, "house-rules": house, "players": ["A", "B"]})
    (tmp_path / "town.yaml").write_text(scenario.to_yaml(), "utf-8")
    reasons = [finding.reason for finding in lint_board(tmp_path / "town.yaml")]
    assert [reason in found for found in reasons] == ([True] if reason else [])
    if not reason:
        game, rng = scenario.game(), Random(0)
        assert play_out(game, dict.fromkeys("AB", CITY.bot("sensible", rng)), rng).finished

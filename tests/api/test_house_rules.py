"""House rules travel with a scenario through every tool."""

import json
from fractions import Fraction

import pytest
from click.testing import CliRunner

from humorcity import InvalidInput, Race, load_scenario, tools
from humorcity.cli import main

STREET = {
    "roads": [{"path": [[0, 0], [9, 0]]}],
    "features": [
        {"at": [1, 0], "kind": "speed-trap", "limit": 30},
        {"at": [3, 0], "kind": "pothole"},
        {"at": [8, 0], "kind": "atm", "multiplier": 100},
        {"at": [6, 0], "kind": "garage", "bays": 1, "inspection": 50, "multiplier": 50, "atm": 50},
    ],
}
PLAYERS = [{"name": name, "at": [x, 0]} for name, x in (("Ann", 0), ("Bo", 9), ("Cy", 7))]
PLAIN = load_scenario({"board": STREET, "players": PLAYERS})
RULES = {
    "starting-cash": [500, 600, 700],
    "texting-fine": 200,
    "speeding-fine": 5_000,
    "tables": {"pothole": {"smooth": "1-5", "axle": 6}, "texting": {"guilty": "1-6"}},
}
HOUSE = PLAIN.replace(house_rules=RULES)


def test_links_tests_and_games_keep_them():
    game = HOUSE.game()
    for move in (1, 1):
        game.apply(move)
    kept = tools.from_link(tools.to_link(tools.to_test(game)))
    assert kept.to_dict()["house-rules"] == RULES
    assert [player["cash"] for player in kept.expect["players"].values()] == [300, 600, 900]


def test_odds_and_the_heat_map_roll_on_their_tables():
    found = tools.odds(HOUSE.replace(moves=[3]), "pothole.axle,pothole.bang,pothole.smooth")
    assert list(found.to_frame()["exact"]) == [Fraction(1, 6), 0, Fraction(5, 6)]
    assert tools.heat_map(HOUSE.replace(moves=[1]), "turn").chances == {(1, 0): 1}  # always guilty


def test_the_pullover_map_stages_them():
    found = tools.pullover_map(HOUSE)
    assert found.counts(occupied=True) == tools.pullover_map(PLAIN).counts(occupied=True)
    assert "$5,100" in " ".join(event.text for event in found.cases[0].scenario.game().events)
    with pytest.raises(InvalidInput, match="no cruiser gives chase"):
        tools.pullover_map(PLAIN.replace(house_rules={"most-cruisers": 0}))


def test_the_hunter_plays_by_them_and_each_seat_keeps_its_cash():
    assert tools.hunt("pothole.bang", start=PLAIN, budget=500).scenario
    assert not tools.hunt("pothole.bang", start=HOUSE, budget=500).scenario
    found = tools.hunt("pothole.axle", start=HOUSE, budget=2_000).scenario
    cash = {name: player.cash for name, player in found.opening().players.items()}
    assert len(cash) == 2 and cash.items() < {"Ann": 500, "Bo": 600, "Cy": 700}.items()


def test_the_hunter_can_fill_up_a_table_with_cash_by_seat():
    start = {"players": ["Ann", "Bo", "Cy"], "house-rules": {"starting-cash": [1, 2, 3]}}
    assert tools.hunt(trouble="gridlock", start=start, budget=10).tried == 10


@pytest.mark.parametrize(
    "side",
    [
        {"pothole": "1-5/none/6"},
        {"tables": {"pothole": {"smooth": range(1, 6), "axle": 6}}},
        {"house_rules": {"tables": RULES["tables"]}, "rulings": {"catch": "draw-level"}},
    ],
)
def test_they_can_be_a_side_of_a_comparison(side):
    found = tools.compare_rulings(PLAIN.replace(moves=[3, 4]), {}, side)
    assert (found.a.events[0].rule, found.b.events[0].rule) == ("pothole.bang", "pothole.smooth")
    assert found.b.scenario.game().events[-1] == found.b.events[-1]


def test_a_side_changes_the_scenarios_own_and_keeps_the_rest():
    found = tools.compare_rulings(HOUSE, {}, {"starting-cash@2": 50})
    assert found.summary == "They differ from the start."
    assert found.report()["b"]["house_rules"] == RULES | {"starting-cash": [500, 50, 700]}


@pytest.mark.parametrize(
    ("start", "side", "reason"),
    [
        (PLAIN, {"texting-fin": 1}, "Did you mean 'texting-fine'"),
        (PLAIN, {"pothole": "1-3/4-5"}, "face 6 is missing"),
        (PLAIN, {"texting-fine": 400}, "Both sides have the same"),
        (PLAIN, "texting-fine=200", "as a mapping"),
        (Race.new(["Ann", "Bo"]), {"texting-fine": 200}, "no switch of Joyride"),
    ],
)
def test_a_bad_side_is_refused(start, side, reason):
    with pytest.raises(InvalidInput, match=reason):
        tools.compare_rulings(start, {}, side)


def test_the_commands_take_them_from_a_file_or_a_flag(tmp_path):
    file = tmp_path / "house.yaml"
    file.write_text(HOUSE.to_yaml())
    sheet = CliRunner().invoke(main, ["errata", str(file), "--set", "gas-price=75"]).output
    assert "**Texting fine:** $200" in sheet and "**Price of gas:** $75" in sheet
    side = "starting-cash=100,200,300,1,000, catch=draw-level"
    found = json.loads(CliRunner().invoke(main, ["compare", "-b", side, "--json"]).output)["b"]
    assert found["house_rules"] == {"starting-cash": [100, 200, 300, 1000]}
    assert found["rulings"]["catch"] == "draw-level"


def test_the_board_check_and_the_view_know_them():
    none, five = (
        tools.lint_board(PLAIN.replace(house_rules={"friends-needed": n})) for n in (0, 5)
    )
    assert "friend" in str(list(five)) and "friend" not in str(list(none))
    toll = {"at": [4, 0], "kind": "custom", "name": "Toll", "effects": {"pay": 50}}
    [seen] = PLAIN.replace(features=[toll]).game().board.features("custom")
    assert (seen.name, seen.effects) == ("Toll", ({"pay": 50},))

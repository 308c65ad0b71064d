import json
import random
import subprocess
import sys
from fractions import Fraction
from pathlib import Path
from xml.etree import ElementTree

import pytest
from IPython.core.formatters import DisplayFormatter

from humorcity import Game, InvalidInput, Race, load_scenario, tools
from humorcity.bots import RandomBot, SensibleBot
from humorcity.files.bundled import DATA

SLY = "<b>$1 & $2</b>"
RING = {
    "name": SLY,
    "roads": [{"path": [[0, 0], [7, 0], [7, 3], [0, 3], [0, 0]]}],
    "features": [
        {"at": [1, 0], "kind": "speed-trap", "limit": 30},
        {"at": [5, 0], "kind": "atm", "multiplier": 100},
    ],
}
DATA_OF_IT = {
    "title": SLY,
    "board": RING,
    "players": [{"name": SLY, "at": [4, 0]}, {"name": "Bo", "at": [3, 3]}],
}
SCENARIO = load_scenario(DATA_OF_IT)
RESULTS = {
    "scenario": load_scenario,
    "odds": lambda start: tools.odds(start, "stop.decline,atm.withdraw,turn.plain", only=SLY),
    "heat_map": tools.heat_map,
    "pullover_map": tools.pullover_map,
    "hunt": lambda start: tools.hunt("atm.withdraw", start=start, budget=2_000),
    "lint_board": tools.lint_board,
    "compare_rulings": lambda start: tools.compare_rulings(start, {}, {"plain-square": "end"}),
}
TOOLS = {**RESULTS, "to_link": tools.to_link, "to_picture": tools.to_picture}
TOOLS["to_test"] = tools.to_test


@pytest.mark.parametrize("name", TOOLS)
def test_a_tool_takes_a_game_a_mapping_or_a_path_and_refuses_the_rest(name, tmp_path):
    tool, file, game = TOOLS[name], tmp_path / "ring.json", SCENARIO.game()
    file.write_text(json.dumps(DATA_OF_IT))
    expected = tool(SCENARIO)
    assert all(tool(start) == expected for start in (game, DATA_OF_IT, file, str(file)))
    assert game.moves == []
    for wrong in (0, [], 3.5):
        with pytest.raises(InvalidInput, match="Give a scenario, a Game, a Race, a mapping"):
            tool(wrong)


@pytest.mark.parametrize("name", ["heat_map", "pullover_map", "hunt", "lint_board"])
def test_a_tool_for_one_game_says_so(name):
    with pytest.raises(InvalidInput, match="is for Humor City, and this is a Joyride scenario"):
        TOOLS[name](Race.new(["Ann", "Bo"]))


@pytest.mark.parametrize("name", RESULTS)
def test_a_result_shows_itself_briefly_with_text_as_text_and_has_a_frame(name):
    result = RESULTS[name](SCENARIO)
    shown, _ = DisplayFormatter().format(result)
    assert shown.pop("text/plain") == repr(result) and len(repr(result)) < 200
    [markup] = shown.values()
    tags = {element.tag.rpartition("}")[2] for element in ElementTree.fromstring(markup).iter()}
    assert tags & {"polygon", "td"} and "b" not in tags
    assert len(result.to_frame()) > 0


def test_results_with_nothing_in_them_still_show():
    for result in (
        tools.hunt("birds.hit", start=SCENARIO, budget=20),
        tools.compare_rulings(SCENARIO, {}, {"sick-at-city": "cured"}),
    ):
        assert result.summary in result._repr_html_()
        assert result.to_frame().empty and len(result.to_frame().columns) > 1


def test_the_board_check_takes_a_board_as_a_mapping_and_is_still_a_list():
    assert tools.lint_board(RING) == tools.lint_board(SCENARIO) != []
    clean = tools.lint_board(Game.new(["Ann", "Bo"]))
    assert clean == [] and clean.to_frame().empty and "Nothing" in clean._repr_html_()


def test_rules_that_are_not_names_are_refused():
    for slip in (lambda: tools.hunt(SCENARIO), lambda: tools.odds(SCENARIO, [None])):
        with pytest.raises(InvalidInput, match="Name rules by their ids"):
            slip()


def test_the_frames_hold_the_figures():
    frame = tools.odds(SCENARIO, "atm.withdraw,turn.plain").to_frame().set_index("outcome")
    assert frame.loc["atm.withdraw"].tolist() == [1 / 6, Fraction(1, 6), 1 / 6, 1 / 6]
    assert tools.heat_map(SCENARIO).to_frame().loc[0, ["x", "y", "p"]].tolist() == [5, 0, 1 / 6]
    found = tools.pullover_map(SCENARIO)
    blocked = found.to_frame().query("result == 'blocked' and not occupied")
    assert len(blocked) == found.counts(occupied=False)["blocked"] > 0


def test_pandas_is_imported_only_for_a_frame():
    code = (
        "import sys, humorcity.bots, humorcity.tools as t; case = t.load_case('empty-store');"
        "t.odds(case, 'move.dice')._repr_html_(); t.heat_map(case)._repr_svg_();"
        "sys.exit(bool({'pandas', 'matplotlib', 'numpy'} & set(sys.modules)))"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def at_the_atm(**how):
    return tools.odds(SCENARIO.replace(moves=[1]), "atm.withdraw,stop.decline", **how)


def test_odds_follow_ones_own_bot():
    def shy(game):
        return "decline"

    for how in ({"bots": shy}, {"policy": shy}, {"bots": [shy, RandomBot()]}, {"bots": {SLY: shy}}):
        found = at_the_atm(**how)
        assert found.outcomes["stop.decline"].exact == 1 and "the bot shy" in found.choices
    assert at_the_atm(bots={"Bo": shy}).outcomes["stop.decline"].exact == 0
    assert at_the_atm(bots=RandomBot()) == at_the_atm(policy="random")
    assert at_the_atm(bots=SensibleBot()) == at_the_atm()


def test_a_bot_with_luck_of_its_own_is_sampled_by_seed_and_never_called_exact():
    def fickle(game):
        return random.choice(game.prompt.options)

    before = random.getstate()
    found = at_the_atm(bots=fickle, samples=500)
    assert found == at_the_atm(bots=fickle, samples=500) and random.getstate() == before
    assert found.method == "sampling" and "fickle isn't known to" in found.working
    assert found.outcomes["stop.decline"].p == pytest.approx(0.5, abs=0.08)


def test_ones_own_bot_races_too():
    def last(race):
        return race.prompt.options[-1]

    found = tools.odds(Race.new(["Ann", "Bo"]), "race.shift", bots=last, most_states=0, samples=5)
    assert found.choices == "Choices are those of the bot last." and found.samples == 5


@pytest.mark.parametrize(
    "file",
    [Path(__file__).parents[1] / "cases/boards/ring.yaml", *(DATA / "joyride/tracks").iterdir()],
    ids=lambda file: file.stem,
)
def test_a_board_or_a_track_is_drawn_with_nobody_on_it(file):
    picture = tools.to_picture(file).decode()
    assert "<polygon" in picture and "Ann" not in picture


def test_a_link_holds_a_game_as_it_stands():
    game = Game.new(["Ann", "Bo"])
    game.apply(2)
    assert tools.from_link(tools.to_link(game)).game().report() == game.report()

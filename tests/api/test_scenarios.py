import json
from pathlib import Path
from types import MappingProxyType

import numpy as np
import pytest

from humorcity import Game, InvalidInput, Race, load_scenario, load_scenarios, parse_scenario
from humorcity.bots import RandomBot
from humorcity.files.bundled import DATA
from humorcity.games import as_scenario
from humorcity.teaching.city.gallery import cases

CITY = {"board": "city", "players": [{"name": "Ann"}, {"name": "Bo"}]}
JOYRIDE = {"game": "joyride", "players": ["Ann", "Bo"]}
either = pytest.mark.parametrize("data", [CITY, JOYRIDE], ids=["city", "joyride"])


@either
def test_a_mapping_text_and_a_file_give_the_same_scenario(data, tmp_path):
    file = tmp_path / "two.json"
    file.write_text(json.dumps(data))
    scenario = load_scenario(data)
    assert scenario == load_scenario(file) == load_scenario(path=str(file))
    assert scenario == parse_scenario(json.dumps(data)) == load_scenario(MappingProxyType(data))
    assert load_scenarios(data) == [scenario]


def test_every_bundled_scenario_comes_back_from_its_dict():
    races = load_scenarios(DATA / "joyride" / "gallery.yaml")
    for scenario in [*(case.scenario for case in cases().values()), *races]:
        data = scenario.to_dict()
        assert data == json.loads(json.dumps(data))
        assert load_scenario(data) == scenario == scenario.replace()


def test_changing_the_dict_leaves_the_scenario_alone():
    scenario = load_scenario({**CITY, "expect": {"rules": ["move.dice"]}})
    scenario.to_dict()["expect"]["rules"].clear()
    assert scenario.to_dict()["expect"] == {"rules": ["move.dice"]}


@pytest.mark.parametrize("new", [Game.new, Race.new])
def test_a_game_stands_for_the_scenario_that_replays_it(new):
    game, bot = new(iter(["Ann", "Bo"])), RandomBot(1)
    for _ in range(40):
        game = game.copy()
        game.apply(bot(game))
    assert parse_scenario(as_scenario(game).to_yaml()).game().report() == game.report()


def test_a_game_keeps_its_scenarios_expectations_only_while_they_apply():
    scenario = cases()["empty-store"].scenario
    game = scenario.game()
    assert as_scenario(game) is scenario
    game.apply({"correct": "Ann", "cash": 7})
    later = as_scenario(game)
    assert (later.title, later.expect) == (scenario.title, {})
    assert later.game().report() == game.report()


@pytest.mark.parametrize(
    ("thing", "hint"),
    [
        (None, "not None"),
        (42, "a Game, a Race, a mapping or the path"),
        (b"city.yaml", "bytes"),
        ([CITY], "list"),
        ("players: [Ann, Bo]", "parse_scenario"),
        ("players:\n" + "  - Ann\n" * 900, "parse_scenario"),
        ("http://127.0.0.1:8866/#s1=abc", "from_link"),
        ("nowhere.yaml", "no such file"),
        ({}, "'players' is missing"),
        ({"players": [object()]}, "object"),
        ({("a", "b"): 1}, "keys must be"),
        ({**CITY, "title": "x" * 20_000}, "^This text is over"),
        ({**CITY, "moves": range(10**12)}, "over the limit"),
    ],
    ids=lambda value: str(value)[:20] if isinstance(value, str) else type(value).__name__,
)
def test_anything_else_is_refused_with_what_would_do(thing, hint):
    with pytest.raises(InvalidInput, match=hint):
        load_scenario(thing)


def test_a_mapping_that_holds_itself_is_refused():
    data = {"players": []}
    data["players"].append(data)
    with pytest.raises(InvalidInput, match="Circular"):
        load_scenario(data)


def test_parse_scenario_takes_only_text_and_opens_no_file():
    with pytest.raises(InvalidInput, match="load_scenario"):
        parse_scenario(Path("two.yaml"))
    with pytest.raises(InvalidInput, match="files can't be read from here"):
        parse_scenario("{board: humorcity/data/city.yaml, players: [Ann, Bo]}")


@either
def test_replace_makes_another_scenario(data):
    scenario = load_scenario(data)
    titled = scenario.replace(title="No: 007")
    assert (titled.title, scenario.title) == ("No: 007", "Untitled scenario")
    assert titled.replace(title=None) == scenario
    assert scenario.replace_player("Bo", name="Cy").position.names == ("Ann", "Cy")


def test_values_may_come_out_of_numpy():
    richer = load_scenario(CITY).replace_player("Ann", cash=np.int64(900))
    assert richer.replace(moves=np.array([2])).to_frame()["cash"].tolist() == [900, 100]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda s: s.replace(titel="x"), "Did you mean 'title'"),
        (lambda s: s.replace(titel=None), "Did you mean 'title'"),
        (lambda s: s.replace(rulings={"catch": "maybe"}), "maybe"),
        (lambda s: s.replace(moves=[7]), "Move 1"),
        (lambda s: s.replace(turn="Zed"), "Zed"),
        (lambda s: s.replace(game="joyride"), "Joyride scenario"),
        (lambda s: s.replace_player("Anne", cash=1), "Did you mean 'Ann'"),
        (lambda s: s.replace_player("Ann", cash=-1), "at least 0"),
        (lambda s: s.replace_player("Ann", csah=1), "Did you mean 'cash'"),
    ],
)
def test_a_change_is_checked_like_a_file(change, reason):
    with pytest.raises(InvalidInput, match=reason):
        change(load_scenario(CITY))

"""Tracks and scenarios as people write them, and the commands that take them."""

import json

import pytest
from click.testing import CliRunner

from humorcity import IllegalMove, InvalidInput, Race, load_scenario
from humorcity.cli import main
from humorcity.games import city as scenario
from humorcity.games import scenario_from_text
from humorcity.games.joyride import JOYRIDE

CLEAN = """\
game: joyride
track: lot
modules: [taxi, spike-strip]
players:
  - {name: Ann, at: [0, 0], heading: north-east, car: taxi, fares: 1, dice: [1, 2, 3]}
  - {name: Bo, at: [3, 2], gear: R, items: [oil-slick]}
moves: [1+2, right, up, straight, 1+3]
"""
AS_TYPED = """\
Game: Joyride
TRACK: Lot
Modules: Spike Strip, Taxi
players:
  - {Name: Ann, at: "(0, 0)", heading: NE, car: Taxi, fares: $1, dice: 3+1+2}
  - {name: Bo, at: [3, 2], gear: reverse, items: Oil Slick, damage: }
moves: [[2, 1], Right, UP, Straight, 3 + 1]
"""


def reasons(text):
    with pytest.raises(InvalidInput) as invalid:
        scenario_from_text(text).game()
    return [(problem.line, problem.reason) for problem in invalid.value.problems]


def assert_reasons(text, expected):
    found = reasons(text)
    assert len(found) == len(expected), found
    for line, words in expected:
        assert any(at == line and words in reason for at, reason in found), (line, words, found)


def command(*args):
    return CliRunner().invoke(main, list(map(str, args)), catch_exceptions=False)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_people_type_it_plays_as_a_clean_one(tmp_path, encoding):
    file = tmp_path / "race.yaml"
    file.write_bytes(AS_TYPED.replace("\n", "\r\n").encode(encoding))
    assert load_scenario(file).game().report() == scenario_from_text(CLEAN).game().report()


def test_an_empty_list_of_modules_or_tokens_is_written_back():
    bare = scenario_from_text("game: joyride\nmodules: []\ntokens: []\nplayers: [Ann, Bo]")
    position = scenario_from_text(bare.to_yaml()).position
    assert (position.modules, position.tokens) == ((), ())


def test_names_that_look_like_moves_stay_names():
    text = "game: joyride\nplayers: [2, 3+1, left]\nmoves: [3+1, 2, 3+1]"
    written = scenario_from_text(text).to_yaml()
    assert scenario_from_text(written).game().report()["order"] == ["3+1", "2", "left"]


def test_a_bad_position_gets_every_reason_with_its_line():
    text = """\
game: joyride
track: lot
modules: [trashcans]
players:
  - {name: Ann, at: [-3, 0], gear: 3, dice: [1, 4]}
  - {name: Bo, at: [3, 0], car: taxi, spent: [hard-turn], items: [spike-strip]}
  - {name: Bo, at: [4, 0], gear: 5, damage: [gear], fares: 1, laps: 2, passed: 1}
tokens:
  - {at: [4, 0], kind: bag}
  - {at: [20, 0], kind: mine, hides: boxes, owner: Cy}
order: [Ann]
"""
    expected = [
        (5, "back of Ann's car is in a wall, at [-4, 0]"),
        (5, "has 3 dice, not 2"),
        (5, "shows 4"),
        (6, "no Hard Turn to spend"),
        (6, "needs 'taxi'"),
        (6, "needs 'spike-strip'"),
        (7, "Two players are called Bo"),
        (7, "overlaps"),
        (7, "no higher than gear 4"),
        (7, "has fares"),
        (7, "would have won"),
        (7, "checkpoint 1"),
        (9, "can't be under"),
        (10, "in a wall"),
        (10, "lies face up"),
        (10, "can't be Cy's"),
        (11, "each player once"),
    ]
    assert_reasons(text, expected)


def test_no_position_has_more_pieces_than_the_box():
    tokens = [f"{{at: [{q}, 1], kind: bag}}" for q in range(7)]
    tokens += [f"{{at: [{q}, -1], kind: mine}}" for q in range(5)]
    text = f"""\
track: lot
players:
  - {{name: Ann, at: [0, 0], car: taxi, fares: 8}}
  - {{name: Bo, at: [3, 0], car: taxi}}
tokens: [{", ".join(tokens)}]
"""
    expected = [(3, "7 coins"), (4, "one Taxi"), (5, "not 7"), (5, "Only 3"), (5, "4 of the Mine")]
    assert_reasons(text, expected)


def test_a_bad_track_gets_every_reason_with_its_line():
    text = """\
game: joyride
players: [Ann, Bo]
track:
  road: [{around: [0, 0], radius: 3}, [9, 9]]
  checkpoints:
    - {hexes: [[9, 9]]}
    - {hexes: [[7, 7]]}
    - {hexes: [{from: [0, -3], to: [0, 3]}]}
  finish: [[0, 1]]
  start: {fronts: [[0, 0], [1, 0], [-3, 0]]}
  trashcans: [[0, 0], [8, 8]]
"""
    expected = [
        (6, "walled off"),
        (7, "no hex on the road"),
        (9, "share hex [0, 1]"),
        (10, "overlap"),
        (10, "in a wall at [-4, 0]"),
        (11, "where a car starts"),
        (11, "in a wall"),
    ]
    assert_reasons(text, expected)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("game: joyrid", "Did you mean 'joyride'"),
        ("track: {road: [{at: [0, 0], to: [2, 1]}]}", "isn't a straight row"),
        ("track: {road: [{at: [0, 0], radius: 41}]}", "over 40 hexes"),
        ("track: {road: [{at: [0, 0], radius: 999999999}]}", "too big"),
        ("track: {road: [[1, 2, 3]]}", "isn't a hex"),
        ("track: lot", "room for 0 cars"),
        ("track: ring\nwalls: [[0, 4]]", "in a wall"),
        ("track: ring\nlaps: 0", "at least 1"),
        ("track: ring\nmodules: [taxis]", "Did you mean 'taxi'"),
        ("track: ring\nrulings: {catch: pass}", "'catch' isn't a key"),
        ("track: ring\nmoves: [{cheat: Ann}]", "one number or word"),
        ("track: ring\nmoves: [Ann, 4+1]", "Move 2"),
    ],
)
def test_a_fault_is_named(text, words):
    assert words in reasons(f"{text}\nplayers: [Ann, Bo]")[0][1]


def test_a_file_may_name_a_track_but_a_visitors_text_may_not(tmp_path):
    track = tmp_path / "oval.yaml"
    track.write_text("road: [{at: [0, 0], radius: 3}]\nstart: {fronts: [[0, 0], [0, 1]]}")
    text = f"game: joyride\ntrack: {track}\nplayers: [Ann, Bo]"
    (tmp_path / "race.yaml").write_text(text)
    loaded = load_scenario(tmp_path / "race.yaml")
    assert scenario_from_text(loaded.to_yaml()) == loaded
    assert "files can't be read from here" in reasons(text)[0][1]
    assert "1 played with nothing to expect" in command("check", tmp_path).output
    assert command("check", track).exit_code == 0
    assert "This is a track" in command("run", track).stderr


def test_each_game_refuses_the_others_scenario():
    with pytest.raises(InvalidInput, match="line 1: This is a Joyride scenario"):
        scenario.scenario_from_text(CLEAN)
    with pytest.raises(InvalidInput, match="add 'game: joyride'"):
        JOYRIDE.scenario_from_text("players: [Ann, Bo]")
    with pytest.raises(IllegalMove):
        Race.new(["Ann", "Bo"]).apply({"cheat": "Ann"})


def test_the_commands_take_a_race(tmp_path):
    file = tmp_path / "race.yaml"
    file.write_text(CLEAN + "expect: {players: {Ann: {gear: 3}}}")
    assert "Next: Bo, which dice will you lock?" in command("run", file).output
    assert json.loads(command("run", file, "--json").output)["players"]["Ann"]["gear"] == 4
    checked = command("check", file)
    assert (checked.exit_code, "gear: expected 3, got 4" in checked.output) == (1, True)
    assert "/joyride/playground.ipynb#s1=" in command("link", file).output
    assert command("picture", file, tmp_path / "race.svg").exit_code == 0
    for refused in (command("lint", file), command("odds", file, "--next", "roll")):
        assert (refused.exit_code, "Joyride" in refused.output) == (2, True)


def test_the_odds_of_a_crash(tmp_path):
    file = tmp_path / "wall.yaml"
    file.write_text(
        "track: lot\nplayers: [{name: Ann, at: [5, 0], spent: all}, {name: Bo, at: [0, 3]}]\n"
        "moves: [none, stay, straight]"
    )

    def chance(until, *more):
        result = command("odds", file, "--until", until, "--json", *more)
        return json.loads(result.output)["outcomes"]["race.crash"]["exact"]

    assert chance("race.crash,race.end") == "1/3"
    # Alone, and always taking the first option, Ann drives at the wall until she hits it.
    assert chance("race.crash,race.lock:locks", "--only", "Ann", "--policy", "first") == "1/1"


@pytest.mark.parametrize("place", [[1, -1], (1, -1), "1,-1"])
def test_a_race_takes_a_hex_or_dice_as_a_file_writes_them(place):
    ann, bo = {"name": "Ann", "at": [0, 0], "heading": "east"}, {"name": "Bo", "at": [0, 3]}
    tokens = [{"at": [1, 0], "kind": "trashcan"}]
    race = load_scenario(
        {"track": "lot", "players": [{**ann, "dice": [1, 3]}, bo], "tokens": tokens}
    ).game()
    assert race.preview([3, 1]) == race.preview("1+3")
    for move in ([3], "straight", "bag", place):
        race.apply(move)
    assert race.moves == [3, "straight", "bag", "1,-1"]

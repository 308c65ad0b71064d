import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from humorcity.cli import main

CHASE = Path(__file__).parents[1] / "cases" / "chase-odds.yaml"
RACE = "--until chase.escape,chase.catch --only Ann --joke-skill 0"


def run(command, file=None, exits=0):
    name, *options = command.split()
    result = CliRunner().invoke(main, [name, *([str(file)] if file else []), *options])
    assert result.exit_code == exits, result.output
    return result


def test_odds_as_json_and_in_words():
    found = json.loads(run(f"odds {RACE} --json", CHASE).stdout)
    assert found["outcomes"]["chase.escape"] == {
        "p": 6616080 / 10259689,
        "exact": "6616080/10259689",
    }
    assert list(found["outcomes"]) == ["chase.escape", "chase.catch"]
    assert found["method"] == "fractions"
    told = run(f"odds {RACE} --policy random --most-states 0 --samples 50", CHASE).stdout
    assert "50 plays were sampled" in told and "at random" in told


def test_odds_of_the_next_roll():
    squares = json.loads(run("odds --next roll --json", CHASE).stdout)["squares"]
    assert squares[0] == {"at": [7, 0], "p": 1 / 6, "exact": "1/6"}
    assert "pulled over" in run("odds --next turn", CHASE).stdout


def test_odds_of_a_joyride_scenario(tmp_path):
    file = tmp_path / "race.yaml"
    file.write_text("game: joyride\nplayers: [Ann, Bo]\n")
    found = json.loads(run("odds --until race.order --only Bo --json", file).stdout)
    assert found["outcomes"]["race.order"]["exact"] == "1/1"
    assert "no rule 'chase.catch'" in run("odds --until chase.catch", file, 2).stderr
    assert "use --until" in run("odds --next roll", file, 2).stderr


def test_the_pullover_map():
    assert "Shifted behind" in run("pullovers", CHASE).stdout
    found = json.loads(run("pullovers --json", CHASE).stdout)
    assert found["counts"]["empty"]["blocked"] == 4
    assert {"at", "heading", "occupied", "result", "shift"} <= found["cases"][0].keys()
    compared = run("pullovers --against cruiser-leaves=when-paid", CHASE).stdout
    assert "otherwise parked in place" in compared and "differ on 2 of the catches" in compared


def test_a_hunt_writes_a_test_that_passes_and_keeps_a_file_that_is_there(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    hunt = "hunt --rules chase.catch+fine.escort --within chase --budget 3000"
    run(f"{hunt} -o found.yaml", CHASE)
    run("check", "found.yaml")
    assert run(hunt, CHASE).stdout == Path("found.yaml").read_text()
    assert "already there" in run(f"{hunt} -o found.yaml", CHASE, 2).stderr
    missed = json.loads(run("hunt --rules birds.hit --budget 200 --json", CHASE, 1).stdout)
    assert (missed["found"], missed["scenario"], missed["tried"]) == (False, None, 200)


def test_compare_and_errata():
    told = run("compare -b plain-square=end").stdout
    assert "They part at move" in told and "B: plain-square=end" in told
    found = json.loads(run("compare -a chase-jokes=false -b escape-gap=8 --json", CHASE).stdout)
    assert found["differ"] and found["a"]["rulings"]["chase-jokes"] is False
    assert "catch: draw-level" in run("errata --ruling catch=draw-level").stdout


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("odds", "--until"),
        ("odds --until chase.cach", "Did you mean 'chase.catch'"),
        ("odds --until chase.catch --joke-skill 7", "from 0 to 1"),
        ("odds --next roll --only Ann", "no --only"),
        ("hunt", "either for rules"),
        ("compare", "same rulings"),
        ("compare -b catch", "SWITCH=READING"),
        ("errata --ruling escape-gap=0", "at least 1"),
    ],
)
def test_bad_input_is_explained(command, said):
    assert said in run(command, CHASE, 2).stderr

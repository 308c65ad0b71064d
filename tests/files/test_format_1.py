"""Format 1 was played with three rules read another way, and still opens as it was played.

The files in stored/format-1/ are as a release wrote them, with the positions that it gave.
"""

import json

import pytest

from humorcity import InvalidInput, load_scenario, parse_scenario
from humorcity.games.format_1 import OLD_READINGS
from humorcity.site import sharing
from humorcity_widgets.backup.page import Backup
from humorcity_widgets.city.builder.playground import Playground
from humorcity_widgets.city.editor.page import BoardEditor
from humorcity_widgets.city.lab.page import Lab
from tests.files.samples import STORED
from tests.widgets.play.sitting import downloaded, reloaded, visit
from tests.widgets.using import arrive, press, use

FOLDER = STORED / "format-1"
BROWSER, OUTCOMES = (
    json.loads((FOLDER / name).read_text("utf-8")) for name in ("browser.json", "outcomes.json")
)
BANG = {
    "board": str(STORED.parent.parent / "cases/boards/strip.yaml"),
    "features": [{"at": [5, 0], "kind": "pothole"}, {"at": [5, 0], "kind": "atm", "multiplier": 9}],
    "players": [{"name": "Ann", "at": [2, 0]}, {"name": "Bo", "at": [28, 0]}],
}
AS_BANG = {"bang-decline": "as-bang"}


def rulings(scenario):
    return load_scenario(scenario).to_dict().get("rulings", {})


def assert_stands_as_it_did(game, name):
    report = json.loads(json.dumps(game.report()))
    assert {key: report[key] for key in OUTCOMES[name]} == OUTCOMES[name]


@pytest.mark.parametrize(
    ("name", "gained"), [("curve-game", {"curve-start": "exempt"}), ("plain-game", {})]
)
def test_a_file_gains_only_the_reading_that_its_moves_met(name, gained):
    scenario = load_scenario(FOLDER / f"{name}.yaml")
    assert rulings(scenario) == gained
    assert scenario.to_yaml().startswith("format: 2\n")
    for opened in (scenario, parse_scenario(scenario.to_yaml())):
        assert_stands_as_it_did(opened.game(), name)


def test_a_link():
    scenario = sharing.from_link((FOLDER / "link.txt").read_text("utf-8"))
    assert rulings(scenario) == {"second-cop-pothole": "passed"}
    assert_stands_as_it_did(scenario.game(), "link")


def test_a_saved_game_from_the_browser_or_a_download():
    kept, uploaded = visit(BROWSER), visit()
    file = (FOLDER / "downloaded-game.yaml").read_bytes()
    use(uploaded, "Upload a game or a board", "game.yaml", file)
    for page in (kept, uploaded, reloaded(kept), reloaded(uploaded)):
        assert_stands_as_it_did(page.game, "saved-game")
        assert rulings(page.game) == AS_BANG
    assert "format: 2\n" in downloaded(kept)


def test_a_backup_brings_my_work_with_a_side_line_that_met_the_old_reading():
    page = arrive(Backup())
    use(page, "Upload a backup", "old.humorcity", (FOLDER / "backup.humorcity").read_bytes())
    builder = arrive(Playground(), page.store)
    assert builder.scenario.moves == (3, 4, "park")
    assert builder.draft.branches.lines[0].played == (3, 4, "decline", "wrong", 2)
    assert rulings(builder.scenario) == AS_BANG
    assert arrive(BoardEditor(), page.store).plan.name == "Zoë's town"
    assert_stands_as_it_did(visit(page.store).game, "saved-game")


def test_a_run_of_the_lab_keeps_the_rules_that_it_was_played_by():
    [run] = [key.removeprefix("lab.") for key in BROWSER if key.startswith("lab.")]
    lab = arrive(Lab(), BROWSER, f"http://127.0.0.1/?run={run}")
    [variant] = lab.results.variants
    assert variant.totals.games == 2
    assert len(rulings(variant.trial.scenario)) == len(OLD_READINGS)
    press(lab, "run")
    assert rulings(lab.results.variants[0].trial.scenario) == {}


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({"format": 1, "moves": [3, 4, "decline"]}, AS_BANG),
        ({"format": 1, "moves": [3, 4]}, {}),
        ({"format": 1, "moves": [3, 4, "decline", 6]}, {}),  # no release could play this
        ({"format": 1, "moves": [3, 4, "decline"], "rulings": {"bang-decline": "free-roll"}}, {}),
        ({"format": 2, "moves": [3, 4, "decline"]}, {}),
        ({"moves": [3, 4, "decline"]}, {}),
        ({"moves": [3, 4, "decline", "wrong"]}, AS_BANG),  # only format 1 can play this
    ],
)
def test_what_a_typed_scenario_gains(keys, expected):
    assert rulings(load_scenario(BANG | keys).game()) == expected


def test_a_wrong_move_is_named_and_not_the_old_reading_before_it():
    with pytest.raises(InvalidInput, match="Move 5: 'sideways'"):
        load_scenario(BANG | {"format": 1, "moves": [3, 4, "decline", "wrong", "sideways"]}).game()

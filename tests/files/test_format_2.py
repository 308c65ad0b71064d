"""A game with its evidence, as format 2 first stored it, opens whole in every later release.

Never edit or remake the files in stored/format-2/.
"""

import json

import pytest

from humorcity.files.expectations import differences
from humorcity.tools import review
from humorcity_widgets import Backup
from tests.files.samples import STORED
from tests.widgets.play.sitting import visit
from tests.widgets.using import arrive, use

FOLDER = STORED / "format-2"
DOWNLOAD = FOLDER / "downloaded-game.yaml"
OUTCOME = json.loads((FOLDER / "outcome.json").read_text("utf-8"))


def kept():
    return visit(json.loads((FOLDER / "browser.json").read_text("utf-8")))


def uploaded():
    page = visit()
    use(page, "Upload a game or a board", "game.yaml", DOWNLOAD.read_bytes())
    return page


def restored():
    backup = arrive(Backup())
    use(backup, "Upload a backup", "b.humorcity", (FOLDER / "backup.humorcity").read_bytes())
    return visit(backup.store)


@pytest.mark.parametrize("opened", [kept, uploaded, restored])
def test_it_plays_to_the_same_position_and_has_all_its_evidence(opened):
    page = opened()
    assert differences(OUTCOME["expect"], page.game.report()) == []
    assert page.flow.match.recorder.evidence.as_data() == OUTCOME["evidence"]


def test_it_can_be_reviewed():
    report = review(DOWNLOAD, bot_games=0)
    flags = [(flag.kind, flag.by, flag.undone) for flag in report.flags]
    assert flags == [("unclear", None, False), ("disputed", "Ann", True), ("other", None, False)]
    assert report.seconds["joke-seconds"] == 12

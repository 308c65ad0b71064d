from dataclasses import replace

import pytest

from humorcity.analysis.lint import lint_board
from humorcity.city import roadworks
from humorcity.city.plan import Feature, Road
from humorcity.files.bundled import DATA
from humorcity.files.city import boards

VILLAGE = boards.read_plan(boards.board_document(DATA / "village.yaml"))


def without(kind, plan=VILLAGE):
    return replace(plan, features=tuple(f for f in plan.features if f.kind != kind))


def with_roads(*paths, plan=VILLAGE, **style):
    for path in paths:
        plan = roadworks.with_road(plan, Road(path, **style))
    return plan


def moved(kind, at, plan):
    [old] = [feature for feature in plan.features if feature.kind == kind]
    return roadworks.feature_replaced(plan, old, replace(old, at=at, side=None))


# Each is a one-way street into a dead end that can't be left again.
NORTH = with_roads(((2, 0), (2, -2)), plan=with_roads(((2, -2), (2, -5))), one_way=True)
BOTH = with_roads(((8, 0), (8, -2)), plan=with_roads(((8, -2), (8, -5)), plan=NORTH), one_way=True)

CASES = {
    "can't stand on a corner": ("invalid", VILLAGE.adding((Feature((0, 0), "gas"),)), (0, 0)),
    "There is no START": ("unwinnable", without("start"), None),
    "no road behind START": ("unwinnable", moved("start", (0, 7), VILLAGE), (0, 7)),
    "There is no finish": ("unwinnable", without("finish"), None),
    "No car can drive to the finish": ("unwinnable", roadworks.erased(VILLAGE, {(13, 3)}), (10, 7)),
    "has no: beverage store": ("unwinnable", without("beverage"), None),
    "needs the grocery store": ("unwinnable", moved("grocery", (13, 3), VILLAGE), (13, 3)),
    "afford": ("unwinnable", without("atm", without("speed-trap")), (3, 0)),
    "No one drive": (
        "unwinnable",
        moved("grocery", (2, -4), moved("beverage", (8, -4), BOTH)),
        None,
    ),
    "No car can drive here": ("unreachable", with_roads(((2, 2), (3, 2))), (2, 2)),
    "cut off for good": ("unreachable", NORTH, (2, -4)),
    "without its pins": ("odd", moved("finish", (0, 1), VILLAGE), (0, 1)),
    "room for 3 cars": ("odd", moved("start", (2, 7), VILLAGE), (0, 7)),
}


def test_the_bundled_boards_are_sound():
    assert lint_board("city") == lint_board(VILLAGE) == []


@pytest.mark.parametrize("reason", CASES)
def test_a_fault_is_found_with_its_kind_and_square(reason):
    kind, plan, cell = CASES[reason]
    found = next(finding for finding in lint_board(plan) if reason in finding.reason)
    assert found.kind == kind
    assert cell in found.cells if cell else found.cells == ()

from dataclasses import replace

import pytest

from humorcity.analysis import lone_car
from humorcity.analysis.lint import lint_board
from humorcity.city import plan_edits
from humorcity.city.plan import Feature, Road
from humorcity.files.bundled import DATA
from humorcity.files.city import boards
from humorcity.tools import simulate

VILLAGE = boards.read_plan(boards.board_document(DATA / "village.yaml"))


def without(kind, plan=VILLAGE):
    return replace(plan, features=tuple(f for f in plan.features if f.kind != kind))


def with_roads(*paths, plan=VILLAGE, **style):
    for path in paths:
        plan = plan_edits.with_road(plan, Road(path, **style))
    return plan


def moved(kind, at, plan):
    [old] = [feature for feature in plan.features if feature.kind == kind]
    return plan_edits.feature_replaced(plan, old, replace(old, at=at, side=None))


# Each is a one-way street into a dead end that can't be left again.
NORTH = with_roads(((2, 0), (2, -2)), plan=with_roads(((2, -2), (2, -5))), one_way=True)
BOTH = with_roads(((8, 0), (8, -2)), plan=with_roads(((8, -2), (8, -5)), plan=NORTH), one_way=True)

CASES = {
    "can't stand on a corner": ("invalid", VILLAGE.adding((Feature((0, 0), "gas"),)), (0, 0)),
    "There is no START": ("unwinnable", without("start"), None),
    "no road behind START": ("unwinnable", moved("start", (0, 7), VILLAGE), (0, 7)),
    "There is no finish": ("unwinnable", without("finish"), None),
    "No car can drive to the finish": (
        "unwinnable",
        plan_edits.erased(VILLAGE, {(13, 3)}),
        (10, 7),
    ),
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


def ring(*features, **house):
    """A loop with a highway off it, where a car needs only groceries and beverages."""
    roads = [
        {"path": [[0, 0], [20, 0], [20, 4], [10, 4], [10, 0]]},
        {"kind": "highway", "path": [[20, 0], [50, 0]]},
    ]
    ends = [{"at": [4, 0], "kind": "start"}, {"at": [50, 0], "kind": "finish"}]
    return {
        "board": {"roads": roads, "features": [*ends, *features]},
        "house-rules": {"friends-needed": 0, **{k.replace("_", "-"): v for k, v in house.items()}},
        "players": ["Ann", "Bo"],
    }


def custom(x, *effects, when="pass"):
    return {"at": [x, 0], "kind": "custom", "when": when, "effects": list(effects)}


def gifts(who, x=14):
    return custom(x, *({"get": goods, "who": who} for goods in ("groceries", "beverages")))


def row(kind, first, length):
    return [{"at": [x, 0], "kind": kind} for x in range(first, first + length)]


def unwinnable(scenario):
    return [finding for finding in lint_board(scenario) if finding.kind == "unwinnable"]


GARAGE = {"kind": "garage", "bays": 2, "inspection": 10, "multiplier": 10, "atm": 100}
TOWN = [gifts("me"), *({"at": [x, 4], **GARAGE} for x in (12, 14))]
STORES = [
    {"at": [12, 0], "kind": "grocery", "multiplier": 50},
    {"at": [16, 0], "kind": "beverage", "multiplier": 50},
]


@pytest.mark.parametrize("who", ["others", "target"])
def test_pins_that_come_as_gifts_from_other_cars_count(who):
    scenario = ring(gifts(who))
    assert lint_board(scenario) == []
    assert simulate(scenario, games=1, jobs=1).summary()["finished"] == 1
    assert unwinnable(ring(gifts(who, x=25)))  # nobody gets as far as that


def test_pins_on_the_scenarios_own_cards_count_but_are_odd():
    scenario = ring(*row("knock-knock", 14, 1))
    assert [finding.kind for finding in lint_board(scenario)] == ["odd", "odd"]
    deck = {"cards": [{"title": "Cash", "colour": "red", "effects": {"gain": 5}}]}
    assert (
        "has no: beverage store, grocery store" in unwinnable(scenario | {"deck": deck})[0].reason
    )


def test_cash_must_be_enough_for_both_stores_unless_another_car_can_send_some():
    assert "afford" in unwinnable(ring(*STORES, starting_cash=149))[0].reason
    assert not unwinnable(ring(*STORES, starting_cash=150))
    assert not unwinnable(ring(*STORES, custom(14, {"gain": 5, "who": "others"}), starting_cash=0))


# Each is a table that bars the way, a stretch too long to jump, and one that is short enough.
WALLS = {
    "pothole": ("axle", row("pothole", 5, 6), row("pothole", 5, 5)),
    "engine": ("blown", row("engine", 30, 12), row("engine", 30, 11)),
    "sickness": ("turn-back", row("sickness", 30, 12), row("sickness", 30, 11)),
    "curve": ("wipe-out", row("curve", 30, 1), []),
}


@pytest.mark.parametrize("table", WALLS)
def test_a_dice_table_that_stops_every_car_is_found(table):
    result, wall, passable = WALLS[table]
    town = TOWN if table != "pothole" else [TOWN[0], {"at": [2, 0], **GARAGE}]
    barred = {"curve_limit": 10, "tables": {table: {result: "1-6"}, "health": {"crying": "1-6"}}}
    assert "dice tables" in unwinnable(ring(*town, *wall, **barred))[0].reason
    assert not unwinnable(ring(*town, *passable, **barred))
    assert not unwinnable(ring(*town, *wall, curve_limit=10))


def test_a_pin_behind_a_pothole_that_always_breaks_an_axle_is_found():
    board = (*STORES, *TOWN[1:], *row("pothole", 12, 1))
    [found] = unwinnable(ring(*board, tables={"pothole": {"axle": "1-6"}}))
    assert "grocery store" in found.reason and found.cells == ((12, 0),)
    assert not unwinnable(ring(*board, tables={"pothole": {"bang": 1, "axle": "2-6"}}))


@pytest.mark.parametrize(("result", "faults"), [("hold", 0), ("skid", 1), ("wipe-out", 1)])
def test_the_city_cannot_be_won_if_no_car_can_take_the_curve(result, faults):
    house = {"curve-limit": 0, "tables": {"curve": {result: "1-6"}}}
    assert len(unwinnable({"players": ["Ann", "Bo"], "house-rules": house})) == faults


def test_a_square_that_takes_a_pin_at_the_gate_is_found_unless_it_can_be_jumped():
    assert "finish" in unwinnable(ring(*TOWN, custom(20, {"lose": "groceries"})))[0].reason
    assert not unwinnable(ring(*TOWN, custom(20, {"lose": "groceries"}, when="land")))


def test_a_search_that_is_cut_short_finds_no_fault(monkeypatch):
    monkeypatch.setattr(lone_car, "MOST_MOVES", 5)
    assert not unwinnable(ring(*TOWN, custom(20, {"lose": "groceries"})))

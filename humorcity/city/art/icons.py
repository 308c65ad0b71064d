"""A picture for each kind of feature, drawn round the origin. Paths, as emoji differ by machine."""

from __future__ import annotations

from collections.abc import Sequence
from textwrap import shorten, wrap
from typing import TYPE_CHECKING

from humorcity.city.art.palette import BLUE, BROWN, FRIENDS, GREEN, INK, PAPER, RED, WATER, YELLOW
from humorcity.city.house import USUAL, HouseRules
from humorcity.core.wording import initial_of
from humorcity.drawing.shapes import (
    Label,
    Polygon,
    Shape,
    arc,
    box,
    cross,
    disc,
    placed,
    ring,
    stroke,
)

if TYPE_CHECKING:
    from humorcity.city.plan import Feature

Shapes = list[Shape]
PLUM, SLATE, RUST, TEAL = "#8a2f6b", "#4b5563", "#b4450f", "#0b7078"
_LONGEST_SIGN = 12  # in letters


def icon(feature: Feature, house: HouseRules = USUAL) -> Shapes:
    return feature.spec.icon(feature, house)


def _building(sign: str, colour: str, emblem: Sequence[Shape], price: str) -> Shapes:
    return [
        box(3, 4, 92, 98, INK, 9, alpha=0.18),
        box(0, 0, 92, 98, colour, 9),
        box(0, 11, 86, 70, PAPER, 6),
        *placed(emblem, 0, -3),
        Label(0, -36, sign, 21, PAPER, 84),
        Label(0, 32, price, 24, INK, 82),
    ]


def _times(feature: Feature) -> str:
    return f"×${feature.multiplier}"


def atm(feature: Feature, _: HouseRules) -> Shapes:
    note: Shapes = [
        box(0, 0, 54, 30, GREEN, 3),
        disc(0, 0, 11, "#d8f0d8"),
        Label(0, 0, "$", 19, GREEN),
    ]
    return _building("ATM", BLUE, note, _times(feature))


def basket() -> Shapes:
    return [
        disc(-9, -7, 8, RED),
        box(8, -8, 10, 20, GREEN, 5),
        Polygon([(-22, -4), (22, -4), (16, 17), (-16, 17)], BROWN),
        *(box(x, 7, 3, 13, "#e9cfa8") for x in (-9, 0, 9)),
    ]


def bottle() -> Shapes:
    return [box(0, -10, 6, 16, PLUM, 2), box(0, 6, 15, 24, PLUM, 4), box(0, 7, 15, 8, YELLOW)]


def beverage(feature: Feature, _: HouseRules) -> Shapes:
    bottles = [shape for x in (-19, 0, 19) for shape in placed(bottle(), x, 0)]
    return _building("DRINKS", PLUM, bottles, _times(feature))


def gas(_: Feature, house: HouseRules) -> Shapes:
    price = house.gas_price
    hose = stroke([(7, 4), (15, 10), (19, 6), (19, -8), (14, -14)], 4, INK)
    pump = [hose, box(-4, 0, 24, 34, RUST, 4), box(-4, -7, 15, 10, PAPER, 2)]
    sign = _building("GAS", RUST, pump, f"${price:,}")
    return sign if price == USUAL.gas_price else sign + placed(house_mark(), -31, -4, 0, 0.8)


def turning_limit(_: Feature, house: HouseRules) -> Shapes:
    limit = house.turning_limit
    sign = _token(RED, disc(0, 0, 23, PAPER), Label(0, 1, str(limit), 28, INK, 42))
    return sign if limit == USUAL.turning_limit else sign + placed(house_mark(), 28, -26)


def house_mark() -> Shapes:
    """Marks a sign that states a house rule."""
    outline = [(0, -10), (10, 0), (7, 0), (7, 8), (-7, 8), (-7, 0), (-10, 0)]
    return [disc(0, 0, 15, PAPER), disc(0, 0, 13, TEAL), Polygon(outline, PAPER)]


def shows_its_name(feature: Feature) -> bool:
    """Whether its icon has room for all of it."""
    if feature.kind == "custom":
        return not _custom_name(feature)[-1].endswith("…")
    return feature.kind == "garage" and len(_garage_name(feature)) <= _LONGEST_SIGN


def _garage_name(feature: Feature) -> str:
    return (feature.name or "Garage").upper().removesuffix(" GARAGE")


def _custom_name(feature: Feature) -> list[str]:
    lines = wrap(feature.name or "", 9, break_long_words=False) or ["Custom", "square"]
    lines[2:] = [shorten(" ".join(lines[2:]), 14, placeholder="…")] if lines[2:] else []
    return lines


def custom(feature: Feature, _: HouseRules) -> Shapes:
    """Its name on a board, over a barrier's stripes if it acts in passing."""
    lines = _custom_name(feature)
    top = 9 - 9.5 * len(lines)
    name = [Label(0, top + 19 * n, line, 19, INK, 72) for n, line in enumerate(lines)]
    stripes = [box(x, 32, 10, 8, PAPER) for x in (-20, 0, 20)] if feature.when == "pass" else []
    board = [box(0, 0, 84, 78, TEAL, 9), box(0, -3, 76, 62, PAPER, 6)]
    return [*board, *stripes, *name, *placed(house_mark(), 38, -38, 0, 0.8)]


def garage(feature: Feature, _: HouseRules) -> Shapes:
    jaws = [stroke(arc(x, 0, 8, a + 45, a + 315), 7, SLATE) for x, a in ((20, 0), (-20, 180))]
    sign = _garage_name(feature) if shows_its_name(feature) else "GARAGE"
    spanner = placed([box(0, 0, 28, 8, SLATE), *jaws], 0, 0, -20)
    return _building(sign, SLATE, spanner, _times(feature))


def limit_sign(feature: Feature, _: HouseRules) -> Shapes:
    return [
        box(0, 0, 56, 58, INK, 7),
        box(0, 0, 50, 52, PAPER, 5),
        Label(0, -15, "LIMIT", 14, INK, 44),
        Label(0, 9, str(feature.limit), 32, INK, 46),
    ]


def friend(feature: Feature, _: HouseRules) -> Shapes:
    name = feature.colour or "blue"
    colour = FRIENDS[name]
    return [
        disc(2, 3, 36, INK, 0.18),
        disc(0, 0, 36, PAPER),
        stroke([(10, 0), (20, -8), (23, -19)], 6, colour),
        disc(0, -17, 10, colour),
        Polygon([*arc(0, 10, 16, 180, 360), (16, 25), (-16, 25)], colour),
        Label(0, 12, initial_of(name), 22, PAPER),
    ]


def _token(fill: str, *emblem: Shape) -> Shapes:
    return [disc(0, 0, 33, PAPER), disc(0, 0, 30, fill), *emblem]


def _warning(*emblem: Shape) -> Shapes:
    sign = [box(0, 0, 58, 58, INK, 8), box(0, 0, 52, 52, YELLOW, 6)]
    return [*placed(sign, 0, 0, 45), *emblem]


def pothole(*_: object) -> Shapes:
    rim = [(-30, -4), (-22, -21), (-6, -19), (6, -27), (24, -17), (31, 0), (22, 10), (19, 23)]
    rim += [(0, 21), (-14, 26), (-21, 12)]
    hole = [Polygon(rim, "#15171c")]
    return [
        *placed([Polygon(rim, "#c9b79a")], 0, 0, 0, 1.15),
        *hole,
        box(3, 6, 22, 8, WATER, 4, 0.5),
    ]


def birds(*_: object) -> Shapes:
    bird = [
        Polygon([(-4, 2), (-15, 10), (-1, 9)], INK),
        disc(0, 2, 8, INK),
        disc(4, -8, 5.5, INK),
        Polygon([(8, -11), (15, -8), (8, -5)], RUST),
    ]
    return _token("#cfe9f7", box(0, 11, 54, 3, SLATE), *placed(bird, -12, 0), *placed(bird, 12, 0))


def handgun(*_: object) -> Shapes:
    grip = Polygon([(-17, -6), (-4, -6), (-8, 18), (-20, 18)], INK)
    return _token("#ffe0d6", box(2, -8, 40, 11, INK, 2), grip, ring(0, 1, 6, 3, INK))


def wallet(feature: Feature, _: HouseRules) -> Shapes:
    purse = [box(0, -19, 28, 12, GREEN), box(0, -7, 40, 24, BROWN, 4), disc(13, -7, 4, YELLOW)]
    price: Shapes = [box(0, 22, 76, 25, PAPER, 10), Label(0, 22, _times(feature), 21, INK, 70)]
    return _token("#fff3c4", *purse, *price)


def knock_knock(*_: object) -> Shapes:
    cards = [*placed([box(0, 0, 30, 42, RED, 4)], -7, 0, -15), box(5, 0, 30, 42, "#8144b8", 4)]
    return _token(PAPER, *cards, Label(5, 1, "?", 30, PAPER))


def u_turn(*_: object) -> Shapes:
    turn = stroke([(11, 17), *arc(0, -5, 11, 360, 180), (-11, 6)], 7, PAPER)
    return _token(BLUE, turn, Polygon([(-21, 5), (-1, 5), (-11, 19)], PAPER))


def _slowing(feature: Feature, *emblem: Shape) -> Shapes:
    return _token("#cfe9f7", *emblem, Label(0, 14, f"−{feature.slow}", 26, INK))


def showers(feature: Feature, _: HouseRules) -> Shapes:
    puffs = [disc(-12, -7, 7, SLATE), disc(0, -13, 11, SLATE), disc(12, -8, 8, SLATE)]
    return _slowing(feature, *puffs, box(0, -3, 26, 6, SLATE))


def bridge(feature: Feature, _: HouseRules) -> Shapes:
    curl = stroke([(-20, -9), *arc(10, -15, 6, 90, -150)], 4, BLUE)
    return _slowing(feature, curl, box(-2, -2, 36, 4, BLUE, 2))


def _face(fill: str, mouth: Polygon) -> Shapes:
    return _token(fill, disc(-10, -8, 4, INK), disc(10, -8, 4, INK), mouth)


def curve(*_: object) -> Shapes:
    bend = stroke([(-9, 20), *arc(3, 3, 12, 180, 270), (7, -9)], 7, INK)
    return _warning(bend, Polygon([(5, -19), (19, -9), (5, 1)], INK))


def engine(*_: object) -> Shapes:
    parts = ((1, 3, 32, 22), (0, -11, 16, 5), (-19, 3, 5, 14), (20, 3, 6, 12), (0, -8, 5, 6))
    return _warning(*(box(*part, INK) for part in parts), Label(1, 4, "!", 20, YELLOW))


def finish(*_: object) -> Shapes:
    spots = [(x, y) for x in range(4) for y in range(4) if (x + y) % 2]
    return [
        box(0, 0, 64, 64, PAPER),
        *(box(x * 16 - 24, y * 16 - 24, 16, 16, INK) for x, y in spots),
    ]


def grocery(feature: Feature, _: HouseRules) -> Shapes:
    return _building("FOOD", GREEN, basket(), _times(feature))


def red_x(*_: object) -> Shapes:
    return _token(PAPER, *cross(16, 11, RED))


def sickness(*_: object) -> Shapes:
    return _face("#a8d672", stroke([(-15, 14), (-7, 8), (0, 14), (7, 8), (15, 14)], 5, INK))


def groovy(*_: object) -> Shapes:
    return _face(YELLOW, stroke(arc(0, 1, 16, 20, 160), 5, INK))


def start(*_: object) -> Shapes:
    return [box(0, 0, 80, 40, GREEN, 8), Label(0, 1, "START", 22, PAPER, 72)]


def upright_start() -> Shapes:
    """For a road that runs north and south. Lettering can't be turned, so it reads downward."""
    letters = [Label(0, 17 * n - 33, letter, 19, PAPER) for n, letter in enumerate("START")]
    return [box(0, 0, 34, 94, GREEN, 8), *letters]


def cottage(rank: int) -> Shapes:
    roof = Polygon([(-38, -6), (0, -38), (38, -6)], RED if rank == 1 else SLATE)
    return [box(0, 12, 56, 40, BROWN, 3), roof, Label(0, 13, str(rank), 28, PAPER)]


def tree() -> Shapes:
    return [disc(4, 5, 21, INK, 0.1), disc(0, 0, 21, "#7fb069"), disc(-5, -5, 11, "#97c47f")]

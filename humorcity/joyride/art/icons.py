"""Tokens, items, coins and dice, each drawn about the origin and small enough for a hex."""

from collections.abc import Callable

from humorcity.drawing.shapes import Label, Polygon, Shape, box, disc, placed, ring, stroke
from humorcity.joyride.art.palette import BLUE, CARDBOARD, INK, PAPER, RED, STEEL, YELLOW


def _shadow(radius: float) -> Shape:
    return disc(3, 5, radius, "#000000", 0.25)


def trashcan() -> list[Shape]:
    body = Polygon([(-23, -18), (23, -18), (18, 33), (-18, 33)], STEEL)
    outline = Polygon([(-27, -20), (27, -20), (21, 37), (-21, 37)], INK)
    ribs = [stroke([(x, -8), (x * 0.8, 26)], 4, "#7d8792") for x in (-12, 0, 12)]
    lid = [
        box(0, -31, 22, 14, INK, 5),
        box(0, -21, 62, 16, INK, 7),
        box(0, -21, 55, 9, "#e3e8ed", 4),
    ]
    return [outline, body, *ribs, *lid]


def bag() -> list[Shape]:
    knot = [(-4, -18), (-17, -37), (0, -30), (17, -37), (4, -18)]
    return [
        disc(0, 7, 32, PAPER),
        *placed([Polygon(knot, PAPER)], 0, 6, scale=1.3),
        disc(0, 7, 29, "#1f3a2c"),
        Polygon(knot, "#1f3a2c"),
        box(0, -20, 16, 6, YELLOW, 2),
        stroke([(-15, -5), (-19, 7), (-15, 19)], 4, "#5d8a70"),
    ]


def boxes() -> list[Shape]:
    def carton(x: float, y: float) -> list[Shape]:
        return [
            box(x, y, 38, 34, INK, 3),
            box(x, y, 33, 29, CARDBOARD),
            box(x, y - 7, 8, 14, "#f3e0bd"),
        ]

    return [*carton(-18, 16), *carton(18, 16), *carton(0, -16)]


def face_down() -> list[Shape]:
    return [
        _shadow(32),
        box(0, 0, 60, 60, PAPER, 11),
        box(0, 0, 52, 52, BLUE, 8),
        Label(0, 1, "?", 42, PAPER),
    ]


def gift() -> list[Shape]:
    """Marks a checkpoint that gives an item."""
    bow = [Polygon([(0, -14), (side * 15, -27), (side * 15, -14)], PAPER) for side in (-1, 1)]
    halves = [box(side * 11, 9, 16, 26, PAPER) for side in (-1, 1)]
    return [*bow, box(0, -10, 44, 7, PAPER), *halves]


def mine() -> list[Shape]:
    horns = [
        s for turn in (0, 45, 90, 135) for s in placed([box(0, 0, 66, 9, STEEL, 3)], 0, 0, turn)
    ]
    return [
        _shadow(28),
        *horns,
        disc(0, 0, 26, STEEL),
        disc(0, 0, 22, INK),
        disc(0, 0, 10, "#ff5347"),
    ]


def rocket() -> list[Shape]:
    upright: list[Shape] = [
        Polygon([(-22, -7), (-42, 0), (-22, 7)], "#ff9d2e"),
        Polygon([(-6, 0), (-28, -22), (-22, 0), (-28, 22)], RED),
        box(-2, 0, 46, 25, INK, 5),
        box(-2, 0, 42, 20, PAPER, 4),
        Polygon([(18, -12), (40, 0), (18, 12)], RED),
        disc(4, 0, 6, BLUE),
    ]
    return placed(upright, 0, 0, -45)


def oil_slick() -> list[Shape]:
    pools = ((-8, 2, 26), (15, -10, 18), (14, 16, 15), (-27, -20, 7))
    return [
        *(disc(x, y, radius + 3, "#9a86d6") for x, y, radius in pools),
        *(disc(x, y, radius, "#15151c") for x, y, radius in pools),
        stroke([(-20, 2), (-12, -9), (2, -12)], 4, "#6fd3d0"),
    ]


def spike_strip() -> list[Shape]:
    spikes = [
        Polygon([(x - 7, side * 8), (x, side * 30), (x + 7, side * 8)], "#eef1f4")
        for x in (-27, -9, 9, 27)
        for side in (-1, 1)
    ]
    outlines = [Polygon([(x * 1.04, y * 1.15) for x, y in s.points], INK) for s in spikes]
    stripes = [Polygon([(x, 8), (x + 8, -8), (x + 16, -8), (x + 8, 8)], INK) for x in (-32, -8, 16)]
    strip = [*outlines, *spikes, box(0, 0, 84, 22, INK, 4), box(0, 0, 79, 16, YELLOW, 2), *stripes]
    return placed(strip, 0, 0, 90)


def coin(*, on_meter: bool = True) -> list[Shape]:
    if not on_meter:
        return [ring(0, 0, 28, 4, STEEL)]
    return [disc(0, 0, 32, "#a87400"), disc(0, 0, 27, YELLOW), Label(0, 1, "$", 38, INK)]


def die(face: int, *, locked: bool = False) -> list[Shape]:
    """A locked die is dark, and has a shackle."""
    fill, ink = (INK, PAPER) if locked else (PAPER, INK)
    pips = {1: (0,), 2: (-11, 11), 3: (-14, 0, 14)}[face]
    shackle: list[Shape] = [ring(0, -27, 11, 5, INK)] * locked
    body = [box(0, 2, 60, 60, INK, 12), box(0, 2, 53, 53, fill, 9)]
    return [*shackle, *body, *(disc(at, 2 - at, 6, ink) for at in pips)]


# By the name of a token, an item, or what a trashcan hides.
ICONS: dict[str, Callable[[], list[Shape]]] = {
    "trashcan": trashcan,
    "bag": bag,
    "boxes": boxes,
    "face-down": face_down,
    "mine": mine,
    "rocket": rocket,
    "oil-slick": oil_slick,
    "spike-strip": spike_strip,
}
REACH = 44  # no icon goes further from its origin

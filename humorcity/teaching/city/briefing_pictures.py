"""A picture for each point of the briefing, made of the signs that stand on the board."""

from collections.abc import Sequence

from humorcity.city.art import icons
from humorcity.city.art.layout import LANE, ROAD_WIDTH, SQUARE
from humorcity.city.art.palette import ASPHALT, BLUE, CARS, FRIENDS, GRASS, INK, PAPER, YELLOW
from humorcity.city.art.vehicles import car_shape, cruiser_shape
from humorcity.city.house import HouseRules
from humorcity.city.new_rules import NewRule
from humorcity.city.plan import COLOURS, Colour, Feature
from humorcity.city.rules.driving import MPH_PER_PIP
from humorcity.city.rules.jokes import SECONDS
from humorcity.drawing.shapes import Frame, Label, Polygon, Shape, arrow, box, disc, pill, placed
from humorcity.games.edition import Edition

FRAME = Frame(-250, -110, 500, 220)
_ROAD_Y, _ABOVE = 58, -46  # of the road's middle, and of what stands beside it
_PIPS = {3: ((-1, -1), (0, 0), (1, 1)), 4: ((-1, -1), (-1, 1), (1, -1), (1, 1))}
_GROUND = box(0, 0, FRAME.width, FRAME.height, GRASS)


def pins(colours: Sequence[Colour]) -> list[list[Shape]]:
    """These friends, then groceries and beverages."""
    goods = (icons.basket(), icons.bottle())
    return [
        *(icons.icon(Feature((0, 0), "friend", colour=colour)) for colour in colours),
        *([disc(0, 0, 36, PAPER), *placed(it, 0, 0, 0, 1.3)] for it in goods),
    ]


def race(house: HouseRules) -> list[Shape]:
    load = _in_a_row(pins(COLOURS[: house.friends_needed]), _ABOVE, 68, 0.9)
    finish = [*placed(icons.finish(), SQUARE, _ROAD_Y), *placed(icons.cottage(1), 200, _ROAD_Y)]
    return [*_street(squares=4), *load, *_car(-2), *_arrow(-0.5), *finish]


def shotgun() -> list[Shape]:
    """Seen from behind the driver's chair, so that their right is the picture's."""
    driver, theirs, *_ = CARS.values()
    table = box(0, -62, 380, 90, "#c9a574", 30)
    return [
        *(_GROUND, table, *placed(icons.knock_knock(), -50, -62), *_die(3, 50, -62)),
        *(disc(-10, 22, 34, driver), Label(-10, 82, "You", 26, INK)),
        *(disc(135, 22, 34, theirs), Label(135, 82, "Your Shotgun", 26, INK)),
        *placed([arrow(56, 10, INK)], 62, 22, 180),
        *placed([arrow(56, 10, INK)], -84, 22, 180),
        *(disc(-156, 22, 34, PAPER), Label(-156, 82, "Next to play", 26, INK)),
    ]


def driving() -> list[Shape]:
    counting = [shape for n in range(1, 5) for shape in _count(n - 2, n)]
    speed = pill(60, _ABOVE, f"{4 * MPH_PER_PIP} mph", 38, PAPER, INK)
    return [*_street(), *_car(-2), *counting, *_die(4, -90, _ABOVE), *speed]


def joke() -> list[Shape]:
    colour = FRIENDS["green"]
    bubble = [
        box(-50, -54, 340, 76, colour, 26),
        Polygon([(-90, -20), (-40, -20), (-96, 10)], colour),
    ]
    words = Label(-50, -54, "Why did the…?", 34, PAPER, 310)
    clock = [disc(186, -50, 46, INK), disc(186, -50, 41, PAPER)]
    seconds = Label(186, -50, f"{SECONDS} s", 28, INK)
    return [*_street(), *_car(0), *bubble, words, *clock, seconds]


def empty_square() -> list[Shape]:
    return [*_street(), *_car(0), *pill(0, _ABOVE, "Next player", 34, PAPER, INK)]


def stopping() -> list[Shape]:
    pointer = Polygon([(SQUARE, 18), (SQUARE - 22, -18), (SQUARE + 22, -18)], FRIENDS["green"])
    counting = [shape for n in range(1, 4) for shape in _count(n - 2, n)]
    waiting = [pointer, *placed(pins(["green"])[0], SQUARE, _ABOVE)]
    return [*_street(), *_car(-2), *counting, *_die(3, -90, _ABOVE), *waiting]


def shops(edition: Edition) -> list[Shape]:
    """With prices from the edition's own board."""
    firsts = (edition.board.having(kind)[:1] for kind in ("atm", "grocery", "beverage"))
    signs = [icons.icon(square.site, edition.house) for found in firsts for square in found]
    return [*_street(), *_in_a_row(signs, _ABOVE, 150, 1.1), *_car(0)]


def police(trap: Feature) -> list[Shape]:
    checkpoint = box(-SQUARE, _ROAD_Y, ROAD_WIDTH, ROAD_WIDTH, BLUE, 4, alpha=0.55)
    sign = placed(icons.icon(trap), -SQUARE, _ABOVE, 0, 1.7)
    cruiser = placed(cruiser_shape(lights=True), -SQUARE, _ROAD_Y + LANE)
    speed = pill(130, _ABOVE, "Too fast!", 34, PAPER, INK)
    return [*_street(), checkpoint, *sign, *cruiser, *_arrow(0.5), *_car(2), *speed]


def house_rules(*, with_cash: bool) -> list[Shape]:
    bill: list[Shape] = [box(0, 0, 34, 20, FRIENDS["green"], 2), Label(0, 0, "$", 15, PAPER)]
    return [_GROUND, *_in_a_row([icons.house_mark(), *[bill] * with_cash], 0, 190, 4.6)]


def new_rule(rule: NewRule, edition: Edition) -> list[Shape]:
    """With the sign of the square that it is about, if it is about one."""
    named = [it for it in edition.board.plan.features if rule.names(it)][:1]
    signs = [icons.icon(feature, edition.house) for feature in named]
    mark = placed(icons.house_mark(), 0, 0, 0, 2.6)
    die = [_die(4, 0, 0)] if rule.table else []
    return [*_street(), *_car(0), *_in_a_row([mark, *signs, *die], _ABOVE, 120, 1.1)]


def _street(squares: int = 5) -> list[Shape]:
    middles = [(n - 2) * SQUARE for n in range(squares)]
    return [
        _GROUND,
        *(box(x, _ROAD_Y, SQUARE - 3, ROAD_WIDTH, ASPHALT) for x in middles),
        *(box(x, _ROAD_Y, 48, 4, YELLOW) for x in middles),
    ]


def _car(square: int) -> list[Shape]:
    return placed(car_shape(CARS["yellow"], ""), square * SQUARE, _ROAD_Y + LANE)


def _arrow(square: float) -> list[Shape]:
    return placed([arrow(130, 10, PAPER)], square * SQUARE, _ROAD_Y + LANE)


def _count(square: int, number: int) -> list[Shape]:
    x = square * SQUARE
    return [disc(x, _ROAD_Y, 26, PAPER), Label(x, _ROAD_Y, str(number), 32, INK)]


def _die(face: int, x: float, y: float) -> list[Shape]:
    pips = (disc(x + 19 * across, y + 19 * down, 7.5, INK) for across, down in _PIPS[face])
    return [box(x, y, 80, 80, INK, 15), box(x, y, 74, 74, PAPER, 12), *pips]


def _in_a_row(
    things: Sequence[Sequence[Shape]], y: float, apart: float, scale: float
) -> list[Shape]:
    middle = (len(things) - 1) / 2
    return [
        shape
        for number, thing in enumerate(things)
        for shape in placed(thing, (number - middle) * apart, y, 0, scale)
    ]

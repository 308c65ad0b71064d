"""A feature's own name, on a plate beside it that keeps off the road."""

from collections.abc import Iterable, Iterator
from itertools import product
from math import inf
from textwrap import wrap

from humorcity.city.art import icons, layout
from humorcity.city.art.layout import SQUARE, Area
from humorcity.city.art.palette import INK, PAPER
from humorcity.city.board import Board
from humorcity.city.plan import Feature
from humorcity.city.square import Square
from humorcity.drawing.shapes import Label, Shape, box

_SIZE, _LINE, _LETTER = 23, 25, 14.5
_ROAD, _PRICE, _SIGN, _OWN_SIGN = 1000, 30, 6, 3  # how much it matters to cover each
_Place = tuple[float, list[str], Area]


def name_plates(board: Board, lettering: Iterable[Label] = ()) -> Iterator[Shape]:
    """They keep clear of other `lettering` too."""
    others = [Area(it.x, it.y, it.width or SQUARE, it.size, _SIGN) for it in lettering]
    for lines, plate in placed_plates(board, others):
        x, y, width, height, _ = plate
        yield box(x, y, width, height, INK, 7)
        yield box(x, y, width - 4, height - 4, PAPER, 5)
        for number, line in enumerate(lines):
            down = _LINE * (number - (len(lines) - 1) / 2)
            yield Label(x, y + down, line, _SIZE, INK, width - 10)


def placed_plates(board: Board, others: Iterable[Area] = ()) -> Iterator[tuple[list[str], Area]]:
    frame, taken = layout.frame_of(board), list(others)
    picture = Area(*frame.centre, frame.width, frame.height)
    for square in board.squares.values():
        for feature in square.features:
            if feature.name and not icons.shows_its_name(feature):
                sign = _sign(square, feature)
                around = [*_scenery_near(board, square, feature), *taken[-20:]]
                lines, plate = _best(sorted(_places(feature.name, sign)), around, picture)
                taken.append(plate)
                yield lines, plate


def _best(places: list[_Place], around: list[Area], picture: Area) -> tuple[list[str], Area]:
    best, least = places[0], inf
    for place in places:
        loss, _, plate = place
        if loss >= least:
            break
        loss += _PRICE * (plate.width * plate.height - plate.overlap(picture))
        if (loss := loss + sum(plate.overlap(it) * it.matters for it in around)) < least:
            best, least = place, loss
    return best[1:]


def _sign(square: Square, feature: Feature) -> Area:
    if feature.kind not in layout.BESIDE_THE_ROAD:
        return Area(*layout.centre(square.cell), SQUARE, SQUARE, _SIGN)
    size = 94 if feature.spec.stands == "building" else 66
    return Area(*layout.site_of(square), size, size, _SIGN)


def _scenery_near(board: Board, here: Square, own: Feature) -> Iterator[Area]:
    x, y = here.cell
    for dx, dy in product(range(-4, 5), repeat=2):
        if square := board.squares.get((x + dx, y + dy)):
            yield Area(*layout.centre(square.cell), SQUARE, SQUARE, _ROAD)
            if square.kind in layout.BESIDE_THE_ROAD:
                sign = _sign(square, square.site)
                yield sign._replace(matters=_OWN_SIGN if square.site is own else _SIGN)
                yield Area(sign.x, sign.y + 32, sign.width, 26, _PRICE)


def _places(name: str, sign: Area) -> Iterator[_Place]:
    """Round the sign, or across its top. Each comes with what it loses by its place and shape."""
    for letters, loss in ((14, 0), (8, 600)):
        lines = wrap(name, letters, max_lines=3, placeholder="…") or [name]
        width = min(max(map(len, lines)) * _LETTER + 18, 196 if letters > 8 else 98)
        height = len(lines) * _LINE + 9
        loss_in_all = loss + 20_000 * lines[-1].endswith("…")
        across, down = (sign.width + width) / 2 + 1, (sign.height + height) / 2 + 1
        sideways = (0, across, -across, across - width, width - across)
        above_its_price = 18 - height / 2
        upward = (0, down, -down, down - height, height - down, above_its_price)
        for dx, dy in product(sideways, upward):
            plate = Area(sign.x + dx, sign.y + dy, width, height, _SIGN)
            yield loss_in_all + abs(dx) + 3 * abs(dy) + 200 * bool(dx and dy), lines, plate

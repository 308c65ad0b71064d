"""Name tags: each beside its car, wherever it covers least."""

from collections.abc import Iterator, Mapping, Sequence
from math import inf

from humorcity.city.art import layout, marks
from humorcity.city.art.layout import PLOT, ROAD_WIDTH, SQUARE, Area, Spot
from humorcity.city.art.palette import INK
from humorcity.city.art.vehicles import SEAT_COLOURS, Vehicle
from humorcity.city.square import Square
from humorcity.city.state import State
from humorcity.drawing.shapes import Frame, Shape, pill

_SIZE, _HEIGHT = 25, 34
_ROAD, _SIGN = 0.2, 1  # how much it matters to cover each


def name_tags(
    s: State, where: Mapping[Vehicle, Spot], colours: Sequence[str] = SEAT_COLOURS
) -> list[Shape]:
    shapes: list[Shape] = []
    for seat, (text, tag) in tag_areas(s, where).items():
        shapes += pill(tag.x, tag.y, text, _SIZE, colours[seat], INK)
    return shapes


def pieces_to_keep_clear(s: State, where: Mapping[Vehicle, Spot]) -> list[Area]:
    arrows = [Area(x, y, 66, 66) for (x, y), _ in marks.arrows(s)]
    return [*map(_footprint, where.values()), *arrows]


def tag_areas(s: State, where: Mapping[Vehicle, Spot]) -> dict[int, tuple[str, Area]]:
    taken, frame = pieces_to_keep_clear(s, where), layout.frame_of(s.board)
    tags = {}
    for seat, (name, car) in enumerate(zip(s.names, s.cars, strict=True)):
        if car.place in ("road", "roadside"):
            text = name if len(name) <= 9 else name[:8] + "…"
            body, around = _footprint(where["car", seat]), [*taken, *_scenery_near(s, car.at)]
            tag = _best_place(body, _SIZE * (0.6 * len(text) + 0.9), around, frame)
            taken.append(tag)
            tags[seat] = text, tag
    return tags


def _footprint(spot: Spot) -> Area:
    long, short = 82 * spot.scale, 41 * spot.scale
    width, height = {0: (long, short), 90: (short, long)}.get(round(spot.angle) % 180, (long, long))
    return Area(spot.x, spot.y, width, height)


def _scenery_near(s: State, here: Square) -> Iterator[Area]:
    x, y = here.cell
    for cell in ((x + dx, y + dy) for dx in range(-2, 3) for dy in range(-2, 3)):
        if square := s.board.squares.get(cell):
            one_way = len(square.exits) < len(square.links)
            marked = one_way or any(f.kind not in layout.BESIDE_THE_ROAD for f in square.features)
            yield Area(*layout.centre(cell), ROAD_WIDTH, ROAD_WIDTH, _SIGN if marked else _ROAD)
            if square.kind in layout.BESIDE_THE_ROAD:
                yield Area(*layout.toward(square, square.side, PLOT), 92, SQUARE, _SIGN)


def _best_place(car: Area, width: float, around: list[Area], frame: Frame) -> Area:
    """Next to the car or a lane further out, straight across from it or off a corner."""
    across, down = (car.width + width) / 2 + 6, (car.height + _HEIGHT) / 2 + 8
    offsets = [
        ((abs(dx) + abs(dy)) * 4, dx, dy)
        for dx in (0, across, -across, across + 44, -across - 44)
        for dy in (0, down, -down, down + 44, -down - 44)
    ]
    picture, best, least = Area(*frame.centre, frame.width, frame.height), car, inf
    for distance, dx, dy in sorted(offsets)[1:]:
        if distance >= least:
            break
        tag = Area(car.x + dx, car.y + dy, width, _HEIGHT)
        cut_off = width * _HEIGHT - tag.overlap(picture)
        badness = distance + 3 * cut_off + sum(tag.overlap(a) * a.matters for a in around)
        if badness < least:
            best, least = tag, badness
    return best

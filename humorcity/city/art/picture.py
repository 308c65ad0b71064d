"""A whole position, drawn by combining the other modules in art/."""

from collections.abc import Iterable, Sequence

from humorcity.city.art import layout, marks
from humorcity.city.art.palette import GRASS
from humorcity.city.art.streets import scenery
from humorcity.city.art.tags import name_tags
from humorcity.city.art.vehicles import SEAT_COLOURS, spots, vehicles
from humorcity.city.narration import position_in_words
from humorcity.city.state import State
from humorcity.core.events import Event
from humorcity.drawing.cropping import within
from humorcity.drawing.shapes import Frame, Shape, box
from humorcity.drawing.svg import svg


def pieces(
    s: State, events: Iterable[Event] = (), colours: Sequence[str] = SEAT_COLOURS
) -> list[Shape]:
    """All that changes as a game goes on. `events` are those whose refusals should show."""
    where = spots(s)
    return [
        *marks.trails(s),
        *marks.blocked_entrances(s),
        *vehicles(s, where, colours),
        *marks.ways_to_go(s),
        *name_tags(s, where, colours),
        *marks.gaps(s),
        *marks.refusals(s, events),
    ]


def _whole(s: State) -> tuple[list[Shape], Frame]:
    frame = layout.frame_of(s.board)
    grass = box(*frame.centre, frame.width, frame.height, GRASS)
    return [grass, *scenery(s.board, s.house), *pieces(s, next(s.newest_first()).events)], frame


def as_png(s: State) -> bytes:
    from humorcity.drawing.png import png  # Pillow is slow to import

    shapes, frame = _whole(s)
    return png(shapes, frame, longest_side=min(max(frame.width, frame.height) * 1.2, 2800))


def close_up(s: State, frame: Frame) -> str:
    """As SVG."""
    shapes = [box(*frame.centre, frame.width, frame.height, GRASS), *within(frame, _whole(s)[0])]
    return svg(shapes, frame, width=frame.width, label=" ".join(position_in_words(s)))


def as_svg(s: State) -> str:
    shapes, frame = _whole(s)
    label = " ".join([f"{s.board.plan.name}.", *position_in_words(s)])
    return svg(shapes, frame, width=min(frame.width * 0.7, 1100), label=label)

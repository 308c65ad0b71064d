"""A whole position, drawn by combining the other modules in art/."""

from collections.abc import Iterable, Mapping, Sequence

from humorcity.core.events import Event
from humorcity.drawing.shapes import Frame, Shape, box, placed
from humorcity.drawing.svg import svg
from humorcity.joyride.art import cars, layout, marks
from humorcity.joyride.art.ground import scenery
from humorcity.joyride.art.icons import ICONS
from humorcity.joyride.art.layout import Spot
from humorcity.joyride.art.palette import GROUND
from humorcity.joyride.narration import position_in_words
from humorcity.joyride.state import State


def tokens(s: State) -> list[Shape]:
    laid = s.tokens.items()
    return [shape for at, t in laid for shape in placed(ICONS[t.kind](), *layout.centre(at))]


def in_motion(s: State, where: Mapping[int, Spot]) -> list[Shape]:
    """One of the frames from `motion.frames`."""
    return [*tokens(s), *cars.cars(s, where)]


def pieces(s: State, events: Iterable[Event] = ()) -> list[Shape]:
    """All that changes as a race goes on. `events` are those whose crashes should show."""
    where = cars.spots(s)
    return [
        *marks.next_gate(s),
        *marks.hexes_to_pick(s),
        *in_motion(s, where),
        *_under_cars(s),
        *marks.mishaps(events),
        *cars.name_tags(s, where),
    ]


def _under_cars(s: State) -> list[Shape]:
    """A token that a car hides is shown again, small, at the edge of its hex."""
    shapes: list[Shape] = []
    for at, token in s.tokens.items():
        if s.seat_at(at) is not None:
            x, y = layout.centre(at)
            shapes += placed(ICONS[token.kind](), x + 16, y + 32, scale=0.5)
    return shapes


def _whole(s: State, on_top: Sequence[Shape]) -> tuple[list[Shape], Frame]:
    frame = layout.frame_of(s.track)
    ground = box(*frame.centre, frame.width, frame.height, GROUND)
    return [ground, *scenery(s.track), *pieces(s, next(s.newest_first()).events), *on_top], frame


def as_png(s: State, on_top: Sequence[Shape] = ()) -> bytes:
    from humorcity.drawing.png import png  # Pillow is slow to import

    shapes, frame = _whole(s, on_top)
    return png(shapes, frame, longest_side=min(max(frame.width, frame.height), 2800))


def as_svg(s: State, on_top: Sequence[Shape] = ()) -> str:
    shapes, frame = _whole(s, on_top)
    label = " ".join([f"{s.track.name}.", *position_in_words(s)])
    return svg(shapes, frame, width=min(frame.width * 0.6, 1100), label=label)

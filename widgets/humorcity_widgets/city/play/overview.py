"""Where everybody is on the view of a whole city, in which the cars are only specks."""

from collections.abc import Iterator, Sequence

from humorcity.city.art import layout
from humorcity.city.art.palette import INK
from humorcity.city.state import State
from humorcity.core.wording import initial_of
from humorcity.drawing.shapes import Label, Polygon, Shape, disc

RADIUS_PIXELS = 10


def markers(s: State, colours: Sequence[str], scale: float) -> Iterator[Shape]:
    """A map pin for each car, the same size at any `scale`. The driver's is on top."""
    radius = RADIUS_PIXELS / scale
    for seat in sorted(range(len(s.cars)), key=lambda seat: seat == s.turn):
        x, y = layout.centre(s.cars[seat].at.cell)
        head = y - 1.8 * radius
        yield Polygon([(x, y), (x - radius, head), (x + radius, head)], INK)
        yield disc(x, head, radius, INK)
        yield disc(x, head, 0.85 * radius, colours[seat])
        yield Label(x, head, initial_of(s.names[seat]), 1.2 * radius, INK)

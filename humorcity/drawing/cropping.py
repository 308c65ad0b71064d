"""Leaving out the shapes that a close-up doesn't show."""

from collections.abc import Iterable, Iterator, Sequence

from humorcity.drawing.shapes import Frame, Label, Point, Shape

_ROUND_A_LABEL = 70


def corners(shape: Shape) -> Sequence[Point]:
    return [(shape.x, shape.y)] if isinstance(shape, Label) else shape.points


def within(frame: Frame, shapes: Iterable[Shape]) -> Iterator[Shape]:
    (x, y), (_, _, width, height) = frame.centre, frame
    for shape in shapes:
        near = Frame.around(corners(shape), _ROUND_A_LABEL if isinstance(shape, Label) else 0)
        across, down = abs(near.centre[0] - x), abs(near.centre[1] - y)
        if 2 * across < width + near.width and 2 * down < height + near.height:
            yield shape

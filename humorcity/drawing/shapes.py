"""Drawings as data. Nearly all is polygons and labels, which a canvas takes in one batch."""

from collections.abc import Iterable, Sequence
from math import cos, hypot, radians, sin
from typing import NamedTuple

from humorcity.drawing.images import Image

Point = tuple[float, float]
FONT = '"Trebuchet MS", "Segoe UI", Roboto, Arial, sans-serif'


class Polygon(NamedTuple):
    points: Sequence[Point]
    colour: str  # "#rrggbb"
    alpha: float = 1


class Label(NamedTuple):
    """Bold text, centred on its point and squeezed if it is wider than `width`."""

    x: float
    y: float
    text: str
    size: float
    colour: str
    width: float | None = None


class PlacedImage(NamedTuple):
    points: Sequence[Point]  # its corners, clockwise from its own top left
    image: Image

    @property
    def matrix(self) -> tuple[float, float, float, float, float, float]:
        """From its pixels to the drawing, in the order that SVG and a canvas take."""
        (x, y), (right_x, right_y), _, (down_x, down_y) = self.points
        wide, tall = self.image.width, self.image.height
        across = (right_x - x) / wide, (right_y - y) / wide
        return *across, (down_x - x) / tall, (down_y - y) / tall, x, y


Shape = Polygon | Label | PlacedImage


class Frame(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def centre(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2

    @classmethod
    def around(cls, points: Iterable[Point], margin: float) -> "Frame":
        xs, ys = zip(*points, strict=True)
        left, top = min(xs) - margin, min(ys) - margin
        return cls(left, top, max(xs) + margin - left, max(ys) + margin - top)


def arc(x: float, y: float, radius: float, start: float, end: float) -> list[Point]:
    """Angles are in degrees, clockwise from east."""
    count = max(2, round(abs(end - start) / 360 * min(40, 10 + radius * 0.7)))
    angles = (radians(start + (end - start) * step / count) for step in range(count + 1))
    return [(x + radius * cos(angle), y + radius * sin(angle)) for angle in angles]


def disc(x: float, y: float, radius: float, colour: str, alpha: float = 1) -> Polygon:
    return Polygon(arc(x, y, radius, 0, 360)[:-1], colour, alpha)


def ring(x: float, y: float, radius: float, width: float, colour: str) -> Polygon:
    outer, inner = radius + width / 2, radius - width / 2
    return Polygon(arc(x, y, outer, 0, 360) + arc(x, y, inner, 360, 0), colour)


def box(
    x: float,
    y: float,
    width: float,
    height: float,
    colour: str,
    radius: float = 0,
    alpha: float = 1,
) -> Polygon:
    """A rectangle centred on its point."""
    dx, dy = width / 2 - radius, height / 2 - radius
    corners = [(x + dx, y + dy), (x - dx, y + dy), (x - dx, y - dy), (x + dx, y - dy)]
    if radius:
        corners = [p for n, c in enumerate(corners) for p in arc(*c, radius, 90 * n, 90 * n + 90)]
    return Polygon(corners, colour, alpha)


def stroke(points: Sequence[Point], width: float, colour: str, alpha: float = 1) -> Polygon:
    """A line of this width through the points."""
    left, right = [], []
    for n, (x, y) in enumerate(points):
        (x0, y0), (x1, y1) = points[max(n - 1, 0)], points[min(n + 1, len(points) - 1)]
        reach = width / 2 / (hypot(x1 - x0, y1 - y0) or 1)
        dx, dy = (y0 - y1) * reach, (x1 - x0) * reach
        left.append((x + dx, y + dy))
        right.append((x - dx, y - dy))
    return Polygon(left + right[::-1], colour, alpha)


def cross(radius: float, width: float, colour: str) -> list[Shape]:
    return [stroke([(-radius, -tilt), (radius, tilt)], width, colour) for tilt in (radius, -radius)]


def tick_or_cross(fill: str, ink: str, *, tick: bool) -> list[Shape]:
    sign = [stroke([(-11, 0), (-3, 9), (12, -9)], 7, ink)] if tick else cross(9, 6, ink)
    return [disc(0, 0, 23, ink), disc(0, 0, 20, fill), *sign]


def arrow(length: float, width: float, colour: str, alpha: float = 1) -> Polygon:
    """Pointing east."""
    tip, neck = length / 2, length / 2 - width * 1.7
    upper = [(-tip, -width / 2), (neck, -width / 2), (neck, -width * 1.4)]
    return Polygon([*upper, (tip, 0), *((x, -y) for x, y in upper[::-1])], colour, alpha)


def pill(x: float, y: float, text: str, size: float, fill: str, ink: str) -> list[Shape]:
    width = size * 0.6 * len(text)
    return [
        box(x, y, width + size * 0.9, size * 1.35, fill, size * 0.65),
        Label(x, y, text, size, ink, width + size * 0.3),
    ]


def placed(
    shapes: Iterable[Shape], x: float, y: float, angle: float = 0, scale: float = 1
) -> list[Shape]:
    """The shapes turned and scaled about their origin, then moved. Labels stay upright."""
    c, s = cos(radians(angle)) * scale, sin(radians(angle)) * scale
    moved: list[Shape] = []
    for shape in shapes:
        if not isinstance(shape, Label):
            points = [(x + px * c - py * s, y + px * s + py * c) for px, py in shape.points]
            moved.append(shape._replace(points=points))
        else:
            px, py, text, size, colour, width = shape
            at = x + px * c - py * s, y + px * s + py * c
            moved.append(Label(*at, text, size * scale, colour, width and width * scale))
    return moved


def channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


def blend(colour: str, other: str, share: float) -> str:
    """`colour` with this share of `other` mixed in."""
    pairs = zip(channels(colour), channels(other), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()

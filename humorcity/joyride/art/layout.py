"""From hexes to points on the picture, and back."""

from math import cos, radians, sin, sqrt
from typing import NamedTuple

from humorcity.drawing.shapes import Frame, Point
from humorcity.joyride.hexes import Hex, Pose
from humorcity.joyride.track import Track

RADIUS = 56  # from a hex's centre to a corner
ACROSS = RADIUS * sqrt(3)  # from one centre to the next


class Spot(NamedTuple):
    """The middle of a car, and the way it points in degrees clockwise from east."""

    x: float
    y: float
    angle: float


def centre(at: Hex) -> Point:
    return ACROSS * (at[0] + at[1] / 2), RADIUS * 1.5 * at[1]


def hex_at(point: Point) -> Hex:
    r = point[1] / (RADIUS * 1.5)
    q = point[0] / ACROSS - r / 2
    near = [(round(q) + dq, round(r) + dr) for dq in (-1, 0, 1) for dr in (-1, 0, 1)]
    return min(near, key=lambda at: abs(complex(*centre(at)) - complex(*point)))


def corners(at: Hex, radius: float = RADIUS) -> list[Point]:
    """Corners `n` and `n + 1` are the ends of the side that faces heading `n`."""
    x, y = centre(at)
    angles = (radians(30 - 60 * n) for n in range(6))
    return [(x + radius * cos(angle), y + radius * sin(angle)) for angle in angles]


def spot_of(pose: Pose) -> Spot:
    (x0, y0), (x1, y1) = centre(pose.back), centre(pose.front)
    return Spot((x0 + x1) / 2, (y0 + y1) / 2, -60 * pose.heading)


def frame_of(track: Track) -> Frame:
    return Frame.around(map(centre, track.open), ACROSS * 1.6)

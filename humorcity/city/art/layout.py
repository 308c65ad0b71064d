"""Where things are drawn: squares, lanes, verges and plots."""

from functools import lru_cache
from math import atan2, cos, degrees, radians, sin
from typing import NamedTuple

from humorcity.city.art import icons
from humorcity.city.board import Board
from humorcity.city.compass import OFFSET, OPPOSITE, Heading
from humorcity.city.kinds import KINDS
from humorcity.city.plan import Picture
from humorcity.city.square import Square
from humorcity.core.errors import Cell
from humorcity.drawing.shapes import Frame, PlacedImage, Point

SQUARE = 100
ROAD_WIDTH = 84
# Distances from the middle of the road.
LANE, VERGE, BAY, PLOT = 21, 62, 70, 116
ANGLE: dict[Heading, float] = {"east": 0, "south": 90, "west": 180, "north": 270}
BESIDE_THE_ROAD = frozenset(
    kind for kind, spec in KINDS.items() if spec.stands in ("building", "bay", "verge")
)


class Spot(NamedTuple):
    x: float
    y: float
    angle: float = 0
    scale: float = 1

    def to_the_right(self, distance: float) -> "Spot":
        dx, dy = -sin(radians(self.angle)), cos(radians(self.angle))
        return self._replace(x=self.x + dx * distance, y=self.y + dy * distance)


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    matters: float = 10  # to cover it. This much is for a car

    def overlap(self, other: "Area") -> float:
        across = (self.width + other.width) / 2 - abs(self.x - other.x)
        down = (self.height + other.height) / 2 - abs(self.y - other.y)
        across, down = min(across, self.width, other.width), min(down, self.height, other.height)
        return max(across, 0) * max(down, 0)


def centre(cell: Cell) -> Point:
    return cell[0] * SQUARE, cell[1] * SQUARE


def cell_at(point: Point) -> Cell:
    return round(point[0] / SQUARE), round(point[1] / SQUARE)


def toward(square: Square, way: Heading, distance: float) -> Point:
    (x, y), (dx, dy) = centre(square.cell), OFFSET[way]
    return x + dx * distance, y + dy * distance


def site_of(square: Square) -> Point:
    """The middle of what stands beside this square."""
    distance = {"verge": 94, "bay": PLOT + 12}.get(square.site.spec.stands, PLOT)
    return toward(square, square.side, distance)


def laid_out(picture: Picture) -> PlacedImage:
    right, bottom = picture.image.width, picture.image.height
    corners = map(picture.on_the_board, ((0, 0), (right, 0), (right, bottom), (0, bottom)))
    return PlacedImage([(x * SQUARE, y * SQUARE) for x, y in corners], picture.image)


def bend(square: Square) -> Point:
    """From the middle of a corner's square, the point that its road curves round."""
    (ax, ay), (bx, by) = (OFFSET[way] for way in square.links)
    return (ax + bx) * SQUARE / 2, (ay + by) * SQUARE / 2


def middle(square: Square) -> Point:
    """The middle of the road, which on a corner is not that of the square."""
    x, y = centre(square.cell)
    dx, dy = bend(square) if square.corner else (0, 0)
    return x + dx * 0.29, y + dy * 0.29


def along(square: Square, heading: Heading) -> Spot:
    """The middle of the road, facing along it."""
    if not {heading, OPPOSITE[heading]} & square.links.keys():
        heading = square.headings()[0]
    if not square.corner:
        return Spot(*middle(square), ANGLE[heading])
    back = square.way_back(heading)
    (bx, by), (ox, oy) = OFFSET[back], next(OFFSET[way] for way in square.links if way != back)
    return Spot(*middle(square), degrees(atan2(oy - by, ox - bx)))


@lru_cache(maxsize=8)
def frame_of(board: Board) -> Frame:
    points: list[Point] = []
    for square in board.squares.values():
        x, y = centre(square.cell)
        points.append((x, y))
        if square.kind in BESIDE_THE_ROAD:
            points.append(toward(square, square.side, PLOT - 24))
            if square.site.name and not icons.shows_its_name(square.site):
                points.append(toward(square, square.side, PLOT + 52))  # room for its plate
        if square.kind == "finish":
            points += [(x + dx, y + dy) for dx, dy in cottage_offsets(square)]
        if square.links.keys() & {"north", "south"}:  # room for a name beside a car
            points += [(x - 45, y), (x + 45, y)]
    return Frame.around(points, 88)


def cottage_offsets(finish: Square) -> list[Point]:
    """Six cottages round the end of the road, the winner's straight ahead."""
    ahead = ANGLE[OPPOSITE[next(iter(finish.links))]]
    angles = (radians(ahead + turn) for turn in (0, -42, 42, -84, 84, -126))
    return [(135 * cos(angle), 135 * sin(angle)) for angle in angles]

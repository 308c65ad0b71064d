"""What never changes: the road, the buildings that wall it in, the gates and the grid."""

from collections.abc import Iterator
from functools import lru_cache

from humorcity.drawing.shapes import Label, Polygon, Shape, blend, box, disc, placed, stroke
from humorcity.joyride.art import icons
from humorcity.joyride.art.layout import ACROSS, RADIUS, centre, corners, spot_of
from humorcity.joyride.art.palette import (
    ASPHALT,
    CHECKPOINTS,
    GROUND,
    INK,
    KERB,
    PAPER,
    RED,
    ROOFS,
    SEAM,
)
from humorcity.joyride.hexes import Hex, Pose, beside, distance, neighbours
from humorcity.joyride.track import Track


@lru_cache(maxsize=16)
def scenery(track: Track) -> tuple[Shape, ...]:
    road = sorted(track.open)
    walls = _walls(track)
    return (
        *(shape for at in walls for shape in _building(at)),
        *(Polygon(corners(at, RADIUS + 1), SEAM) for at in road),
        *(Polygon(corners(at, RADIUS - 2), _surface(track, at)) for at in road),
        *(shape for at in sorted(track.gates[-1]) for shape in _chequers(at)),
        *_grid(track),
        *(shape for at in road for shape in _kerbs(track, at)),
        *(shape for gate in range(len(track.checkpoints)) for shape in _numbers(track, gate)),
    )


def _walls(track: Track) -> list[Hex]:
    """Those next to the road, and any that it encloses."""
    walls = {near for at in track.open for near in neighbours(at)}
    for r in {r for _, r in track.open}:
        row = [q for q, other in track.open if other == r]
        walls.update((q, r) for q in range(min(row), max(row)))
    return sorted(walls - track.open)


def _building(at: Hex) -> Iterator[Shape]:
    scatter = (at[0] * 7919 + at[1] * 104_729) % 97  # the same on every machine
    roof = ROOFS[scatter % len(ROOFS)]
    yield Polygon(corners(at, RADIUS + 1), blend(GROUND, INK, 0.12))
    if scatter % 6 == 0:
        leaves = ((0, 0, 36, "#5f9560"), (-7, -7, 24, "#74a96f"), (13, 11, 13, "#6ba068"))
        yield from placed([disc(*leaf) for leaf in leaves], *centre(at))
        return
    yield Polygon(corners(at, RADIUS - 5), blend(roof, INK, 0.22))
    yield Polygon(corners(at, RADIUS - 11), roof)
    vents = [
        box(-11, -9, 22, 15, blend(roof, PAPER, 0.4), 2),
        disc(15, 12, 7, blend(roof, INK, 0.2)),
    ]
    yield from placed(vents, *centre(at), 60 * scatter)


def gate_colour(gate: int) -> str:
    return CHECKPOINTS[gate % len(CHECKPOINTS)]


def _surface(track: Track, at: Hex) -> str:
    for gate, hexes in enumerate(track.gates[:-1]):
        if at in hexes:
            return blend(ASPHALT, gate_colour(gate), 0.6)
    return ASPHALT


def _chequers(at: Hex) -> Iterator[Shape]:
    x, y = middle = centre(at)
    outer = corners(at, RADIUS - 2)
    yield Polygon(outer, "#30343d")
    for n in range(6):
        a, b = outer[n], outer[(n + 1) % 6]
        half_a, half_b = ((x + a[0]) / 2, (y + a[1]) / 2), ((x + b[0]) / 2, (y + b[1]) / 2)
        edge = (a[0] + b[0]) / 2, (a[1] + b[1]) / 2
        light = [[a, half_a, edge], [b, half_b, edge], [middle, half_a, half_b]]
        for triangle in [[half_a, half_b, edge]] if n % 2 else light:
            yield Polygon(triangle, "#dfe2e7")


def _grid(track: Track) -> Iterator[Shape]:
    for front in track.start.fronts if track.start else ():
        heading = track.start.heading if track.start else 0
        bracket = [(-ACROSS * 0.3, -28), (-ACROSS * 0.8, -28), (-ACROSS * 0.8, 28), (-29, 28)]
        lines = [stroke(bracket[n : n + 2], 4, PAPER, 0.55) for n in range(3)]
        yield from placed(lines, *spot_of(Pose.with_front(front, heading)))


def _kerbs(track: Track, at: Hex) -> Iterator[Shape]:
    points = corners(at)
    for side in range(6):
        if beside(at, side) not in track.open:
            (x0, y0), (x1, y1) = ends = points[side], points[(side + 1) % 6]
            middle = [(x0 + (x1 - x0) * t, y0 + (y1 - y0) * t) for t in (0.28, 0.72)]
            yield stroke(ends, 10, KERB)
            yield stroke(middle, 10, RED)


def _numbers(track: Track, gate: int) -> Iterator[Shape]:
    """On every hex, so that a car can't hide it. Some also show that the gate gives an item."""
    hexes = sorted(track.gates[gate])
    for at in hexes:
        if track.checkpoints[gate].item and distance(at, hexes[0]) % 2:
            yield from placed(icons.gift(), *centre(at))
        else:
            yield Label(*centre(at), str(gate + 1), 48, PAPER)

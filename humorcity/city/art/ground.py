"""The land under the roads: tinted neighbourhoods, their names, water and trees."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby, product
from math import dist

from humorcity.city.art import icons
from humorcity.city.art.layout import BESIDE_THE_ROAD, SQUARE, centre, cottage_offsets, frame_of
from humorcity.city.art.palette import FRIENDS, INK, WATER
from humorcity.city.board import Board
from humorcity.city.compass import HEADINGS, beside
from humorcity.core.errors import Cell
from humorcity.drawing.shapes import Label, Shape, blend, box, disc, placed

_REACH = 2  # how far from its streets a neighbourhood spreads
_NEARBY = sorted(
    product(range(-_REACH, _REACH + 1), repeat=2), key=lambda d: (d[0] ** 2 + d[1] ** 2, d)
)


def ground(board: Board) -> list[Shape]:
    zones = _zones_by_cell(board)
    built_on = _built_on(board)
    names = list(_zone_names(board, zones, built_on))
    return [*_tints(board, zones), *_water(board), *_trees(board, built_on), *names]


def zone_colour(board: Board, name: str) -> str:
    listed = [zone.colour for zone in board.plan.zones if zone.name == name and zone.colour]
    if listed:
        return FRIENDS.get(listed[0], listed[0])
    names = list(dict.fromkeys(road.zone for road in board.plan.roads if road.zone))
    return list(FRIENDS.values())[names.index(name) % len(FRIENDS)]


def _zones_by_cell(board: Board) -> dict[Cell, str]:
    zones: dict[Cell, str] = {}
    for dx, dy in _NEARBY:
        for (x, y), square in board.squares.items():
            if square.zone:
                zones.setdefault((x + dx, y + dy), square.zone)
    for block in _blocks(board, zones):
        [(zone, _)] = Counter(zones[cell] for cell in block).most_common(1)
        zones.update(dict.fromkeys(block, zone))
    return zones


def _blocks(board: Board, zones: dict[Cell, str]) -> Iterator[list[Cell]]:
    """The plots of land that streets enclose. Each looks best in a single colour."""
    unseen = zones.keys() - board.squares.keys()
    for start in sorted(unseen):
        block, enclosed = [start] if start in unseen else [], True
        unseen.discard(start)
        for cell in block:
            neighbours = [beside(cell, way) for way in HEADINGS]
            enclosed &= all(neighbour in zones for neighbour in neighbours)
            block += [neighbour for neighbour in neighbours if neighbour in unseen]
            unseen.difference_update(neighbours)
        if block and enclosed:
            yield block


def _tints(board: Board, zones: dict[Cell, str]) -> Iterator[Shape]:
    tints = {name: blend(zone_colour(board, name), "#fffdf5", 0.78) for name in set(zones.values())}
    if len(tints) == 1 and all(square.zone for square in board.squares.values()):
        [tint] = tints.values()
        frame = frame_of(board)  # one neighbourhood fills the view, however wide that is
        yield box(*frame.centre, frame.width + 30 * SQUARE, frame.height + 30 * SQUARE, tint)
        return
    by_row = enumerate(sorted(zones, key=lambda cell: cell[::-1]))
    # A run of cells in a row is one rectangle; the overlap hides the seams.
    for (y, name, _), run in groupby(by_row, lambda n: (n[1][1], zones[n[1]], n[1][0] - n[0])):
        xs = [x for _, (x, _) in run]
        x = (xs[0] + xs[-1]) / 2
        yield box(x * SQUARE, y * SQUARE, len(xs) * SQUARE + 5, SQUARE + 5, tints[name])


def _built_on(board: Board) -> set[Cell]:
    cells = set(board.squares)
    for (x, y), square in board.squares.items():
        if square.kind in BESIDE_THE_ROAD:
            cells.add(beside(square.cell, square.side))
        elif square.kind in ("finish", "bridge"):
            cells |= {(x + dx, y + dy) for dx, dy in _NEARBY}
    return cells


def _zone_names(board: Board, zones: dict[Cell, str], built_on: set[Cell]) -> Iterator[Shape]:
    """Each name goes on the clear stretch nearest the middle of its streets, and takes it up."""
    top = min((y for _, y in built_on | board.squares.keys()), default=0)  # of the picture
    for zone in board.plan.zones:
        streets = [cell for cell, square in board.squares.items() if square.zone == zone.name]
        if not streets:
            continue
        xs, ys = zip(*streets, strict=True)
        mid_x, mid_y = sum(xs) / len(xs), sum(ys) / len(ys)
        clear = [
            (x, y)
            for x, y in zones
            if min(xs) < x < max(xs) and max(min(ys) - 1, top) <= y <= max(ys)
            if all(zones.get(c) == zone.name and c not in built_on for c in _three_wide(x, y))
        ]
        if clear:
            x, y = max(clear, key=lambda c: _room(c, built_on) - dist(c, (mid_x, mid_y)) / 2)
            built_on.update(_three_wide(x, y))
            ink = blend(zone_colour(board, zone.name), INK, 0.3)
            yield Label(*centre((x, y)), zone.title.upper(), 32, ink, 2.6 * SQUARE)


def _room(cell: Cell, built_on: set[Cell]) -> int:
    return sum((cell[0] + dx, cell[1] + dy) not in built_on for dx, dy in _NEARBY if abs(dy) < 2)


def _three_wide(x: int, y: int) -> list[Cell]:
    return [(x - 1, y), (x, y), (x + 1, y)]


def _water(board: Board) -> Iterator[Shape]:
    for square in board.having("bridge"):
        across = (
            (SQUARE + 60, 340) if {"east", "west"} & square.links.keys() else (340, SQUARE + 60)
        )
        yield box(*centre(square.cell), *across, WATER, 60)
    for square in board.having("finish"):
        (x, y), offsets = centre(square.cell), cottage_offsets(square)
        for dx, dy in offsets[:3]:
            pool = x + dx * 1.9, y + dy * 1.9
            if all(dist(pool, centre(cell)) > 2 * SQUARE for cell in board.squares):
                yield disc(*pool, 105, WATER)
        for rank, (dx, dy) in enumerate(offsets, start=1):
            yield from placed(icons.cottage(rank), x + dx, y + dy)


def _trees(board: Board, built_on: set[Cell]) -> Iterator[Shape]:
    tree = icons.tree()
    nearby = {(x + dx, y + dy) for x, y in board.squares for dx, dy in _NEARBY}
    for x, y in sorted(nearby - built_on):
        scatter = (x * 73_856_093 ^ y * 19_349_663) % 97  # looks random, and never changes
        if scatter < 13:
            at = x * SQUARE + scatter * 2 - 12, y * SQUARE + scatter % 5 * 6 - 12
            yield from placed(tree, *at, scale=0.8 + scatter % 3 * 0.2)

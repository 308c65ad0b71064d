"""Changes to a plan. Each gives a new one, and leaves judging it to the board's checks."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from itertools import groupby, product

from humorcity.city.board_checks import may_share
from humorcity.city.compass import heading_towards
from humorcity.city.plan import Feature, Plan, Road, Zone
from humorcity.core.errors import Cell

# What becomes of one step of a road, given its two squares: its new style, or None to remove it.
Restyle = Callable[[Road, Cell, Cell], Road | None]


def elbow(start: Cell, end: Cell) -> tuple[Cell, ...]:
    """A path with one corner at most, its longer leg first."""
    across = abs(end[0] - start[0]) >= abs(end[1] - start[1])
    corner = (end[0], start[1]) if across else (start[0], end[1])
    return tuple(dict.fromkeys((start, corner, end)))


def rectangle(one: Cell, other: Cell) -> set[Cell]:
    xs, ys = (range(min(pair), max(pair) + 1) for pair in zip(one, other, strict=True))
    return set(product(xs, ys))


def squares_of(plan: Plan) -> set[Cell]:
    return {cell for road in plan.roads for step in road.steps() for cell in step[::2]}


def with_road(plan: Plan, road: Road) -> Plan:
    """It replaces any road along the same squares. A street joins the neighbourhood it meets."""
    steps = [(start, end) for start, _, end in road.steps()]
    covered = {*steps, *(step[::-1] for step in steps)}
    zones = {cell: r.zone for r in plan.roads[::-1] for step in r.steps() for cell in step[::2]}
    zone = next((zones[cell] for step in steps for cell in step if zones.get(cell)), None)

    def zoned(style: Road, *cells: Cell) -> Road:
        found = next((zones[cell] for cell in cells if cell in zones), zone)
        return replace(style, zone=style.zone or found) if style.kind == "street" else style

    kept = _restyled(plan.roads, lambda old, *step: None if step in covered else old)
    return replace(plan, roads=_joined([*kept, *_restyled([road], zoned)]))


def erased(plan: Plan, cells: Collection[Cell]) -> Plan:
    """Without these squares, or any feature that this leaves off the road."""
    roads = _restyled(plan.roads, lambda road, a, b: None if a in cells or b in cells else road)
    left = replace(plan, roads=tuple(roads))
    gone = {*cells} | squares_of(plan) - squares_of(left)
    return replace(left, features=tuple(f for f in plan.features if f.at not in gone))


def painted(plan: Plan, cells: Collection[Cell], zone: str | None) -> Plan:
    """With the streets among these squares in this neighbourhood."""

    def within(road: Road, start: Cell, end: Cell) -> bool:
        return road.kind == "street" and start in cells and end in cells

    inside = _restyled(plan.roads, lambda r, *s: replace(r, zone=zone) if within(r, *s) else None)
    outside = _restyled(plan.roads, lambda road, *step: None if within(road, *step) else road)
    # A square belongs to the first road through it.
    return replace(plan, roads=_joined([*inside, *outside]))


def zones_of(plan: Plan) -> tuple[Zone, ...]:
    """Those that are listed, and then those that only a road names."""
    listed = {zone.name for zone in plan.zones}
    named = dict.fromkeys(r.zone for r in plan.roads if r.zone and r.zone not in listed)
    return (*plan.zones, *(Zone(name, name) for name in named))


def zone_replaced(plan: Plan, old: str, new: Zone | None) -> Plan:
    zones = (new if zone.name == old else zone for zone in zones_of(plan))
    name = new.name if new else None
    roads = (replace(road, zone=name) if road.zone == old else road for road in plan.roads)
    return replace(plan, zones=tuple(filter(None, zones)), roads=_joined(roads))


def with_feature(plan: Plan, feature: Feature) -> Plan:
    """It replaces what it can't share its square with. There is one START, so that moves."""
    kept = (
        other
        for other in plan.features
        if other.at != feature.at or may_share(other.kind, feature.kind)
        if not other.kind == feature.kind == "start"
    )
    return replace(plan, features=(*kept, feature))


def feature_replaced(plan: Plan, old: Feature, *new: Feature) -> Plan:
    """With no `new` feature, it is removed."""
    number = plan.features.index(old)
    return replace(plan, features=(*plan.features[:number], *new, *plan.features[number + 1 :]))


def _restyled(roads: Iterable[Road], restyle: Restyle) -> list[Road]:
    pieces: list[Road] = []
    for road in roads:
        steps = [(restyle(road, start, end), start, end) for start, _, end in road.steps()]
        for style, run in groupby(steps, lambda step: step[0]):
            _, starts, ends = zip(*run, strict=True)
            if style:
                pieces.append(replace(style, path=_corners((starts[0], *ends))))
    return pieces


def _joined(roads: Iterable[Road]) -> tuple[Road, ...]:
    """A road that carries on from the one before it is written as part of that one."""
    joined: list[Road] = []
    for road in roads:
        last = joined[-1] if joined else None
        if last and last.path[-1] == road.path[0] and replace(last, path=road.path) == road:
            joined[-1] = replace(last, path=_corners(last.path + road.path[1:]))
        else:
            joined.append(road)
    return tuple(joined)


def _corners(cells: tuple[Cell, ...]) -> tuple[Cell, ...]:
    triples = zip(cells, cells[1:], cells[2:], strict=False)
    bends = (b for a, b, c in triples if heading_towards(a, b) != heading_towards(b, c))
    return (cells[0], *bends, cells[-1])

"""The frames between two states: vehicles drive square by square, or glide when carried."""

from collections.abc import Iterable, Iterator

from humorcity.city.art import layout
from humorcity.city.art.layout import Spot
from humorcity.city.art.vehicles import Vehicle, spots
from humorcity.city.compass import Pose
from humorcity.city.rules.driving import DRIVES
from humorcity.city.state import State
from humorcity.core.events import Event

FRAMES_PER_SQUARE = 4
_FURTHEST_GLIDE = 5 * layout.SQUARE  # a tow across town is shown as a jump


def frames(before: State, after: State, events: Iterable[Event]) -> Iterator[dict[Vehicle, Spot]]:
    """Where everything is drawn in each frame, not counting the last."""
    start, end = spots(before), spots(after)
    routes = _routes(before, after, events)
    driving = {
        key: [start[key], *(_in_lane(after, pose) for pose in route)]
        for key, route in routes.items()
        if route and key in start
    }
    for key, path in driving.items():
        if _apart(path[-1], end[key]) <= 2 * layout.LANE + 1:
            path[-1] = end[key]
    yield from _tween(start, driving)
    reached = start | {key: path[-1] for key, path in driving.items()}
    parking = {
        key: [spot, _between(spot, end[key], 0.5), end[key]]
        for key, spot in reached.items()
        if key in end and 0 < _apart(spot, end[key]) < _FURTHEST_GLIDE
    }
    yield from _tween(reached, parking)


def _routes(before: State, after: State, events: Iterable[Event]) -> dict[Vehicle, list[Pose]]:
    routes: dict[Vehicle, list[Pose]] = {}
    driver = ("car", before.turn)
    for event in events:
        if "route" in event.facts:
            key = driver if event.kind is DRIVES else ("cruiser", event.facts["trap"])
            routes.setdefault(key, []).extend(event.facts["route"])
    if driver not in routes and after.drive and after.drive.pips:
        routes[driver] = list(after.drive.route)
    if before.drive and driver in routes:  # it had already driven up to a junction
        del routes[driver][: len(before.drive.route)]
    return routes


def _in_lane(s: State, pose: Pose) -> Spot:
    return layout.along(s.board.squares[pose[0]], pose[1]).to_the_right(layout.LANE)


def _apart(one: Spot, other: Spot) -> float:
    return max(abs(one.x - other.x), abs(one.y - other.y))


def _tween(
    still: dict[Vehicle, Spot], paths: dict[Vehicle, list[Spot]]
) -> Iterator[dict[Vehicle, Spot]]:
    legs = max((len(path) - 1 for path in paths.values()), default=0)
    for frame in range(1, legs * FRAMES_PER_SQUARE):
        leg, part = divmod(frame, FRAMES_PER_SQUARE)
        yield still | {
            key: _between(path[leg], path[leg + 1], part / FRAMES_PER_SQUARE)
            if leg + 1 < len(path)
            else path[-1]
            for key, path in paths.items()
        }


def _between(start: Spot, end: Spot, share: float) -> Spot:
    shortest_turn = (end.angle - start.angle + 180) % 360 - 180
    end = end._replace(angle=start.angle + shortest_turn)
    return Spot(*(a + (b - a) * share for a, b in zip(start, end, strict=True)))

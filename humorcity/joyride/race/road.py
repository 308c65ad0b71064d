"""Moving a car by one hex, and all that it finds there."""

from humorcity.joyride.hexes import Hex, Pose
from humorcity.joyride.race import gates, items, supply
from humorcity.joyride.state import State

_TOKENS = {
    supply.MINE: items.set_off_mine,
    supply.OIL_SLICK: items.slip,
    supply.FACE_DOWN: supply.pick_up,
}
TOKENS = tuple(_TOKENS)


def obstructed(s: State, at: Hex, pushed: int | None = None) -> bool:
    """If an obstacle stands here, its module begins to clear it."""
    if at in s.tokens:
        for module in s.modules:
            if s.tokens[at].kind in module.obstacles:
                module.on_obstacle_hit(s, at, pushed)
                return True
    return False


def move_car(s: State, seat: int, pose: Pose) -> None:
    """What it newly covers is resolved next, so of two cars the one moved last comes first."""
    car = s.cars[seat]
    before, car.pose = car.pose, pose
    s.add_travel(seat, pose)
    s.moved |= seat == s.turn
    new = pose.new_hex(before)
    s.then(_token, seat, new)
    if new in s.track.gates[car.passed]:
        s.then(gates.pass_gate, seat)
    kept = pose.back if new == pose.front else pose.front
    if kept in s.tokens and pose.heading == before.heading:
        for module in s.modules:
            if s.tokens[kept].kind in module.tokens:
                module.on_token_followed_onto(s, seat, kept)


def _token(s: State, seat: int, at: Hex) -> None:
    if at not in s.tokens:
        return
    kind = s.tokens[at].kind
    if kind in _TOKENS:
        _TOKENS[kind](s, seat, at)
    for module in s.modules:
        if kind in module.tokens:
            module.on_token_covered(s, seat, at, seat != s.turn)

"""Driving a move one hex at a time: walls, and the three collisions."""

from humorcity.core.events import Outcome
from humorcity.joyride.hexes import ABOUT, LEFT, RIGHT, Hex, Pose, beside
from humorcity.joyride.position import REVERSE
from humorcity.joyride.race.dashboard import jolt
from humorcity.joyride.race.road import move_car, obstructed
from humorcity.joyride.state import State

DRIVES = Outcome("race.drive", "drives", "{who} has {points:#space} to drive.")
BACKS = Outcome("race.reverse", "backs", "{who} has {points:#space} to drive backwards.")
CRASHES = Outcome(
    "race.crash", "crashes", "{who} crashes and stops: 1 damage, and a downshift at End."
)
PINS = Outcome("race.pinned", "pinned", "{who} hits {victim}, who has no room and takes 1 damage.")
REAR_ENDS = Outcome(
    "race.rear-end", "shunts", "{who} shunts {victim} from behind, and owes a downshift at End."
)
HEAD_ON = Outcome(
    "race.head-on",
    "hits",
    "{who} hits {victim} head-on and stops. Each takes 1 damage, and a downshift at End.",
)
SPINS = Outcome("race.side-on", "spins", "{who} hits {victim}'s {half}, and spins that car {way}.")


def drive(s: State, points: int) -> None:
    s.left = max(0, s.left + points)
    s.tell(BACKS if s.car.gear == REVERSE else DRIVES, points=s.left)
    _step(s)


def _step(s: State) -> None:
    if not s.left:
        return
    s.then(_step)
    pose = s.car.pose
    backwards = s.car.gear == REVERSE
    way = (pose.heading + ABOUT) % 6 if backwards else pose.heading
    ahead = beside(pose.back if backwards else pose.front, way)
    if ahead not in s.track.open:
        _crash(s, ahead)
    elif obstructed(s, ahead):
        return
    elif (victim := s.seat_at(ahead)) is not None:
        _collide(s, victim, ahead, way)
    else:
        _advance(s, way)


def _advance(s: State, way: int) -> None:
    s.left -= 1
    move_car(s, s.turn, s.car.pose.slid(way))


def _crash(s: State, into: Hex) -> None:
    s.left = 0
    jolt(s.car)
    s.tell_at(into, CRASHES)


def _pushed(pose: Pose, struck: Hex, way: int) -> Pose:
    angle = (way - pose.heading) % 6
    if angle in (0, ABOUT):
        return pose.slid(way)
    away = LEFT if angle < ABOUT else RIGHT
    return pose.about_back(away) if struck == pose.front else pose.about_front(-away)


def _collide(s: State, seat: int, struck: Hex, way: int) -> None:
    victim, name = s.cars[seat], s.names[seat]
    before, after = victim.pose, _pushed(victim.pose, struck, way)
    if not s.is_clear(after.new_hex(before)):
        victim.hits += 1
        s.tell_at(struck, PINS, victim=name)
        _crash(s, struck)
        return
    if obstructed(s, after.new_hex(before), seat):
        return
    head_on = way == (before.heading + ABOUT) % 6
    if way == before.heading:
        s.car.owes_downshift = True
        s.tell_at(struck, REAR_ENDS, victim=name)
    elif head_on:
        jolt(s.car)
        jolt(victim)
        s.tell_at(struck, HEAD_ON, victim=name)
    else:
        half = "front" if struck == before.front else "back"
        turned = "left" if (after.heading - before.heading) % 6 == LEFT else "right"
        s.tell_at(struck, SPINS, victim=name, half=half, way=turned)
    _advance(s, way)
    move_car(s, seat, after)
    if head_on:
        s.left = 0

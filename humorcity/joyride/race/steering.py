"""Steering: when it is allowed, the swing of the nose, and Hard Turn."""

from collections.abc import Iterator

from humorcity.core.events import Outcome
from humorcity.core.machine import Step
from humorcity.joyride.hexes import LEFT, RIGHT
from humorcity.joyride.hooks import Offer, Refusal
from humorcity.joyride.race.choices import carry_on, decide
from humorcity.joyride.race.dashboard import HARD_TURN
from humorcity.joyride.race.road import move_car, obstructed
from humorcity.joyride.state import State

STRAIGHT = "straight"
TURNS = {"left": LEFT, "right": RIGHT}
LOW_GEAR = 2  # and below

STEERS = Outcome("race.steer", "steers", "{who} steers {way}.")
BLOCKED = Outcome("race.steer", "blocked", "{who} can't steer {way}: a wall or a car is there.")
ONCE = Outcome("race.steer", "once", "Above gear 2, {who} may steer only once a turn.")
MOVED = Outcome("race.steer", "moved", "Above gear 2, {who} may steer only before moving.")
OILED = Outcome("race.oil", "no-steer", "{who} has oil on the tyres, and can't steer in this move.")
TURNS_HARD = Outcome("race.hard-turn", "used", "{who} uses Hard Turn to steer again.")


def ban(s: State, *, extra: bool = False) -> Outcome | None:
    """Why the move about to begin has no steer. An `extra` steer needs none of the turn's own."""
    if s.car.oiled:
        return OILED
    if extra or s.car.gear <= LOW_GEAR:
        return None
    if s.steered:
        return ONCE
    return MOVED if s.moved and s.rulings.high_gear_steer == "before-moving" else None


def ways(s: State, banned: Outcome | None) -> list[Offer | Refusal]:
    """The options that begin a move."""
    return [Offer(STRAIGHT, _begin, (None,)), *_turns(s, banned, _begin)]


def _turns(s: State, banned: Outcome | None, take: Step) -> Iterator[Offer | Refusal]:
    for way, turn in TURNS.items():
        if banned or not s.is_clear(s.car.pose.about_back(turn).front):
            yield Refusal(way, s.event(banned or BLOCKED, way=way))
        else:
            yield Offer(way, take, (way,))


def _begin(s: State, way: str | None) -> None:
    if s.car.oiled:
        s.car.oiled = False
        s.tell(OILED)
    if way:
        s.steered = True
        s.then(_offer_hard_turn)
        _steer(s, way)


def _steer(s: State, way: str) -> None:
    s.tell(STEERS, way=way)
    s.then(_swing, TURNS[way])
    obstructed(s, s.car.pose.about_back(TURNS[way]).front)


def _swing(s: State, turn: int) -> None:
    move_car(s, s.turn, s.car.pose.about_back(turn))


def _offer_hard_turn(s: State) -> None:
    if s.car.can_use(HARD_TURN):
        decide(s, HARD_TURN, [Offer(STRAIGHT, carry_on), *_turns(s, None, _turn_hard)])


def _turn_hard(s: State, way: str) -> None:
    s.car.spend(HARD_TURN)
    s.tell(TURNS_HARD)
    _steer(s, way)

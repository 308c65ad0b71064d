"""The order of a move once the car is at rest: traps passed, escape, then the square."""

from typing import Literal

from humorcity.city.rules import (
    cards,
    chase,
    hazards,
    highway,
    sickness,
    squares,
    stops,
    traps,
    turn,
)
from humorcity.city.state import State
from humorcity.core.events import END, FREE_ROLL, Outcome

Rest = Literal["landed", "jammed", "skidded"]

ROLLS_AFTER_JAM = Outcome(
    "trap.engage", "after-jam", "Jam or no jam, {who} rolls before the cruiser does.", FREE_ROLL
)
NO_STOPS = Outcome("chase.no-stops", "plain", "With the police behind, {who} ignores {what}.")

_IGNORED_IN_A_CHASE = frozenset(
    {"birds", "handgun", "knock-knock", "speed-trap", "engine", "custom"}
)


def resolve(s: State, rest: Rest) -> None:
    if s.car.sick:
        sickness.come_to_rest(s, jammed=rest == "jammed")
        return
    if s.car.pursuers:
        chase.extend_trails(s)
    if s.drive and s.drive.sped_past:
        s.then(_after_engagements, rest)
        for trap, left_at in reversed(s.drive.sped_past):
            s.then(traps.roll_engagement, trap, left_at)
    else:
        _after_engagements(s, rest)


def _after_engagements(s: State, rest: Rest) -> None:
    if s.car.pursuers:
        chase.check_escape(s)
    if rest == "landed":
        _play_square(s)
    elif rest == "jammed" and s.move.engaged:
        turn.conclude(s, ROLLS_AFTER_JAM)
    else:
        turn.finish(s, END)


def _play_square(s: State) -> None:
    square = s.car.at
    if not square.features:
        turn.plain_square(s)
        return
    if square.kind == "bridge":
        highway.land_on_bridge(s)
    if s.car.pursuers:
        _play_pursued(s)
    elif square.pothole:
        hazards.hit_pothole(s)
    elif square.sickness:
        sickness.land(s)
    else:
        play_feature(s)


def play_feature(s: State) -> None:
    match s.car.at.kind:
        case "atm" | "grocery" | "beverage" | "friend" | "gas":
            stops.land(s)
        case "wallet":
            stops.find_wallet(s)
        case "knock-knock":
            cards.draw(s)
        case "birds":
            hazards.land_under_birds(s)
        case "handgun":
            hazards.meet_handgun(s)
        case "speed-trap":
            traps.land_on_checkpoint(s)
        case "engine":
            highway.land_on_engine_trouble(s)
        case "custom" if card := s.car.at.card:
            squares.land(s, card)
        case _:
            turn.plain_square(s)


def _play_pursued(s: State) -> None:
    square = s.car.at
    if square.kind == "wallet" and s.rulings.pursued_wallet:
        stops.find_wallet(s)
        return
    if square.kind in _IGNORED_IN_A_CHASE or square.kind in stops.KINDS or square.kind == "wallet":
        s.tell(NO_STOPS, what=square.site.title)
    if square.kind == "gas":
        s.tell(stops.GAS_PURSUED)
    if square.sickness:
        s.tell(NO_STOPS, what="car sickness")
    if square.pothole:
        chase.hit_pothole(s)
    else:
        turn.plain_square(s)

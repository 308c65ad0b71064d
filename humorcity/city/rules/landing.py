"""The order of a move once the car is at rest: traps passed, escape, then the square."""

from typing import Literal

from humorcity.city.rules import (
    chase,
    highway,
    moments,
    sickness,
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


def resolve(s: State, rest: Rest) -> None:
    if s.car.sick and rest != "landed":
        sickness.come_to_rest(s, jammed=rest == "jammed")
    elif s.car.pursuers or s.move.sped_past:
        s.then(_after_the_police, rest)
        face_the_police(s)
    else:
        _after_the_police(s, rest)


def face_the_police(s: State) -> None:
    """Roll for each trap that was sped past, and then see whether the driver has got away."""
    if s.car.pursuers:
        chase.extend_trails(s)
    s.then(_check_escape)
    for trap, left_at in reversed(s.move.sped_past):
        s.then(traps.roll_engagement, trap, left_at)


def _check_escape(s: State) -> None:
    if s.car.pursuers:
        chase.check_escape(s)


def _after_the_police(s: State, rest: Rest) -> None:
    if rest == "landed":
        if s.new_rules is None:
            play_square(s)
        else:
            moments.reach(s, "land")
    elif rest == "jammed" and s.move.engaged:
        turn.conclude(s, ROLLS_AFTER_JAM)
    else:
        turn.finish(s, END)


def play_square(s: State) -> None:
    if s.car.sick:
        sickness.come_to_rest(s, jammed=False)
        return
    square = s.car.at
    if not square.features:
        turn.plain_square(s)
        return
    if square.kind == "bridge":
        highway.land_on_bridge(s)
    if s.car.pursuers:
        _play_pursued(s)
    elif square.play_overlay is not None:
        square.play_overlay(s)
    else:
        play_feature(s)


def play_feature(s: State) -> None:
    (s.car.at.play_feature or turn.plain_square)(s)


def _play_pursued(s: State) -> None:
    square = s.car.at
    if square.kind == "wallet" and s.rulings.pursued_wallet:
        stops.find_wallet(s)
        return
    if square.ignored_in_a_chase:
        s.tell(NO_STOPS, what=square.site.title)
    if square.kind == "gas":
        s.tell(stops.GAS_PURSUED)
    if square.sickness:
        s.tell(NO_STOPS, what="car sickness")
    if square.pothole:
        chase.hit_pothole(s)
    elif square.ignored_in_a_chase:
        turn.plain_square(s)
    else:
        play_feature(s)

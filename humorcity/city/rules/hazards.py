"""Hazards in town: potholes, birds and the man with the handgun."""

from __future__ import annotations

from typing import TYPE_CHECKING

from humorcity.city.rules import garages, landing, stops, turn
from humorcity.city.state import State
from humorcity.core.dice import DiceTable, Row
from humorcity.core.events import END, FREE_ROLL, JOKE, Outcome
from humorcity.core.prompts import Question

if TYPE_CHECKING:
    from humorcity.city.plan import Colour

SMOOTH = Outcome("pothole.smooth", "clear", "{who} rolls {roll} and misses the pothole.", FREE_ROLL)
SMOOTH_TO_STOP = Outcome("pothole.smooth", "stop", "{who} rolls {roll} and misses the pothole.")
BANG = Outcome("pothole.bang", "bang", "{who} rolls {roll} and hits the pothole. BANG!")
BANG_SLOWS = Outcome("pothole.bang", "slowed", "{slow} comes off {who}'s next roll.", JOKE)
BANG_ENDS = Outcome("pothole.bang", "slowed-end", "{slow} comes off {who}'s next roll.", END)
BANG_STANDS = Outcome("pothole.bang", "declined", "{slow} comes off {who}'s next roll.")
BANG_PARKING = Outcome(
    "pothole.bang", "parked", "{who} bumps into a space at {what}. Business can wait a turn.", END
)
BANG_AT_FRIEND = Outcome(
    "pothole.bang", "friend", "The friend has to wait until {who}'s next turn.", END
)
AXLE = Outcome("pothole.axle", "broken", "{who} rolls {roll} and breaks an axle.", END)
POTHOLE: DiceTable = DiceTable(
    "pothole",
    "Pothole",
    Row(1, 2, "smooth", "Smooth: play the rest of the square", SMOOTH),
    Row(
        3,
        4,
        "bang",
        "BANG: {bang_slow_down} off your next roll, or your stop waits a turn",
        BANG,
        JOKE,
    ),
    Row(5, 6, "axle", "Broken axle: off to a garage", AXLE),
)

BIRDS_MISS = Outcome("birds.miss", "miss", "{who} rolls {roll}: the birds miss.", FREE_ROLL)
SPLAT = Outcome("birds.splat", "splat", "{who} rolls {roll} and has a windshield to wash.", END)
BIRDS_HIT = Outcome("birds.hit", "hit", "{who} rolls {roll}: the birds score a direct hit.", JOKE)
BIRDS_TAKE = Outcome("birds.hit", "friend-lost", "The {colour} friend goes home to change.")
BIRDS: DiceTable = DiceTable(
    "birds",
    "Birds",
    Row(1, 3, "miss", "They miss", BIRDS_MISS),
    Row(4, 5, "splat", "Splat on the windshield", SPLAT),
    Row(6, 6, "hit", "A friend is hit, and leaves", BIRDS_HIT),
)

NOBODY_RUNS = Outcome("handgun.flee", "none", "{who} rolls {roll}: nobody runs off.", FREE_ROLL)
FRIENDS_RUN = Outcome(
    "handgun.flee", "panic", "{who} rolls {roll}, which scares off {count:#friend}.", FREE_ROLL
)
HANDGUN_TAKES = Outcome("handgun.flee", "friend-lost", "The {colour} friend runs for it.")
HANDGUN: DiceTable = DiceTable(
    "handgun",
    "The handgun",
    Row(1, 3, "nobody", "Nobody runs off", NOBODY_RUNS),
    Row(4, 6, "panic", "The roll minus {handgun_grace} friends run off", FRIENDS_RUN),
)


def hit_pothole(s: State) -> None:
    s.ask(s.turn, POTHOLE.question, _pothole_rolled)


def _pothole_rolled(s: State, roll: int) -> None:
    outcome, has_stop = s.look_up(POTHOLE, roll), s.car.at.feature is not None
    if outcome is SMOOTH and has_stop:
        s.tell(SMOOTH_TO_STOP, roll=roll)
        landing.play_feature(s)
    elif outcome is SMOOTH:
        turn.conclude(s, SMOOTH, roll=roll)
    else:
        s.tell(outcome, roll=roll)
        if outcome is AXLE:
            garages.break_axle(s)
        elif has_stop:
            stops.land(s, bang=True)
        else:
            slow_after_bang(s)


def slow_after_bang(s: State) -> None:
    slow = s.house.bang_slow_down
    s.car.slowed += slow
    turn.conclude(s, BANG_ENDS if s.rulings.bang == "end" else BANG_SLOWS, slow=slow)


def decline_after_bang(s: State) -> None:
    if s.rulings.bang_decline == "as-bang":
        slow_after_bang(s)
        return
    s.car.slowed += s.house.bang_slow_down
    s.tell(BANG_STANDS, slow=s.house.bang_slow_down)
    turn.conclude(s, stops.DECLINED, what=s.car.at.site.title)


def land_under_birds(s: State) -> None:
    s.ask(s.turn, BIRDS.question, _birds_rolled)


def _birds_rolled(s: State, roll: int) -> None:
    outcome = s.look_up(BIRDS, roll)
    s.tell(outcome, roll=roll)
    s.then(turn.finish, outcome.badge)
    if outcome is BIRDS_HIT:
        lose_friends(s, s.turn, 1, BIRDS_TAKE)


def meet_handgun(s: State) -> None:
    s.ask(s.turn, HANDGUN.question, _handgun_rolled)


def _handgun_rolled(s: State, roll: int) -> None:
    count = max(0, min(roll - s.house.handgun_grace, len(s.car.friends)))
    outcome = FRIENDS_RUN if count else NOBODY_RUNS
    s.tell(outcome, roll=roll, count=count)
    s.then(turn.finish, outcome.badge)
    lose_friends(s, s.turn, count, HANDGUN_TAKES)


def lose_friends(s: State, seat: int, count: int, outcome: Outcome) -> None:
    car, shotgun = s.cars[seat], (seat - 1) % len(s.cars)
    if count >= len(car.friends):
        for colour in car.friends:
            s.tell_of(seat, outcome, colour=colour)
        car.friends = ()
    elif count:
        s.ask(shotgun, Question("friend", car.friends), _friend_chosen, seat, count, outcome)


def _friend_chosen(s: State, colour: Colour, seat: int, count: int, outcome: Outcome) -> None:
    car = s.cars[seat]
    car.friends = tuple(friend for friend in car.friends if friend != colour)
    s.tell_of(seat, outcome, colour=colour)
    lose_friends(s, seat, count - 1, outcome)

"""Driving: the roll, and the move square by square until it stops."""

from humorcity.city.compass import Heading
from humorcity.city.rules import (
    cards,
    junctions,
    landing,
    sickness,
    stops,
    traffic,
    traps,
    turn,
)
from humorcity.city.square import Square
from humorcity.city.state import Drive, State
from humorcity.core.dice import one_die, two_dice
from humorcity.core.events import END, Outcome

MPH_PER_PIP = 10

ROLLS = Outcome("move.dice", "one-die", "{who} rolls {roll}.")
ROLLS_TWO = Outcome("move.dice", "two-dice", "{who} rolls {roll} with two dice.")
DRIVES = Outcome("move.speed", "drives", "{who} drives {squares:#square} at {speed} mph.")
SLOWED = Outcome("move.slowed", "slowed", "A slow-down takes {slowed} off, leaving {pips}.")
STALLED = Outcome(
    "move.slowed", "stalled", "A slow-down of {slowed} leaves nothing, so {who} stays put.", END
)
EXITS = Outcome("move.exit", "business", "{who} pulls out heading {way}: that is one pip.")
REJOINS = Outcome("move.exit", "roadside", "{who} pulls back onto the road: that is one pip.")
ON_DRIVEWAY = Outcome(
    "garage.short", "driveway", "{who} reaches the driveway, one pip from the street.", END
)
DOWN_DRIVEWAY = Outcome("garage.short", "past-driveway", "The driveway takes one of {who}'s pips.")

ONE_DIE, TWO_DICE = one_die("move"), two_dice("move")


def roll(s: State, cards_kept: bool = False) -> None:
    if s.car.cards and not cards_kept:
        cards.offer(s)
    else:
        s.ask(s.turn, TWO_DICE if s.car.at.highway else ONE_DIE, _rolled)


def _rolled(s: State, roll: int) -> None:
    car = s.car
    s.tell(ROLLS_TWO if car.at.highway else ROLLS, roll=roll)
    pips = roll - car.slowed
    if s.new_rules is not None and s.new_rules.read_speed:
        car.speed = max(pips, 0) * MPH_PER_PIP
    if car.slowed:
        s.tell(SLOWED if pips > 0 else STALLED, slowed=car.slowed, pips=pips)
        car.slowed = 0
        if pips <= 0:
            turn.end(s)
            return
    s.drive = Drive(car.at, pips, pips * MPH_PER_PIP, car.place)
    if car.place == "road":
        drive_on(s)
    else:
        _set_out(s)


def _set_out(s: State) -> None:
    car, drive = s.car, s.move
    if car.place == "garage-atm":
        car.place = "driveway"
        drive.pips -= 1
        if not drive.pips:
            turn.conclude(s, ON_DRIVEWAY)
            return
        s.tell(DOWN_DRIVEWAY)
    if car.place == "roadside":
        pull_out(s, car.heading)
    else:
        junctions.choose_facing(s, pull_out)


def pull_out(s: State, way: Heading) -> None:
    car, drive = s.car, s.move
    if refusal := traffic.refusal(s, car, car.at, way):
        traffic.jam(s, refusal, car.at)
        return
    s.tell(REJOINS if car.place == "roadside" else EXITS, way=way)
    car.place, car.heading, car.pulled_over = "road", way, False
    if not car.sick:
        car.opening = "roll"
    drive.pips -= 1
    drive.route = ((car.at.cell, way),)
    if not _held_up(s, car.at):
        drive_on(s)


def drive_on(s: State, chosen: Heading | None = None) -> None:
    """Spend the pips that are left, a square each. `chosen` is the driver's way for the first."""
    car, drive = s.car, s.move
    while drive.pips:
        if car.sick:
            if (way := sickness.way_to_town(car.at)) is None:
                break
        elif (way := chosen or junctions.choose_way(s)) is None:
            return
        ahead = car.at.links[way]
        if refusal := traffic.refusal(s, car, ahead, way):
            traffic.jam(s, refusal, ahead)
            return
        if car.at.trap is not None:
            traps.drive_off(s, car.at.trap)
        car.at, car.heading, car.may_u_turn, chosen = ahead, way, False, None
        drive.pips -= 1
        drive.route += ((ahead.cell, way),)
        if _held_up(s, ahead):
            return
    come_to_rest(s, drive)
    landing.resolve(s, "landed")


def _held_up(s: State, entered: Square) -> bool:
    """Play what acts on a passing car. True if that has taken over the move."""
    if entered.feature is None or s.car.sick:
        return False
    return (entered.enter is not None and entered.enter(s)) or stops.offer_to_stop_short(s)


def come_to_rest(s: State, drive: Drive) -> None:
    drive.pips = 0
    if drive.route:
        s.tell(DRIVES, squares=len(drive.route), speed=drive.speed, route=drive.route)

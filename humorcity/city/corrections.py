"""Correcting a car in mid-game, so that the engine can follow a real table."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from humorcity.city import narration
from humorcity.city.compass import OPPOSITE, Heading
from humorcity.city.position import Player
from humorcity.city.position_checks import player_faults
from humorcity.city.rules import chase, interruptions, traffic
from humorcity.city.setup import opening_for
from humorcity.city.square import Square
from humorcity.city.state import Car, State
from humorcity.core.events import Outcome
from humorcity.core.wording import listed

Changes = Mapping[str, Any]  # by the names of a Player's fields

# The table has the last word on the position, as it has on who starts where.
CORRECTED = Outcome("table.start", "corrected", "The table corrects {who}'s {what}.")

_CARRIED = ("cash", "friends", "groceries", "beverages", "slowed")


def _as_player(s: State, seat: int) -> Player:
    car = s.cars[seat]
    carried = {name: getattr(car, name) for name in _CARRIED}
    return Player(
        s.names[seat], car.at.cell, car.heading, car.place, sick=car.sick, owes=car.debt, **carried
    )


def corrected(s: State, seat: int, changes: Changes) -> Player:
    """The car as it would be. A new square brings a place and heading that suit it."""
    now = _as_player(s, seat)
    square = s.board.squares.get(changes.get("at", now.at))
    implied: dict[str, Any] = {}
    if square and square.cell != now.at:
        implied["place"] = "cottage" if square.kind == "finish" else "road"
        implied["sick"] = now.sick and square.highway and square.kind != "finish"
    if square and (implied or changes.get("place", now.place) != now.place):
        headings = square.headings()  # saved games rest on this, so a page names a better one
        implied["heading"] = now.heading if now.heading in headings else headings[0]
    return replace(now, **{**implied, **changes})


def highway_heading(square: Square, car: Car) -> Heading | None:
    """A car that is put on the highway faces the cottages, unless it was on its way back."""
    if square.highway and square.townward and square is not car.at:
        turned_back = car.at.highway and car.at.way_back(car.heading) != car.at.townward
        return square.townward if car.sick or turned_back else OPPOSITE[square.townward]
    return None


def _set_down_afresh(now: Player, then: Player) -> bool:
    return (now.at, now.place, now.sick, now.owes) != (then.at, then.place, then.sick, then.owes)


def faults(s: State, seat: int, then: Player) -> list[str]:
    """Every reason that the car can't be as corrected."""
    now, car, name = _as_player(s, seat), s.cars[seat], then.name
    afresh = _set_down_afresh(now, then)
    # The rules themselves may have left the car facing a way that no set-up could give it.
    heading = then.heading if then.heading != now.heading or then.at != now.at else None
    reasons = list(player_faults(s.board, replace(then, heading=heading, owes=0), new_game=False))
    if then.owes not in (0, now.owes):
        reasons.append("A correction can write a debt off, but not change it.")
    elif then.owes and afresh:
        reasons.append(f"{name} owes ${now.owes:,}, so stays put unless that is written off too.")
    square = s.board.squares.get(then.at) if then.at else None
    if square is None or (then.at, then.place) == (now.at, now.place):
        return reasons
    if then.place == "road" and (refusal := traffic.refusal(s, car, square, car.heading)):
        full = refusal is traffic.FULL
        reasons.append(
            "That square already holds two vehicles."
            if full
            else f"{name} would make a pair next to another pair."
        )
    if then.place == "inside" and square.business and square.full_with(s.parked_in(square)):
        reasons.append(f"There is no room for {name}: {square.site.title} is full.")
    return reasons


def make(s: State, seat: int, then: Player) -> None:
    assert s.prompt is not None
    now, car = _as_player(s, seat), s.cars[seat]
    steered = (car.heading, car.loaded)
    for name in (*_CARRIED, "heading"):
        setattr(car, name, getattr(then, name))
    if afresh := _set_down_afresh(now, then):
        _set_down(s, seat, then)
    if changed := [n for n in Player.__slots__ if getattr(now, n) != getattr(then, n)]:
        s.tell_of(seat, CORRECTED, what=listed([_in_words(s, name, now, then) for name in changed]))
    if seat == s.turn and afresh:
        interruptions.start_over(s)
    elif seat == s.turn and s.prompt.asks == "direction" and steered != (car.heading, car.loaded):
        interruptions.choose_way_again(s)
    else:
        interruptions.ask_again(s)


def _in_words(s: State, field: str, now: Player, then: Player) -> str:
    was, will_be = getattr(now, field), getattr(then, field)
    match field:
        case "cash" | "owes":
            return f"{'cash' if field == 'cash' else 'debt'} from ${was:,} to ${will_be:,}"
        case "slowed":
            return f"slow-down from {was} to {will_be}"
        case "heading":
            return f"heading to {will_be}"
        case "friends":
            return f"friends (now {listed(will_be) or 'none'})"
        case "at":
            return f"square (now {narration.square_in_words(s, s.board.squares[will_be])})"
        case "place":
            return f"place (now {narration.PLACES[will_be]})"
        case "sick":
            return f"health (now {'carsick' if will_be else 'well'})"
    return f"{field} (now {'aboard' if will_be else 'gone'})"


def _set_down(s: State, seat: int, then: Player) -> None:
    assert then.at is not None
    car, square = s.cars[seat], s.board.squares[then.at]
    car.leave_road(then.place, square)
    car.sick, car.owes, car.owes_table, car.towed_to = then.sick, 0, 0, None
    car.opening = opening_for(then, square)
    if not _still_chased(s, car):
        chase.set_free(s, seat)
    if then.place != "cottage":
        s.arrived = tuple(other for other in s.arrived if other != seat)
    elif seat not in s.arrived:
        s.arrived += (seat,)


def _still_chased(s: State, car: Car) -> bool:
    """Put the pursuers on the shortest drive to the car, if they all have one."""
    if not car.pursuers or car.sick or car.place not in ("road", "roadside"):
        return False
    return all(chase.take_shortest_drive(s, trap, car) for trap in car.pursuers)

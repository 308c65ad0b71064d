"""What the table calls out of turn: a cheat, a hint, a correction, or which joke was read."""

from typing import NamedTuple

from humorcity.city import corrections
from humorcity.city.corrections import Changes
from humorcity.city.rules import chase, helping, interruptions, jokes, traffic, turn
from humorcity.city.state import Car, State
from humorcity.core.errors import IllegalMove, suggest
from humorcity.core.events import Event, Outcome
from humorcity.core.prompts import Intervention

CHEATS = Outcome("table.cheat", "start", "{who} cheated, loses everything and goes back to START.")
QUEUES = Outcome("table.cheat", "queued", "START is taken, so {who} queues behind it.")


class Call(NamedTuple):
    kind: str  # cheat, helping, correct or joke
    subject: str  # a player's name, or the joke's id
    changes: Changes


def intervene(s: State, call: Call, as_logged: Intervention) -> tuple[Event, ...]:
    """Raises IllegalMove with every reason, and changes nothing, if the call can't be made."""
    if s.prompt is None:
        raise IllegalMove("The table can't call anything: the game is over.")
    if call.kind == "joke":
        return s.interrupt(as_logged, _note)
    if call.subject not in s.names:
        raise IllegalMove(f"No player is called {call.subject}. {suggest(call.subject, s.names)}")
    seat = s.names.index(call.subject)
    if call.kind == "cheat":
        _refuse(_against_cheat(s), "table.cheat")
        return s.interrupt(as_logged, _cheat, seat)
    if call.kind == "helping":
        _refuse(_against_helping(s, seat), "table.helping")
        return s.interrupt(as_logged, helping.call, seat)
    corrected = corrections.corrected(s, seat, call.changes)
    _refuse(corrections.faults(s, seat, corrected), None)
    return s.interrupt(as_logged, corrections.make, seat, corrected)


def _refuse(reasons: list[str], rule: str | None) -> None:
    if reasons:
        raise IllegalMove(" ".join(reasons), rule)


def _note(s: State) -> None:
    """Which joke was read matters to the log alone."""


def _against_cheat(s: State) -> list[str]:
    return [] if s.board.having("start") else ["This board has no START to send a cheat back to."]


def _against_helping(s: State, seat: int) -> list[str]:
    car, reasons = s.cars[seat], []
    if not jokes.is_open(s):
        reasons.append("A hint can only be called while a joke is open.")
    if seat == s.turn:
        reasons.append(f"{s.names[seat]} is the driver. Name the player who gave the hint.")
    elif car.cash < helping.due(s) and car.place != "cottage" and not s.board.atms:
        reasons.append(f"{s.names[seat]} can't pay, and this board has no ATM to raise it at.")
    return reasons


def _cheat(s: State, seat: int) -> None:
    chase.set_free(s, seat)
    taken = traffic.squares_in_use(s, s.cars[seat])
    queue = s.board.start_queue(len(taken) + 1)
    free = [spot for spot in queue if spot[0] not in taken and spot[0].kind != "finish"]
    square, heading = (free or queue)[0]
    s.cars[seat] = Car(square, heading, "road" if free else "roadside", cash=0)
    s.cars[seat].friends_needed = s.house.friends_needed
    s.car = s.cars[s.turn]
    s.arrived = tuple(other for other in s.arrived if other != seat)
    s.tell_of(seat, CHEATS)
    if queue[0][0] in taken:
        s.tell_of(seat, QUEUES)
    if seat == s.turn:
        s.drop_steps()
        turn.end(s)
    else:
        interruptions.ask_again(s)

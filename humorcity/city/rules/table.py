"""What the table calls out of turn: a cheat, a hint, gridlock, a correction, or the joke read."""

from typing import NamedTuple

from humorcity.city import corrections
from humorcity.city.corrections import Changes
from humorcity.city.rules import (
    chase,
    gridlock,
    helping,
    interruptions,
    jokes,
    moments,
    traffic,
    turn,
)
from humorcity.city.state import Car, State
from humorcity.core.errors import IllegalMove, suggest
from humorcity.core.events import Event, Outcome
from humorcity.core.prompts import Intervention

CHEATS = Outcome("table.cheat", "start", "{who} cheated, loses everything and goes back to START.")
QUEUES = Outcome("table.cheat", "queued", "START is taken, so {who} queues behind it.")
HANDED_OVER = Outcome("table.shotgun", "corrected", "The table corrects whose turn it is.")

# The prompts at which a turn can be broken off with nothing left half done.
_BETWEEN_MOVES = frozenset(
    {"move", "play-card", "joke", "challenge", "vote", "chase"}
    | {"withdraw", "stay", "price", "bill", "pick-up", "health"}
)


class Call(NamedTuple):
    kind: str  # cheat, helping, gridlock, correct, turn or joke
    subject: str  # a player's name, the joke's id, or for gridlock nothing
    changes: Changes


def intervene(s: State, call: Call, as_logged: Intervention) -> tuple[Event, ...]:
    """Raises IllegalMove with every reason, and changes nothing, if the call can't be made."""
    if s.prompt is None:
        raise IllegalMove("The table can't call anything: the game is over.")
    if call.kind == "joke":
        return s.intervene(as_logged, _note)
    if call.subject not in s.names and (call.subject or call.kind != "gridlock"):
        raise IllegalMove(f"No player is called {call.subject}. {suggest(call.subject, s.names)}")
    if call.kind == "gridlock":
        _refuse(gridlock.reasons_against(s), "traffic.gridlock")
        return s.intervene(as_logged, gridlock.call)
    seat = s.names.index(call.subject)
    if call.kind == "turn":
        _refuse(_against_handing_over(s, seat), None)
        return s.intervene(as_logged, _hand_over, seat)
    if call.kind == "cheat":
        _refuse(_against_cheat(s), "table.cheat")
        return s.intervene(as_logged, _cheat, seat)
    if call.kind == "helping":
        _refuse(_against_helping(s, seat), "table.helping")
        return s.intervene(as_logged, helping.call, seat)
    corrected = corrections.corrected(s, seat, call.changes)
    _refuse(corrections.faults(s, seat, corrected), None)
    return s.intervene(as_logged, corrections.make, seat, corrected)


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


def _against_handing_over(s: State, seat: int) -> list[str]:
    assert s.prompt is not None
    if s.cars[seat].place == "cottage":
        return [f"{s.names[seat]} has arrived, and takes no more turns."]
    rule = moments.being_played(s)
    offered = s.prompt.asks == "use-rule" and rule and rule.when in ("turn", "missed-joke")
    if s.drive is not None or not (offered or s.prompt.asks in _BETWEEN_MOVES):
        return ["Finish this move, or undo it, before the turn goes to somebody else."]
    return []


def _hand_over(s: State, seat: int) -> None:
    assert s.prompt is not None
    if s.prompt.asks == "pick-up":
        s.car.opening = "pick-up"  # the friend goes on waiting
    s.tell_of(seat, HANDED_OVER)
    s.drop_steps()
    s.turn, s.car, s.jokes = seat, s.cars[seat], 0
    turn.begin(s)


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

"""Events as a story tells them: each move has one badge, the one that stands."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from humorcity.core.events import JOKE, Badge, Event

_OPENS_A_MOVE = ("move.dice", "table.shotgun")
_READS_A_JOKE = "joke.ask"
_EMPTY_SQUARE = "turn.plain"


class Line(NamedTuple):
    event: Event
    badge: Badge | None
    rule: str  # its own, or that of a line folded into it


def told(events: Iterable[Event]) -> list[Line]:
    return [line for move in _moves(events) for line in _lines(move)]


def _moves(events: Iterable[Event]) -> Iterator[list[Event]]:
    """A move runs from a roll to the next roll or turn. The answer to a joke is one of its own."""
    move: list[Event] = []
    for event in events:
        if move and (event.rule in _OPENS_A_MOVE or move[-1].rule == _READS_A_JOKE):
            yield move
            move = []
        move.append(event)
    yield move


def _lines(move: Sequence[Event]) -> Iterator[Line]:
    final = next((event for event in reversed(move) if event.badge), None)
    folded: Event | None = None
    for event in move:
        if event.rule == _EMPTY_SQUARE and event.badge == JOKE and event is not move[-1]:
            folded = event
        elif folded and folded is final:
            yield Line(event, folded.badge, folded.rule)
            folded = None
        else:
            yield Line(event, event.badge if event is final else None, event.rule)

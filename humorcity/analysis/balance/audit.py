"""Finds the moves that a ruling decided, by playing each again under the other reading."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Any, cast

from humorcity.analysis.balance.watching import Watched
from humorcity.city.rulings import Rulings
from humorcity.city.state import State
from humorcity.core.prompts import Move

Readings = Mapping[str, Sequence[Any]]  # for each field of Rulings, the default first


def _counting_jokes(rulings: Rulings) -> Rulings:
    """The engine counts a turn's jokes only under a limit, and the other reading needs them."""
    unlimited = rulings.jokes_per_turn == "unlimited"
    return replace(rulings, jokes_per_turn=sys.maxsize) if unlimited else rulings


def other_reading(rulings: Rulings, switch: str, readings: Readings) -> Any:
    return next(value for value in readings[switch] if value != getattr(rulings, switch))


def decisions(start: State, moves: Sequence[Move], readings: Readings) -> Iterator[tuple[str, int]]:
    """Each switch that decided something, and the moves played by then.

    It did if the other reading asks another question, or ends the turn in another position.
    """
    # What the table calls under one reading may not be open to it under the other.
    moves = list(takewhile(lambda move: not isinstance(move, dict), moves))
    others = {
        switch: _counting_jokes(
            replace(start.rulings, **{switch: other_reading(start.rulings, switch, readings)})
        )
        for switch in readings
    }
    s = start.copy()
    s.rulings = _counting_jokes(start.rulings)
    # Games that have parted from this one, and at which move. They may yet rejoin it this turn.
    apart: dict[str, tuple[State, int]] = {}
    for played, (move, consulted) in enumerate(_consulting(s.copy(), moves), start=1):
        for switch in consulted:
            if switch not in apart:
                apart[switch] = s.copy(), played
                apart[switch][0].rulings = others[switch]
        turn = s.turn
        s.apply(move)
        if not apart:
            continue
        question, turn_goes_on = _question(s), s.turn == turn and played < len(moves)
        for switch, (twin, parted) in list(apart.items()):
            twin.apply(move)
            asks_the_same = _question(twin) == question
            if asks_the_same and twin.key() == s.key():
                del apart[switch]
            elif not (asks_the_same and turn_goes_on):
                del apart[switch]
                yield switch, parted


def _consulting(s: State, moves: Sequence[Move]) -> Iterator[tuple[Move, set[str]]]:
    """Each move, with the switches that the rules look at as it is played."""
    consulted: set[str] = set()
    s.rulings = cast(Rulings, Watched(s.rulings, consulted))
    for move in moves:
        consulted.clear()
        s.apply(move)
        yield move, consulted


def _question(s: State) -> object:
    return s.prompt and (s.prompt.who, s.prompt.asks, s.prompt.options)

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
    consulted: set[str] = set()
    usual = _counting_jokes(start.rulings)
    s, behind = start.copy(), start.copy()  # `s` plays each move first
    s.rulings, behind.rulings = cast(Rulings, Watched(usual, consulted)), usual
    # Games that have parted from this one, and at which move. They may yet rejoin it this turn.
    apart: dict[str, tuple[State, int]] = {}
    for played, move in enumerate(moves, start=1):
        consulted.clear()
        s.apply(move)
        turn_goes_on = s.turn == behind.turn and played < len(moves)
        parting = consulted - apart.keys() if consulted else consulted
        # Most twins rejoin at once, and can then be the one behind, so that nothing is copied.
        for count, switch in enumerate(parting, start=1):
            twin = behind if count == len(parting) else behind.copy()
            twin.rulings, apart[switch] = others[switch], (twin, played)
        if not parting:
            behind.apply(move)
        if not apart:
            continue
        question, key, caught_up = _question(s), None, None if parting else behind
        for switch, (twin, parted) in list(apart.items()):
            twin.apply(move)
            asks_the_same = _question(twin) == question
            if asks_the_same and twin.key() == (key := key or s.key()):
                caught_up = apart.pop(switch)[0]
            elif not (asks_the_same and turn_goes_on):
                del apart[switch]
                yield switch, parted
        behind = caught_up or s.copy()
        behind.rulings = usual


def _question(s: State) -> object:
    return s.prompt and (s.prompt.who, s.prompt.asks, s.prompt.options)

"""Which rulings and house rules could have changed a game, and which moves they decided.

A rule that the engine never read can't have mattered, so the reads are recorded.
"""

import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields, replace
from itertools import takewhile
from typing import Any, cast

from humorcity.city.house import HouseRules
from humorcity.city.house_catalogue import TABLES, faces_of
from humorcity.city.rulings import Rulings
from humorcity.city.state import State
from humorcity.city.strategy.errands import planning_rules
from humorcity.core.prompts import Move

Readings = Mapping[str, Sequence[object]]  # for each field of Rulings, the default first


class ReadRecorder:
    """Stands in for the rulings or the house rules, and adds each name that is read to a set."""

    def __init__(self, rules: object, consulted: set[str]) -> None:
        self._rules, self._consulted = rules, consulted

    def __getattr__(self, name: str) -> object:
        self._consulted.add(name)
        return getattr(self._rules, name)

    def __eq__(self, other: object) -> bool:
        return other == self._rules  # so that the bots' cached plans are found

    def __hash__(self) -> int:
        return hash(self._rules)


def record_reads(s: State) -> set[str]:
    """A set that gains each field of the rules that this state or its copies go on to read."""
    consulted: set[str] = set()
    s.rulings = cast(Rulings, ReadRecorder(s.rulings, consulted))
    s.house = cast(HouseRules, ReadRecorder(s.house, consulted))
    return consulted


def rules_that_differ(a: State, b: State) -> frozenset[str] | None:
    """The fields that differ, and the ids of the rules whose dice tables do.

    A game from `a` that used none of them goes the same from `b`. None if any game may differ.
    """
    changed = {
        field.name
        for ours, theirs in ((a.rulings, b.rulings), (a.house, b.house))
        for field in fields(ours)
        if getattr(ours, field.name) != getattr(theirs, field.name)
    }
    bots_differ = planning_rules(a.rulings, a.house) != planning_rules(b.rulings, b.house)
    if bots_differ or (a.key(), a.prompt) != (b.key(), b.prompt):
        return None
    tables = (t for name, t in TABLES.items() if faces_of(a.house, name) != faces_of(b.house, name))
    return frozenset(changed - {"tables"}).union(*(table.rules for table in tables))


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
    s.rulings, behind.rulings = cast(Rulings, ReadRecorder(usual, consulted)), usual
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

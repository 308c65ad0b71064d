"""Notes which rulings and house rules a game looks at. The others can't have touched it."""

from dataclasses import fields as dataclass_fields
from typing import Any

from humorcity.city.house_catalogue import TABLES, faces_of
from humorcity.city.state import State
from humorcity.city.strategy.errands import planning_rules


class Watched:
    """Stands in for the rulings or the house rules, and adds each name that is read to a set."""

    def __init__(self, rules: object, consulted: set[str]) -> None:
        self._rules, self._consulted = rules, consulted

    def __getattr__(self, name: str) -> Any:
        self._consulted.add(name)
        return getattr(self._rules, name)

    def __eq__(self, other: object) -> bool:
        return other == self._rules  # so that the bots find the plans that they have made

    def __hash__(self) -> int:
        return hash(self._rules)


def watch(s: State) -> set[str]:
    """From now on, the set holds the fields of both that this state and its copies read."""
    consulted: set[str] = set()
    rulings: Any = Watched(s.rulings, consulted)
    house: Any = Watched(s.house, consulted)
    s.rulings, s.house = rulings, house
    return consulted


def signs_of_change(a: State, b: State) -> frozenset[str] | None:
    """A game from `a` goes the same from `b` unless it reads one of these fields or cites one of
    these rules. None if any game may differ."""
    fields = {
        field.name
        for ours, theirs in ((a.rulings, b.rulings), (a.house, b.house))
        for field in dataclass_fields(ours)
        if getattr(ours, field.name) != getattr(theirs, field.name)
    }
    bots_differ = planning_rules(a.rulings, a.house) != planning_rules(b.rulings, b.house)
    if bots_differ or (a.key(), a.prompt) != (b.key(), b.prompt):
        return None
    tables = (t for name, t in TABLES.items() if faces_of(a.house, name) != faces_of(b.house, name))
    return frozenset(fields - {"tables"}).union(*(table.rules for table in tables))

"""The rules that the page being drawn plays by, so that no line of it states any others."""

from collections.abc import Callable, Sequence
from contextvars import ContextVar
from typing import Any, NamedTuple

from humorcity.core.events import Event
from humorcity.teaching.rulebook import Rule, rule_called


class InForce(NamedTuple):
    house: Any = None  # the game's house rules, if it has any
    query: str = ""  # that carries them to another page
    at_work: Callable[[Event], Sequence[str]] = lambda _: ()  # the house rules behind an event

    def rule(self, rule_id: str) -> Rule:
        return rule_called(rule_id, self.house) if self.house else rule_called(rule_id)


PRINTED = InForce()
in_force: ContextVar[InForce] = ContextVar("in_force", default=PRINTED)

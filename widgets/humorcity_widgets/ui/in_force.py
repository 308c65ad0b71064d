"""The rules that the page being drawn plays by, so that no line of it states any others."""

from collections.abc import Callable, Sequence
from contextvars import ContextVar
from typing import NamedTuple

from humorcity.core.events import Event
from humorcity.games import AnyEdition
from humorcity.teaching.rulebook import Rule, rule_called


class InForce(NamedTuple):
    edition: AnyEdition | None = None  # None for the usual rules of either game
    query: str = ""  # that carries them to another page
    at_work: Callable[[Event], Sequence[str]] = lambda _: ()  # the house rules behind an event

    def rule(self, rule_id: str) -> Rule:
        return rule_called(rule_id, self.edition)


PRINTED = InForce()
in_force: ContextVar[InForce] = ContextVar("in_force", default=PRINTED)

"""Which clauses of the rules explain a result."""

from functools import cache
from typing import NamedTuple

from humorcity.core.errors import InvalidInput, Problem, suggest
from humorcity.teaching.rulebook import Clause, game_with, read_data, rulebook

# A few words from a clause of the same rule, or {another rule: a few words from its clause}.
Quotation = str | dict[str, str]


class Reason(NamedTuple):
    rule: str
    clauses: tuple[Clause, ...]


def reason(cited: str) -> Reason:
    """For `rule` or `rule:outcome`. It is the whole rule unless data/clauses.yaml narrows it.

    >>> reason("move.forty:no-way-on").clauses[0].text[:25]
    'You may turn at any speed'
    """
    name = cited.partition(":")[0]
    whole = _clauses(name)
    quoted = quotations().get(cited, [])
    return Reason(name, tuple(_quoted(name, quotation) for quotation in quoted) or whole)


@cache
def quotations() -> dict[str, list[Quotation]]:
    return dict(read_data("clauses.yaml"))


def _clauses(name: str) -> tuple[Clause, ...]:
    rules = rulebook(game_with(name)).rules
    if name not in rules:
        raise InvalidInput([Problem(f"There is no rule '{name}'. {suggest(name, rules)}")])
    return rules[name].clauses


def _quoted(own_rule: str, quotation: Quotation) -> Clause:
    ((name, words),) = ({own_rule: quotation} if isinstance(quotation, str) else quotation).items()
    found = [clause for clause in _clauses(name) if words in clause.text]
    if len(found) != 1:
        problem = f"'{words}' must be in one clause of {name}, but is in {len(found)}."
        raise InvalidInput([Problem(problem)])
    return found[0]

"""Which clauses of the rules explain a result."""

from functools import cache
from typing import NamedTuple

from humorcity.core.errors import InvalidInput, Problem, suggest
from humorcity.games import AnyEdition
from humorcity.teaching.rulebook import Clause, game_with, is_new, read_data, rule_called, rulebook

# A few words from a clause of the same rule, or {another rule: a few words from its clause}.
Quotation = str | dict[str, str]


class Reason(NamedTuple):
    rule: str
    clauses: tuple[Clause, ...]


def reason(cited: str, edition: AnyEdition | None = None) -> Reason:
    """For `rule` or `rule:outcome`. It is the whole rule unless data/clauses.yaml narrows it.

    >>> reason("move.forty:no-way-on").clauses[0].text[:25]
    'You may turn at any speed'
    """
    name = cited.partition(":")[0]
    if edition and is_new(name):
        return Reason(name, _clauses(name, edition))
    whole = _clauses(name)
    quoted = quotations().get(cited, [])
    usual = tuple(_quoted(name, quotation) for quotation in quoted) or whole
    if edition is None:
        return Reason(name, usual)
    # A rule that the edition words otherwise is given whole, as any clause of it may now decide.
    sources = dict.fromkeys([name, *(next(iter(it)) for it in quoted if isinstance(it, dict))])
    clauses: list[Clause] = []
    for source in sources:
        was, now = _clauses(source), rule_called(source, edition).clauses
        notices = tuple(clause for clause in now if clause.see)
        reworded = now != was + notices
        clauses += now if reworded else [*(clause for clause in usual if clause in was), *notices]
    return Reason(name, usual if set(clauses) == set(usual) else tuple(clauses))


@cache
def quotations() -> dict[str, list[Quotation]]:
    return dict(read_data("clauses.yaml"))


def _clauses(name: str, edition: AnyEdition | None = None) -> tuple[Clause, ...]:
    rules = rulebook(edition or game_with(name)).rules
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

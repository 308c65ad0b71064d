"""Reads the names of rules, such as `chase.catch`, and says which outcomes count as each."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from importlib import import_module
from pkgutil import walk_packages
from typing import NamedTuple

from humorcity.core.errors import InvalidInput, Problem, suggest
from humorcity.core.events import Outcome
from humorcity.drawing.tables import brief
from humorcity.games.city import CITY

CITY_RULES = CITY.rules
# These cite a rule only to say that it did not come about. They count when they are named.
NEAR_MISSES = {
    "chase.catch": ("level",),
    "chase.escape": ("not-yet",),
    "chase.join": ("full",),
    "fine.escort": ("waits",),
    "pullover.shift": ("no-clear-place",),
    "trap.speeding": ("within-limit",),
    "race.downshift": ("none",),
    "race.items": ("no-slot", "none-left"),
    "race.lock": ("none",),
    "race.roll": ("no-dice",),
    "race.shift": ("stays",),
}


class NamedRule(NamedTuple):
    """`RULE` or `RULE:OUTCOME`, and the outcomes that count as it."""

    name: str
    outcomes: frozenset[Outcome]


@cache
def outcomes_by_rule(package: str = CITY_RULES) -> Mapping[str, tuple[Outcome, ...]]:
    """Every outcome that the modules in a game's package of rules declare."""
    found: dict[str, dict[Outcome, None]] = {}
    for module in walk_packages(import_module(package).__path__, f"{package}."):
        names = vars(import_module(module.name))
        for outcome in _outcomes_in([v for name, v in names.items() if name != "__builtins__"]):
            found.setdefault(outcome.rule, {})[outcome] = None
    return {rule: tuple(outcomes) for rule, outcomes in found.items()}


def _outcomes_in(value: object) -> Iterator[Outcome]:
    if isinstance(value, Outcome):
        yield value
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _outcomes_in(item)


def listed_names(names: object) -> list[str]:
    listed = list(names) if isinstance(names, Iterable) and not isinstance(names, str) else [names]
    if not all(isinstance(name, str) for name in listed):
        reason = f'Name rules by their ids, such as ["chase.catch"], not {brief(repr(names))}.'
        raise InvalidInput([Problem(reason)])
    return list(map(str, listed))


def read_rules(names: str | Iterable[str], package: str = CITY_RULES) -> list[NamedRule]:
    """Names may also be parted by commas, plus signs or spaces."""
    text = " ".join(listed_names(names))
    words = text.lower().replace(",", " ").replace("+", " ").replace("_", "-").split()
    known = outcomes_by_rule(package)
    problems = [] if words else [Problem(f"Name at least one rule, such as {next(iter(known))}.")]
    wanted = []
    for word in dict.fromkeys(words):
        rule, _, result = word.partition(":")
        outcomes = known.get(rule, ())
        misses = NEAR_MISSES.get(rule, ())
        counted = {o for o in outcomes if (o.name == result if result else o.name not in misses)}
        if not outcomes:
            problems.append(Problem(f"There is no rule '{rule}'. {suggest(rule, sorted(known))}"))
        elif not counted:
            hint = suggest(result, dict.fromkeys(outcome.name for outcome in outcomes))
            problems.append(Problem(f"The rule {rule} has no result '{result}'. {hint}"))
        wanted.append(NamedRule(word, frozenset(counted)))
    if problems:
        raise InvalidInput(problems)
    return wanted

"""Reads the names of rules, such as `chase.catch`, and says which outcomes count as each."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from importlib import import_module
from pkgutil import walk_packages
from typing import NamedTuple

from humorcity.city.new_rules import NewRule
from humorcity.city.rules_in_play import ACTS
from humorcity.city.state import State
from humorcity.core.errors import InvalidInput, Problem, suggest
from humorcity.core.events import Event, Outcome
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
_NEW_RULE_MISSES = ("passed",)
# The outcomes that an effect of each kind tells when it changes something.
_EFFECT_OUTCOMES = {
    "take": "hand-over",
    "give": "hand-over",
    "lose-friends": "friend-lost",
    "clear chase": "chase-off",
    "clear slow-downs": "up-to-speed",
}

Cited = tuple[str, str]  # a rule's id, and the name of one of its outcomes


def cited_by(event: Event) -> Cited:
    return event.kind.rule, event.kind.name


class NamedRule(NamedTuple):
    """`RULE` or `RULE:OUTCOME`, and the outcomes that count as it."""

    name: str
    outcomes: frozenset[Cited]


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


def outcome_names(
    package: str = CITY_RULES, new_rules: Iterable[NewRule] = ()
) -> dict[str, tuple[str, ...]]:
    """By rule: those of the game's package, and then the new ones."""
    printed = outcomes_by_rule(package).items()
    return {
        **{rule: tuple(dict.fromkeys(o.name for o in outcomes)) for rule, outcomes in printed},
        **{rule.rule_id: tuple(dict.fromkeys(_outcomes_of(rule))) for rule in new_rules},
    }


def _outcomes_of(rule: NewRule) -> Iterator[str]:
    yield ACTS
    if rule.optional:
        yield "passed"
    if rule.table:
        yield "rolled"
    for effect in rule.all_effects:
        kind = f"clear {effect.what}" if effect.kind == "clear" else effect.kind
        yield _EFFECT_OUTCOMES.get(kind, kind)
        if kind in ("pay", "take", "give"):
            yield "short"
        if kind not in ("gain", "slow"):
            yield "no-change"
        if effect.who in ("target", "others"):
            yield "no-target" if effect.who == "target" else "out-of-reach"
    yield from filter(None, map(rule.ending, rule.table or [None]))
    if rule.when == "turn" and rule.instead:
        yield "set-aside"


def new_rules_of(s: object) -> tuple[NewRule, ...]:
    """Those in play in the state of either game."""
    return s.new_rules.rules if isinstance(s, State) and s.new_rules else ()


def listed_names(names: object) -> list[str]:
    listed = list(names) if isinstance(names, Iterable) and not isinstance(names, str) else [names]
    if not all(isinstance(name, str) for name in listed):
        reason = f'Name rules by their ids, such as ["chase.catch"], not {brief(repr(names))}.'
        raise InvalidInput([Problem(reason)])
    return list(map(str, listed))


def read_rules(
    names: str | Iterable[str], package: str = CITY_RULES, new_rules: Iterable[NewRule] = ()
) -> list[NamedRule]:
    """Names may also be parted by commas, plus signs or spaces."""
    text = " ".join(listed_names(names))
    words = text.lower().replace(",", " ").replace("+", " ").replace("_", "-").split()
    known = outcome_names(package, new_rules)
    problems = [] if words else [Problem(f"Name at least one rule, such as {next(iter(known))}.")]
    wanted = []
    for word in dict.fromkeys(words):
        rule, _, result = word.partition(":")
        outcomes = known.get(rule, ())
        misses = NEAR_MISSES.get(rule, _NEW_RULE_MISSES if outcomes[:1] == (ACTS,) else ())
        counted = {(rule, o) for o in outcomes if (o == result if result else o not in misses)}
        if not outcomes:
            meant = f"house.{rule}" if f"house.{rule}" in known else rule
            problems.append(Problem(f"There is no rule '{rule}'. {suggest(meant, sorted(known))}"))
        elif not counted:
            hint = suggest(result, outcomes)
            problems.append(Problem(f"The rule {rule} has no result '{result}'. {hint}"))
        wanted.append(NamedRule(word, frozenset(counted)))
    if problems:
        raise InvalidInput(problems)
    return wanted

"""A small scenario for each rule, and the same scenario under another reading of a switch.

The examples are the scenario files in data/examples. The first id under `expect.rules` says
which rule one is for. A rule's first example is its main one; any others show its switches.
"""

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from humorcity.core.errors import InvalidInput, Problem, suggest
from humorcity.core.prompts import Move
from humorcity.files.boards import DATA
from humorcity.files.document import Document
from humorcity.files.rulings import RulingsSchema
from humorcity.files.schema import validate
from humorcity.scenario import Scenario, load_scenarios
from humorcity.teaching.rulebook import SwitchValue, rulebook

FOLDER = DATA / "examples"


@dataclass(frozen=True, slots=True)
class Example:
    scenario: Scenario
    caption: str


def example(rule_id: str, switch: str | None = None) -> Example:
    """The rule's main example, or the one whose moves tell the readings of `switch` apart.

    >>> example("move.forty").scenario.moves
    (5,)
    """
    found = examples(rule_id)
    if switch is None and found:
        return found[0]
    # Last first: a later example is there because the main one shows the switch less well.
    for candidate in reversed(found):
        if switch and _readings_differ(candidate, switch):
            return candidate
    lacking = f"'{rule_id}' has no example" + (f" that shows '{switch}'." if switch else ".")
    raise InvalidInput([Problem(lacking)])


@cache
def examples(rule_id: str) -> tuple[Example, ...]:
    """All of a rule's examples, which may be none. Only files that mention it are loaded."""
    if rule_id not in (rules := rulebook().rules):
        raise InvalidInput([Problem(f"There is no rule '{rule_id}'. {suggest(rule_id, rules)}")])
    return tuple(
        Example(scenario, scenario.title)
        for file in sorted(FOLDER.glob("*.yaml"))
        if rule_id.encode() in file.read_bytes()
        for scenario in _load(file)
        if scenario.expect["rules"][0].partition(":")[0] == rule_id
    )


def with_reading(example: Example, switch: str, value: SwitchValue) -> Scenario:
    """The example under this reading, up to the first move that would answer another prompt."""
    original = example.scenario
    rulings = validate(RulingsSchema, Document({switch: value})).given()
    position = replace(original.position, rulings=replace(original.position.rulings, **rulings))
    if position == original.position:
        return original
    changed = replace(original, position=position, expect={})
    return replace(changed, moves=_moves_in_common(original, changed))


@cache
def _load(file: Path) -> list[Scenario]:
    return load_scenarios(file)


def _moves_in_common(original: Scenario, changed: Scenario) -> tuple[Move, ...]:
    one, other = original.opening(), changed.opening()
    for played, move in enumerate(original.moves):
        was, now = one.prompt, other.prompt
        if not (was and now and (was.who, was.asks) == (now.who, now.asks)):
            return original.moves[:played]
        if move in was.options and move not in now.options:  # a table call is in neither
            return original.moves[:played]
        one.apply(move)
        other.apply(move)
    return original.moves


def _readings_differ(example: Example, switch: str) -> bool:
    if switch not in (switches := rulebook().switches):
        problem = Problem(f"There is no switch '{switch}'. {suggest(switch, switches)}")
        raise InvalidInput([problem])
    default, other = (
        with_reading(example, switch, reading.value).game().report()
        for reading in switches[switch].readings
    )
    return default != other

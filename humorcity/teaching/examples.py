"""A small scenario for each rule, and the same scenario under another reading of a switch.

The examples are the scenario files in a game's folder. The first id under `expect.rules` says
which rule one is for. A rule's first example is its main one; any others show its switches.
"""

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, Generic

from humorcity.core.errors import InvalidInput, Problem, suggest
from humorcity.core.prompts import Move
from humorcity.files.bundled import DATA
from humorcity.files.document import Document
from humorcity.files.schema import validate
from humorcity.games import AnyScenario, city, joyride
from humorcity.games.city import Scenario
from humorcity.games.joyride import RaceScenario
from humorcity.games.names import GameName
from humorcity.games.spec import GameSpec
from humorcity.teaching.replay import S, same_prompt
from humorcity.teaching.rulebook import SwitchValue, rulebook


@dataclass(frozen=True, slots=True)
class Example(Generic[S]):
    scenario: S
    caption: str

    @property
    def rule(self) -> str:
        """The one that it is there to show, if it still does."""
        return str(self.scenario.expect.get("rules", [""])[0].partition(":")[0])


AnyExample = Example[Scenario] | Example[RaceScenario]


class Examples(Generic[S]):
    def __init__(self, spec: GameSpec[Any, S]) -> None:
        self.game: GameName = spec.name
        self.folder = DATA / f"{spec.folder}examples"
        self._spec: GameSpec[Any, S] = spec
        self._found: dict[str, tuple[Example[S], ...]] = {}
        self._files: dict[Path, list[S]] = {}

    def example(self, rule_id: str, switch: str | None = None) -> Example[S]:
        """The rule's main example, or the one whose moves tell the readings of `switch` apart.

        >>> example("move.forty").scenario.moves
        (5,)
        """
        found = self.examples(rule_id)
        if switch is None and found:
            return found[0]
        # Last first: a later example is there because the main one shows the switch less well.
        for candidate in reversed(found):
            if switch and self._readings_differ(candidate, switch):
                return candidate
        lacking = f"'{rule_id}' has no example" + (f" that shows '{switch}'." if switch else ".")
        raise InvalidInput([Problem(lacking)])

    def examples(self, rule_id: str) -> tuple[Example[S], ...]:
        """All of a rule's examples, which may be none. Only files that mention it are loaded."""
        if rule_id not in (rules := rulebook(self.game).rules):
            reason = f"There is no rule '{rule_id}'. {suggest(rule_id, rules)}"
            raise InvalidInput([Problem(reason)])
        if rule_id not in self._found:
            self._found[rule_id] = tuple(
                Example(found, found.title)
                for file in sorted(self.folder.glob("*.yaml"))
                if rule_id.encode() in file.read_bytes()
                for found in self._load(file)
                if found.expect["rules"][0].partition(":")[0] == rule_id
            )
        return self._found[rule_id]

    def with_reading(self, example: Example[S], switch: str, value: SwitchValue) -> S:
        """The example under this reading, up to the first move that would answer another prompt."""
        original = example.scenario
        given = validate(self._spec.rulings_schema, Document({switch: value})).given()
        if (changed := original.with_rulings(**given)) == original:
            return original
        changed = replace(changed, expect={})
        return replace(changed, moves=_moves_in_common(original, changed))

    def _load(self, file: Path) -> list[S]:
        if file not in self._files:
            self._files[file] = self._spec.load_scenarios(file)
        return self._files[file]

    def _readings_differ(self, example: Example[S], switch: str) -> bool:
        if switch not in (switches := rulebook(self.game).switches):
            problem = Problem(f"There is no switch '{switch}'. {suggest(switch, switches)}")
            raise InvalidInput([problem])
        default, *others = (
            self.with_reading(example, switch, reading.value).game().report()
            for reading in switches[switch].readings
        )
        return default not in others


def _moves_in_common(original: AnyScenario, changed: AnyScenario) -> tuple[Move, ...]:
    one, other = original.opening(), changed.opening()
    for played, move in enumerate(original.moves):
        was, now = one.prompt, other.prompt
        if not (was and now and same_prompt(was, now)):
            return original.moves[:played]
        if move in was.options and move not in now.options:  # a table call is in neither
            return original.moves[:played]
        one.apply(move)
        other.apply(move)
    return original.moves


@cache
def examples_of(spec: GameSpec[Any, S]) -> Examples[S]:
    return Examples(spec)


CITY, JOYRIDE = examples_of(city.CITY), examples_of(joyride.JOYRIDE)
FOLDER = CITY.folder
example, examples, with_reading = CITY.example, CITY.examples, CITY.with_reading

"""What is the same in every game's steps, as files write them."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Annotated, Any, Generic, TypeVar

from pydantic import BeforeValidator

from humorcity.core.errors import InvalidInput, Problem, suggest
from humorcity.files.schema import Count, Schema
from humorcity.teaching.rulebook import game_with, read_data, rulebook
from humorcity.teaching.tasks import Expect, G, Goal, Hint, Prediction, Reason, Setting, Step

M = TypeVar("M")  # a move
E = TypeVar("E", bound=Schema)  # an `expect`


class HintSchema(Schema, Generic[M, E]):
    text: str
    play: tuple[M, ...] = ()
    expect: E | None = None


def _as_hint(hint: Any) -> Any:
    return {"text": hint} if isinstance(hint, str) else hint


class AnyStepSchema(Schema, Generic[M, E]):
    title: str = ""
    text: str = ""
    ask: str
    scenario: dict[str, Any] | None = None  # left out, the step goes on from the one before
    play: tuple[M, ...] = ()
    of: str | None = None
    numbers: tuple[Count, ...] = ()
    choices: dict[str, E] = {}  # noqa: RUF012
    goal: E | None = None
    solution: tuple[M, ...] = ()
    avoid: tuple[str, ...] = ()
    slips: tuple[str, ...] = ()
    hints: tuple[Annotated[HintSchema[M, E], BeforeValidator(_as_hint)], ...] = ()
    rule: str
    takeaway: str = ""


def names_in(steps: Iterable[Mapping[str, Any]]) -> list[str]:
    """The players of unread steps, for telling a move that names one from a keyword."""
    players = [p for step in steps for p in step.get("scenario", {}).get("players", ())]
    return [player if isinstance(player, str) else player["name"] for player in players]


def build_step(
    step: AnyStepSchema[Any, Any],
    scenario: Setting[G],
    prediction: Prediction[G] | None,
    midway: tuple[str, ...],
) -> Step[G]:
    """With nothing to predict, it is a goal."""
    hints = tuple(Hint(hint.text, hint.play, _expect(hint.expect)) for hint in step.hints)
    slips = {cited: reason(cited) for cited in step.slips}
    task = prediction or Goal(_expect(step.goal), step.solution, step.avoid, slips, midway)
    why = reason(step.rule)
    return Step(step.title, step.text, step.ask, scenario, task, why, step.takeaway, hints)


def choices_of(step: AnyStepSchema[Any, Any]) -> dict[str, Expect]:
    return {label: _expect(expect) for label, expect in step.choices.items()}


def reason(cited: str) -> Reason:
    """The clauses that explain `rule` or `rule:outcome`.

    >>> reason("move.forty:no-way-on").clauses[0].text[:25]
    'You may turn at any speed'
    """
    name = cited.partition(":")[0]
    rules = rulebook(game_with(name)).rules
    if name not in rules:
        raise InvalidInput([Problem(f"There is no rule '{name}'. {suggest(name, rules)}")])
    clauses = []
    for words in quotations().get(cited, ()):
        found = [clause for clause in rules[name].clauses if words in clause.text]
        if len(found) != 1:
            problem = f"'{words}' must be in one clause of {name}, but is in {len(found)}."
            raise InvalidInput([Problem(problem)])
        clauses += found
    return Reason(name, tuple(clauses) or rules[name].clauses[:1])


@cache
def quotations() -> dict[str, list[str]]:
    return dict(read_data("clauses.yaml"))


def _expect(schema: Schema | None) -> Expect:
    return schema.model_dump(mode="json", exclude_unset=True) if schema else {}

"""Reads a Humor City step, as lessons and the driving test both write it."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Annotated, Any

from pydantic import BeforeValidator

from humorcity.city.plan import Road
from humorcity.core.errors import InvalidInput, Problem, suggest
from humorcity.files.expectations import ExpectSchema
from humorcity.files.moves import TypedMove
from humorcity.files.schema import Count, GridCell, Schema, one_of
from humorcity.game import Game
from humorcity.scenario import Scenario
from humorcity.teaching.predictions import CityPrediction, Kind
from humorcity.teaching.rulebook import read_data, rulebook
from humorcity.teaching.tasks import Expect, Goal, Guess, Hint, Reason, Step


class HintSchema(Schema):
    text: str
    play: tuple[TypedMove, ...] = ()
    expect: ExpectSchema = ExpectSchema()


def _as_hint(hint: Any) -> Any:
    return {"text": hint} if isinstance(hint, str) else hint


class StepSchema(Schema):
    title: str = ""
    text: str = ""
    ask: str
    scenario: dict[str, Any] | None = None  # left out, the step goes on from the one before
    predict: Annotated[Kind, one_of(Kind)] | None = None
    play: tuple[TypedMove, ...] = ()
    of: str | None = None
    squares: tuple[tuple[GridCell, ...], ...] = ()  # paths, as for roads
    numbers: tuple[Count, ...] = ()
    choices: dict[str, ExpectSchema] = {}  # noqa: RUF012
    goal: ExpectSchema = ExpectSchema()
    solution: tuple[TypedMove, ...] = ()
    avoid: tuple[str, ...] = ()
    slips: tuple[str, ...] = ()
    hints: tuple[Annotated[HintSchema, BeforeValidator(_as_hint)], ...] = ()
    rule: str
    takeaway: str = ""


def names_in(steps: Iterable[Mapping[str, Any]]) -> list[str]:
    """The players of unread steps, for telling a move that names one from a keyword."""
    players = [p for step in steps for p in step.get("scenario", {}).get("players", ())]
    return [player if isinstance(player, str) else player["name"] for player in players]


def step_of(step: StepSchema, scenario: Scenario) -> Step[Game]:
    hints = tuple(Hint(hint.text, hint.play, _expect(hint.expect)) for hint in step.hints)
    why = reason(step.rule)
    return Step(step.title, step.text, step.ask, scenario, _task(step), why, step.takeaway, hints)


def reason(cited: str) -> Reason:
    """The clauses that explain `rule` or `rule:outcome`.

    >>> reason("move.forty:no-way-on").clauses[0].text[:25]
    'You may turn at any speed'
    """
    name, rules = cited.partition(":")[0], rulebook().rules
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


def _task(step: StepSchema) -> CityPrediction | Goal:
    if step.predict is None:
        slips = {cited: reason(cited) for cited in step.slips}
        return Goal(_expect(step.goal), step.solution, step.avoid, slips, midway=("direction",))
    among: list[Guess] = list(step.numbers)
    for path in step.squares:
        among += [path[0], *(end for _, _, end in Road(path).steps())]
    choices = {label: _expect(expect) for label, expect in step.choices.items()}
    return CityPrediction(step.predict, step.play, step.of, tuple(dict.fromkeys(among)), choices)


def _expect(schema: ExpectSchema) -> Expect:
    return schema.model_dump(mode="json", exclude_unset=True)

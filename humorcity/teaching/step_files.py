"""What is the same in every game's steps, as files write them."""

from typing import Annotated, Any, Generic, Self, TypeVar

from pydantic import AfterValidator, BeforeValidator, model_validator

from humorcity.core.errors import suggest
from humorcity.files.composer import keyword
from humorcity.files.document import Document
from humorcity.files.schema import Count, Schema
from humorcity.teaching.conditions import setting_names
from humorcity.teaching.reasons import reason
from humorcity.teaching.rulebook import is_new
from humorcity.teaching.tasks import (
    Beat,
    Expect,
    G,
    Goal,
    Hint,
    MoveTraits,
    Prediction,
    Setting,
    Slip,
    Step,
    Walk,
)

M = TypeVar("M")  # a move
E = TypeVar("E", bound=Schema)  # an `expect`

_TASKS = {"predict": "play", "goal": "solution", "walk": "walk"}  # each with the key for its moves


def _known(cited: str) -> str:
    if not is_new(cited.partition(":")[0]):  # which is checked against its step's scenario
        reason(cited)
    return cited


Cited = Annotated[str, AfterValidator(_known)]  # a rule, or `rule:outcome`


def _is_setting(condition: str) -> str:
    if (name := keyword(condition.partition("=")[0])) not in setting_names():
        raise ValueError(f"'{name}' is no switch or house rule. {suggest(name, setting_names())}")
    return name


SettingName = Annotated[str, AfterValidator(_is_setting)]


class Conditional(Schema):
    """See conditions.py. What is `under` a setting has been put in place before this is read."""

    relies_on: tuple[SettingName, ...] = ()
    under: dict[SettingName, Any] = {}  # noqa: RUF012


class HintSchema(Schema, Generic[M, E]):
    text: str
    relies_on: tuple[SettingName, ...] = ()
    play: tuple[M, ...] = ()
    expect: E | None = None


class SlipSchema(Schema, Generic[E]):
    rule: Cited
    when: E | None = None
    say: str = ""


class BeatSchema(Schema, Generic[M]):
    say: str
    play: M
    joke: str = ""


def short_for(key: str) -> BeforeValidator:
    return BeforeValidator(lambda value: {key: value} if isinstance(value, str) else value)


def _as_list(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


class AnyStepSchema(Conditional, Generic[M, E]):
    title: str = ""
    text: str = ""
    ask: str
    scenario: dict[str, Any] | None = None  # left out, the step goes on from the one before
    predict: Any = None
    play: tuple[M, ...] = ()
    of: str | None = None
    numbers: tuple[Count, ...] = ()
    choices: dict[str, E] = {}  # noqa: RUF012
    goal: E | None = None
    solution: tuple[M, ...] = ()
    avoid: tuple[Cited, ...] = ()
    slips: tuple[Annotated[SlipSchema[E], short_for("rule")], ...] = ()
    astray: Cited = ""
    walk: tuple[BeatSchema[M], ...] = ()
    hints: tuple[Annotated[HintSchema[M, E], short_for("text")], ...] = ()
    rule: Cited
    table: Cited = ""
    takeaway: str = ""
    because: Annotated[tuple[str, ...], BeforeValidator(_as_list)] = ()
    guess: bool = False

    @model_validator(mode="after")
    def _has_one_task(self) -> Self:
        tasks = [key for key in _TASKS if getattr(self, key)]
        if len(tasks) != 1:
            raise ValueError("a step has exactly one of 'predict', 'goal' and 'walk'.")
        if not getattr(self, moves := _TASKS[tasks[0]]):
            raise ValueError(f"a step with '{tasks[0]}' needs the moves of its '{moves}'.")
        return self


def names_in(lesson: Document) -> tuple[str, ...]:
    """The players of an unread lesson, for telling a move that names one from a keyword."""
    scenarios = (Document(step).get("scenario") for step in _items(lesson.get("steps")))
    players = (player for data in scenarios for player in _items(Document(data).get("players")))
    names = (Document(player).get("name") or player for player in players)
    return tuple(dict.fromkeys(name for name in names if isinstance(name, str)))


def _items(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def build_step(
    step: AnyStepSchema[Any, Any],
    scenario: Setting[G],
    prediction: Prediction[G] | None,
    traits: MoveTraits,
) -> Step[G]:
    hints = tuple(Hint(hint.text, hint.play, _expect(hint.expect)) for hint in step.hints)
    task = prediction or _goal(step, traits)
    guess = step.guess or isinstance(task, Walk)  # all that a walk can ask is a punch line
    return Step(
        step.title,
        step.text,
        step.ask,
        scenario,
        task,
        step.rule,
        step.takeaway,
        hints,
        step.table,
        step.because,
        guess,
    )


def _goal(step: AnyStepSchema[Any, Any], traits: MoveTraits) -> Goal:
    slips = tuple(Slip(_expect(s.when) or {"rules": [s.rule]}, s.rule, s.say) for s in step.slips)
    if beats := tuple(Beat(beat.say, beat.play, beat.joke) for beat in step.walk):
        return Walk({}, tuple(beat.move for beat in beats), traits, slips=slips, beats=beats)
    return Goal(_expect(step.goal), step.solution, traits, step.avoid, slips, step.astray)


def choices_of(step: AnyStepSchema[Any, Any]) -> dict[str, Expect]:
    return {label: _expect(expect) for label, expect in step.choices.items()}


def _expect(schema: Schema | None) -> Expect:
    return schema.model_dump(mode="json", exclude_unset=True) if schema else {}

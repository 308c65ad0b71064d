"""The course: its list of lessons, and each lesson's steps, read from data/lessons."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Annotated, Any

from humorcity.city.plan import Road
from humorcity.core.errors import InvalidInput, Problem, suggest
from humorcity.files.boards import DATA
from humorcity.files.document import Document, only_document
from humorcity.files.expectations import ExpectSchema
from humorcity.files.moves import TypedMove
from humorcity.files.schema import Count, Format, GridCell, Schema, one_of, validate
from humorcity.files.text import read_text
from humorcity.scenario import Scenario
from humorcity.teaching.rulebook import read_data
from humorcity.teaching.tasks import Expect, Goal, Guess, Predicted, Prediction, Step

FOLDER = DATA / "lessons"


@dataclass(frozen=True)
class Listing:
    number: int
    name: str  # of its file, its notebook and its progress in the browser
    title: str
    summary: str
    minutes: int

    @property
    def page(self) -> str:
        return f"learn/{self.name}.ipynb"


@dataclass(frozen=True)
class LessonData:
    listing: Listing
    steps: tuple[Step, ...]
    experiment: str  # what to try in the builder that ends it


class StepSchema(Schema):
    title: str
    text: str
    ask: str
    scenario: dict[str, Any] | None = None  # left out, the step goes on from the one before
    predict: Annotated[Predicted, one_of(Predicted)] | None = None
    play: tuple[TypedMove, ...] = ()
    of: str | None = None
    squares: tuple[tuple[GridCell, ...], ...] = ()  # paths, as for roads
    numbers: tuple[Count, ...] = ()
    choices: dict[str, ExpectSchema] = {}  # noqa: RUF012
    goal: ExpectSchema | None = None
    solution: tuple[TypedMove, ...] = ()
    hints: tuple[str, ...] = ()
    rule: str
    takeaway: str


class LessonSchema(Schema):
    format: Format = 1
    board: Any  # for each step that doesn't give its own
    steps: tuple[StepSchema, ...]
    experiment: str


@cache
def course() -> dict[str, Listing]:
    entries = enumerate(read_data("course.yaml"), start=1)
    return {entry["name"]: Listing(number, **entry) for number, entry in entries}


@cache
def lesson(name: str) -> LessonData:
    if name not in course():
        raise InvalidInput([Problem(f"There is no lesson '{name}'. {suggest(name, course())}")])
    path = FOLDER / f"{name}.yaml"
    document = only_document(read_text(path), str(path), "lesson")
    file = validate(LessonSchema, document)
    steps: list[Step] = []
    for step in file.steps:
        if step.scenario is None:
            before = steps[-1]
            scenario = replace(before.scenario, moves=before.scenario.moves + before.moves)
        else:
            data = {"title": step.title, "board": file.board, **step.scenario}
            scenario = Scenario.read(Document(data, f"{path}, step '{step.title}'"), FOLDER)
        words = (step.title, step.text, step.ask)
        steps.append(Step(*words, scenario, _task(step), step.rule, step.takeaway, step.hints))
    return LessonData(course()[name], tuple(steps), file.experiment)


def _task(step: StepSchema) -> Prediction | Goal:
    if step.predict is None:
        return Goal(_expect(step.goal or ExpectSchema()), step.solution)
    among: list[Guess] = list(step.numbers)
    for path in step.squares:
        among += [path[0], *(end for _, _, end in Road(path).steps())]
    choices = {label: _expect(expect) for label, expect in step.choices.items()}
    return Prediction(step.predict, step.play, step.of, tuple(dict.fromkeys(among)), choices)


def _expect(schema: ExpectSchema) -> Expect:
    return schema.model_dump(mode="json", exclude_unset=True)

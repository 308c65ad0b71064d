"""The course: its list of lessons, and each lesson's steps, read from data/lessons."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from humorcity.core.errors import InvalidInput, Problem, suggest
from humorcity.files.boards import DATA
from humorcity.files.document import Document, only_document
from humorcity.files.schema import Format, Schema, validate
from humorcity.files.text import read_text
from humorcity.game import Game
from humorcity.scenario import Scenario
from humorcity.teaching.rulebook import read_data
from humorcity.teaching.steps import StepSchema, names_in, step_of
from humorcity.teaching.tasks import Step

FOLDER = DATA / "lessons"
TEST_PAGE = "learn/test.ipynb"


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
    steps: tuple[Step[Game], ...]
    cast: tuple[str, ...]  # the players, in order of appearance
    experiment: str  # what to try in the builder that ends it
    last_played: Scenario  # what that builder opens with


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
    cast = tuple(dict.fromkeys(names_in(document.get("steps") or ())))
    file = validate(LessonSchema, document, cast)
    steps: list[Step[Game]] = []
    for step in file.steps:
        if step.scenario is not None or not steps:
            data = {"title": step.title, "board": file.board, **(step.scenario or {})}
            scenario = Scenario.read(Document(data, f"{path}, step '{step.title}'"), FOLDER)
        steps.append(step_of(step, scenario))
        scenario = replace(scenario, moves=scenario.moves + steps[-1].task.moves)
    return LessonData(course()[name], tuple(steps), cast, file.experiment, scenario)

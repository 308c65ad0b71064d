"""Humor City's course, read from data/lessons. The driving test writes its steps alike."""

from itertools import pairwise
from typing import Annotated, Any

from pydantic import AfterValidator

from humorcity.city.narration import answer_in_words
from humorcity.city.plan import Road
from humorcity.core.errors import Cell
from humorcity.files.city.expectations import ExpectSchema
from humorcity.files.city.moves import TypedMove
from humorcity.files.schema import GridCell, one_of
from humorcity.games import SPECS
from humorcity.games.base import state_of
from humorcity.games.city import Game, Scenario
from humorcity.teaching.city.predictions import CityPrediction, Kind
from humorcity.teaching.contents import Listing
from humorcity.teaching.course import Course
from humorcity.teaching.lesson_files import LessonReader, LessonSchema
from humorcity.teaching.step_files import AnyStepSchema, build_step, choices_of
from humorcity.teaching.tasks import Guess, MoveTraits, Step

_MOVE_TRAITS = MoveTraits(
    midway=("direction", "stop-short"),
    drive="move.speed",
    label=lambda game, move: answer_in_words(state_of(game), move),
)


def _straight(path: tuple[Cell, ...]) -> tuple[Cell, ...]:
    if not path:
        raise ValueError("a path needs one square at least.")
    for a, b in pairwise(path):
        if (a[0] == b[0]) == (a[1] == b[1]):
            raise ValueError(f"no straight road leads from {list(a)} to {list(b)}.")
    return path


class StepSchema(AnyStepSchema[TypedMove, ExpectSchema]):
    predict: Annotated[Kind, one_of(Kind)] | None = None
    squares: tuple[Annotated[tuple[GridCell, ...], AfterValidator(_straight)], ...] = ()


def step_of(step: StepSchema, scenario: Scenario) -> Step[Game]:
    return build_step(step, scenario, _prediction(step), _MOVE_TRAITS)


def _prediction(step: StepSchema) -> CityPrediction | None:
    if step.predict is None:
        return None
    among: list[Guess] = list(step.numbers)
    for path in step.squares:
        among += [path[0], *(end for _, _, end in Road(path).steps())]
    offered = tuple(dict.fromkeys(among))
    return CityPrediction(step.predict, step.play, step.of, offered, choices_of(step))


class CityLessonSchema(LessonSchema):
    board: Any = None  # for each step that doesn't give its own; or else the edition's
    steps: tuple[StepSchema, ...]

    def shared(self) -> dict[str, Any]:
        return {} if self.board is None else {"board": self.board}


CITY = Course(LessonReader(SPECS["city"], CityLessonSchema, step_of))
lesson = CITY.lesson


def course() -> dict[str, Listing]:
    return CITY.listings

"""Reads a Humor City step, as lessons and the driving test both write it."""

from typing import Annotated

from humorcity.city.plan import Road
from humorcity.files.city.expectations import ExpectSchema
from humorcity.files.city.moves import TypedMove
from humorcity.files.schema import GridCell, one_of
from humorcity.games.city import Game, Scenario
from humorcity.teaching.city.predictions import CityPrediction, Kind
from humorcity.teaching.step_files import AnyStepSchema, build_step, choices_of
from humorcity.teaching.tasks import Guess, Step


class StepSchema(AnyStepSchema[TypedMove, ExpectSchema]):
    predict: Annotated[Kind, one_of(Kind)] | None = None
    squares: tuple[tuple[GridCell, ...], ...] = ()  # paths, as for roads


def step_of(step: StepSchema, scenario: Scenario) -> Step[Game]:
    return build_step(step, scenario, _prediction(step), midway=("direction",))


def _prediction(step: StepSchema) -> CityPrediction | None:
    if step.predict is None:
        return None
    among: list[Guess] = list(step.numbers)
    for path in step.squares:
        among += [path[0], *(end for _, _, end in Road(path).steps())]
    offered = tuple(dict.fromkeys(among))
    return CityPrediction(step.predict, step.play, step.of, offered, choices_of(step))

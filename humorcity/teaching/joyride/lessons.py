"""Joyride's course: its lessons, and what there is to predict in a race."""

from dataclasses import dataclass
from string import ascii_uppercase
from typing import Annotated, Any, Literal

from humorcity.files.joyride.moves import TypedMove
from humorcity.files.joyride.scenarios import ExpectSchema
from humorcity.files.joyride.tracks import TypedHex
from humorcity.files.schema import one_of
from humorcity.games import SPECS
from humorcity.games.base import state_of
from humorcity.games.joyride import Race, RaceScenario
from humorcity.joyride.downtown import taxi
from humorcity.joyride.narration import answer_in_words
from humorcity.teaching.course import Course
from humorcity.teaching.lesson_files import LessonReader, LessonSchema
from humorcity.teaching.step_files import AnyStepSchema, build_step, choices_of
from humorcity.teaching.tasks import Guess, MoveTraits, Prediction, Step, after, true_choice

Kind = Literal["hex", "fares", "choice"]

_MOVE_TRAITS = MoveTraits(
    midway=("throw", "flip", "bag", "next-trashcan", "hidden-item", "item", "drop"),
    drive="race.drive",
    label=lambda race, move: answer_in_words(state_of(race), move),
)


@dataclass(frozen=True)
class RacePrediction(Prediction[Race]):
    kind: Kind

    def options(self, start: Race) -> dict[Guess, str]:
        match self.kind:
            case "hex":
                return dict(zip(self.among, ascii_uppercase, strict=False))
            case "fares":
                return {coins: f"${coins}" for coins in self.among}
            case "choice":
                return {label: label for label in self.choices}

    def answer(self, start: Race) -> Guess:
        """It is none of the options if the question is badly put."""
        end, s = after(start, self.moves), state_of(start)
        seat = s.names.index(self.subject) if self.subject else s.turn
        match self.kind:
            case "hex":
                return state_of(end).cars[seat].pose.front
            case "fares":
                coins = taxi.fares(state_of(end), seat)
                return "" if coins is None else coins
            case "choice":
                return true_choice(self.choices, start, end)


class RaceStepSchema(AnyStepSchema[TypedMove, ExpectSchema]):
    predict: Annotated[Kind, one_of(Kind)] | None = None
    hexes: tuple[TypedHex, ...] = ()


class RaceLessonSchema(LessonSchema):
    track: Any = None  # for each step that doesn't give its own
    steps: tuple[RaceStepSchema, ...]

    def shared(self) -> dict[str, Any]:
        return {"game": "joyride", "track": self.track}


def _step_of(step: RaceStepSchema, scenario: RaceScenario) -> Step[Race]:
    among: tuple[Guess, ...] = (*step.hexes, *step.numbers)
    asked = step.predict and RacePrediction(
        step.predict, step.play, step.of, among, choices_of(step)
    )
    return build_step(step, scenario, asked, _MOVE_TRAITS)


JOYRIDE = Course(LessonReader(SPECS["joyride"], RaceLessonSchema, _step_of))

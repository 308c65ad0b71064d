"""Humor City's course, read from data/lessons."""

from typing import Any

from humorcity.games.city import Scenario
from humorcity.teaching.city.steps import StepSchema, step_of
from humorcity.teaching.contents import Listing
from humorcity.teaching.course import Course, LessonSchema


class CityLessonSchema(LessonSchema):
    board: Any = "city"  # for each step that doesn't give its own
    steps: tuple[StepSchema, ...]

    def shared(self) -> dict[str, Any]:
        return {"board": self.board}


CITY = Course("city", CityLessonSchema, Scenario, step_of)
lesson = CITY.lesson


def course() -> dict[str, Listing]:
    return CITY.listings

"""A lesson of the Humor City course, which ends in a scenario builder."""

import htpy as h

from humorcity.city.art.vehicles import SEAT_COLOURS
from humorcity.teaching.city.lessons import TEST_PAGE, course, lesson
from humorcity_widgets.course.lesson_page import LessonPage
from humorcity_widgets.course.step_desk import StepDesk
from humorcity_widgets.links import page_link
from humorcity_widgets.page import Page


class Lesson(LessonPage, StepDesk):
    """One lesson of the course, by name. Progress is kept in the learner's browser.

    >>> Lesson("roll-and-drive")
    Lesson()
    """

    def __init__(self, name: str) -> None:
        self.data = lesson(name)
        super().__init__(name, self.data.steps, self.data.experiment)

    def follow(self, *, moved: bool) -> None:
        """A player keeps one colour through the lesson, whichever seat a step gives them."""
        super().follow(moved=moved)
        self.colours = [SEAT_COLOURS[self.data.cast.index(name)] for name in self.state.names]

    def make_sandbox(self) -> Page:
        from humorcity_widgets.builder.page import Builder  # not needed until the lesson's end

        return Builder(self.data.last_played)

    def draw_onward_link(self) -> h.Node:
        later = list(course().values())[self.data.listing.number :]
        page, label = (later[0].page, "Next lesson") if later else (TEST_PAGE, "Driving test")
        return page_link(page, f"{label} →", "hc-button primary")

"""A lesson of the Humor City course, which ends in a scenario builder."""

import htpy as h

from humorcity.city.art.vehicles import SEAT_COLOURS
from humorcity.games.city import Game
from humorcity.teaching.city.lessons import TEST_PAGE, course, lesson
from humorcity_widgets.city.course.step import CityStepBoard
from humorcity_widgets.city.table.view import CityView
from humorcity_widgets.common.builder.editor import HandMaker
from humorcity_widgets.common.course.lesson import LessonPage
from humorcity_widgets.ui.links import page_link


class Lesson(LessonPage[Game]):
    """One lesson of the course, by name. Progress is kept in the learner's browser.

    >>> Lesson("roll-and-drive")
    Lesson()
    """

    view_type = CityView
    view: CityView

    def __init__(self, name: str) -> None:
        super().__init__(lesson(name), CityStepBoard)
        self.update()

    def settle(self) -> None:
        """A player keeps one colour through the lesson, whichever seat a step gives them."""
        self.view.colours = [SEAT_COLOURS[self.data.cast.index(n)] for n in self.step.state.names]

    def sandbox_hand(self) -> HandMaker:
        from humorcity_widgets.city.builder.hand import Hand  # not needed until the lesson's end

        return Hand

    def draw_onward_link(self) -> h.Node:
        later = list(course().values())[self.data.listing.number :]
        page, label = (later[0].page, "Next lesson") if later else (TEST_PAGE, "Driving test")
        return page_link(page, f"{label} →", "hc-button primary")

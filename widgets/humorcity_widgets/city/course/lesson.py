"""A lesson of the Humor City course, which ends in a scenario builder."""

from os import PathLike

from humorcity.city.art.vehicles import SEAT_COLOURS
from humorcity.games.city import Game
from humorcity.teaching.city.lessons import CITY
from humorcity_widgets.city.course.step import CityStepBoard
from humorcity_widgets.city.table.view import CityView
from humorcity_widgets.common.builder.editor import HandMaker
from humorcity_widgets.common.course.lesson import LessonPage
from humorcity_widgets.ui.page import EditionLike


class Lesson(LessonPage[Game]):
    """One lesson of the course by its name, or your own by the path of its file.

    With neither, it is the edition's own that the address names. Progress is kept in the browser.

    >>> Lesson("roll-and-drive")
    Lesson()
    """

    course = CITY
    after_a_miss = "What you missed comes back in the driving test."
    view_type = CityView
    view: CityView

    def __init__(
        self, name: str | PathLike[str] | None = None, *, edition: EditionLike | None = None
    ) -> None:
        super().__init__(name, CityStepBoard, edition)
        self.update()

    def settle(self) -> None:
        """A player keeps one colour through the lesson, whichever seat a step gives them."""
        if not self.steps:
            return
        cast, names = self.data.cast, self.step.state.names
        if len(cast) <= len(SEAT_COLOURS) and set(names) <= set(cast):
            self.view.colours = [SEAT_COLOURS[cast.index(name)] for name in names]

    def sandbox_hand(self) -> HandMaker:
        from humorcity_widgets.city.builder.hand import Hand  # not needed until the lesson's end

        return Hand

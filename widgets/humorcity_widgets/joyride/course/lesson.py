"""One of Joyride's lessons."""

from os import PathLike

from humorcity.games.joyride import Race, RaceEdition
from humorcity.teaching.joyride.lessons import JOYRIDE
from humorcity_widgets.common.builder.editor import HandMaker
from humorcity_widgets.common.course.lesson import LessonPage
from humorcity_widgets.joyride.course.step import RaceStepBoard
from humorcity_widgets.joyride.table.view import RaceView


class RaceLesson(LessonPage[Race]):
    """One of Joyride's lessons by its name, or your own by the path of its file.

    >>> RaceLesson("taxi")
    RaceLesson()
    """

    course = JOYRIDE
    view_type = RaceView

    def __init__(self, name: str | PathLike[str], *, edition: RaceEdition | None = None) -> None:
        super().__init__(name, RaceStepBoard, edition)
        self.view.foresee = False
        self.update()

    def sandbox_hand(self) -> HandMaker:
        from humorcity_widgets.joyride.builder.hand import (
            RaceHand,  # not needed until the lesson's end
        )

        return RaceHand

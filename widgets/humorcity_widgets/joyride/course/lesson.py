"""One of Joyride's lessons."""

import htpy as h

from humorcity.games.joyride import Race
from humorcity.teaching.joyride.lessons import JOYRIDE
from humorcity_widgets.common.builder.editor import HandMaker
from humorcity_widgets.common.course.lesson import LessonPage
from humorcity_widgets.joyride.course.step import RaceStepBoard
from humorcity_widgets.joyride.table.view import RaceView
from humorcity_widgets.ui.links import page_link


class RaceLesson(LessonPage[Race]):
    """One of Joyride's lessons, by name. Progress is kept in the learner's browser.

    >>> RaceLesson("taxi")
    RaceLesson()
    """

    view_type = RaceView

    def __init__(self, name: str) -> None:
        super().__init__(JOYRIDE.lesson(name), RaceStepBoard)
        self.view.foresee = False
        self.update()

    def sandbox_hand(self) -> HandMaker:
        from humorcity_widgets.joyride.builder.hand import (
            RaceHand,  # not needed until the lesson's end
        )

        return RaceHand

    def draw_onward_link(self) -> h.Node:
        later = list(JOYRIDE.listings.values())[self.data.listing.number :]
        race = self.view.spec.pages.play
        page, label = (later[0].page, "Next lesson") if later else (race, "Race the bots")
        return page_link(page, f"{label} →", "hc-button primary")

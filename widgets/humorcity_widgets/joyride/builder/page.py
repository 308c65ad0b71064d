"""Joyride's builder."""

from humorcity.games.given import Given
from humorcity.games.joyride import Race, RaceScenario
from humorcity.teaching.joyride.gallery import practice
from humorcity_widgets.common.builder.page import BuilderPage
from humorcity_widgets.joyride.builder.hand import RaceHand
from humorcity_widgets.joyride.table.view import RaceView


class RaceBuilder(BuilderPage[Race, RaceScenario]):
    """Set up a position by clicking, starting from a scenario or a practice track, and play it.

    >>> RaceBuilder()
    RaceBuilder()
    """

    view_type = RaceView

    def __init__(self, scenario: Given | None = None) -> None:
        super().__init__(RaceHand, scenario, practice())
        self.update()

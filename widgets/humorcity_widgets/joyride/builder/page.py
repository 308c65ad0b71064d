"""Joyride's builder."""

from humorcity.games import ScenarioLike
from humorcity.games.joyride import Race
from humorcity.teaching.joyride.gallery import practice
from humorcity_widgets.common.builder.page import BuilderPage
from humorcity_widgets.joyride.builder.hand import RaceHand
from humorcity_widgets.joyride.table.view import RaceView


class RaceBuilder(BuilderPage[Race]):
    """Set up a position by clicking, starting from a scenario or a practice track, and play it.

    >>> RaceBuilder()
    RaceBuilder()
    """

    view_type = RaceView

    def __init__(self, scenario: ScenarioLike | None = None) -> None:
        super().__init__(RaceHand, practice() if scenario is None else scenario)
        self.update()

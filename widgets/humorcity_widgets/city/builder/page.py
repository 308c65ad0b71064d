"""Humor City's builder."""

from humorcity.games import ScenarioLike
from humorcity.games.city import Game
from humorcity.teaching.city.gallery import practice
from humorcity_widgets.city.builder.hand import Hand
from humorcity_widgets.city.table.view import CityView
from humorcity_widgets.common.builder.page import BuilderPage


class Builder(BuilderPage[Game]):
    """Set up a position by clicking, starting from a scenario or a practice block, and play it.

    >>> Builder()
    Builder()
    """

    view_type = CityView

    def __init__(self, scenario: ScenarioLike | None = None) -> None:
        super().__init__(Hand, practice() if scenario is None else scenario)
        self.update()

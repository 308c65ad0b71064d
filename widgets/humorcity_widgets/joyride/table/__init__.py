"""Joyride's table: the track, the prompt and its buttons, and the dashboards."""

from humorcity.games.joyride import Race
from humorcity_widgets.common.table.page import TablePage
from humorcity_widgets.joyride.table.view import RaceView

__all__ = ["RaceTable"]  # released under this module's name too


class RaceTable(TablePage[Race]):
    """A live track for a scenario or a race. Throw or set the dice, undo, redo and reset.

    >>> RaceTable(Race.new(["Ann", "Bo"]))
    RaceTable()
    """

    view_type = RaceView

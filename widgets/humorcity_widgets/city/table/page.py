"""Humor City's table."""

from humorcity.games.city import Game
from humorcity_widgets.city.table.view import CityView
from humorcity_widgets.common.table.page import TablePage


class Table(TablePage[Game]):
    """A live board for a scenario or a game. Roll or set the dice, undo, redo and reset.

    >>> Table(Game.new(["Ann", "Bo"]))
    Table()
    """

    view_type = CityView

"""Humor City's rule reference."""

from humorcity.games.city import Game
from humorcity_widgets.city.table.view import CityView
from humorcity_widgets.common.reference.page import ReferencePage


class Reference(ReferencePage[Game]):
    """Opens at `rule`, or at the one in the page's address (`?rule=pullover.shift`)."""

    view_type = CityView
    sample_question = "Can I turn left at 50?"

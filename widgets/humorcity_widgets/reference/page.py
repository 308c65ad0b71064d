"""Humor City's rule reference."""

from humorcity.city.state import State
from humorcity.games.city import Game
from humorcity.teaching.examples import CITY
from humorcity_widgets.city.table import Desk
from humorcity_widgets.reference.browsing import ReferencePage
from humorcity_widgets.reference.trying import TryItDesk


class TryIt(TryItDesk[Game, State], Desk):
    examples = CITY


class Reference(ReferencePage):
    """Opens at `rule`, or at the one in the page's address (`?rule=pullover.shift`)."""

    board = TryIt
    sample_question = "Can I turn left at 50?"

"""Joyride's rule reference."""

import htpy as h

from humorcity.games.joyride import Race
from humorcity.joyride.state import State
from humorcity.teaching.examples import JOYRIDE
from humorcity_widgets.joyride.sources import sources
from humorcity_widgets.joyride.table import RaceDesk
from humorcity_widgets.panel import Controls
from humorcity_widgets.reference.browsing import ReferencePage
from humorcity_widgets.reference.trying import TryItDesk


class RaceTryIt(TryItDesk[Race, State], RaceDesk):
    examples = JOYRIDE


class RaceReference(ReferencePage):
    """Opens at `rule`, or at the one in the page's address (`?rule=trash.twice`)."""

    board = RaceTryIt
    sample_question = "What if I hit the same bag twice?"

    def draw_top(self, ui: Controls) -> h.Node:
        return [self.rule is None and sources(), super().draw_top(ui)]  # or it is under the board

"""Joyride's rule reference."""

import htpy as h

from humorcity.games.joyride import Race
from humorcity_widgets.common.reference.page import ReferencePage
from humorcity_widgets.joyride.table.sources import sources
from humorcity_widgets.joyride.table.view import RaceView
from humorcity_widgets.ui.controls import Controls


class RaceReference(ReferencePage[Race]):
    """Opens at `rule`, or at the one in the page's address (`?rule=trash.twice`)."""

    view_type = RaceView
    sample_question = "What if I hit the same bag twice?"

    def draw_top(self, ui: Controls) -> h.Node:
        return [self.rule is None and sources(), super().draw_top(ui)]  # or it is under the board

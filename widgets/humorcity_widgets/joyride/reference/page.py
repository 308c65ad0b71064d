"""Joyride's rule reference."""

import htpy as h

from humorcity.games import AnyScenario
from humorcity.games.joyride import Race
from humorcity_widgets.common.reference.page import ReferencePage
from humorcity_widgets.joyride.table.sources import sources
from humorcity_widgets.joyride.table.view import RaceView
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.in_force import InForce


class RaceReference(ReferencePage[Race]):
    """Opens at `rule`, or at the one in the page's address (`?rule=trash.twice`)."""

    view_type = RaceView
    sample_question = "What if I hit the same bag twice?"

    def prepare(self) -> None:
        self.when_edition_changes(self.show_again)

    def rules_in_force(self) -> InForce:
        return InForce(self.edition_of(self.view.spec))

    def table(self) -> AnyScenario:
        return self.edition_of(self.view.spec).scenario()

    def draw_top(self, ui: Controls) -> h.Node:
        return [self.rule is None and sources(), super().draw_top(ui)]  # or it is under the board

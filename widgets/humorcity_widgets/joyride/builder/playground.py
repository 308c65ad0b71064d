"""Joyride's builder as a page of its own."""

import htpy as h

from humorcity.core.errors import InvalidInput
from humorcity.files import links
from humorcity.files.saving import file_name
from humorcity.games.given import Given
from humorcity.games.joyride import JOYRIDE, Race, RaceEdition, RaceScenario
from humorcity.teaching.joyride import gallery
from humorcity_widgets.common.builder.playground import PlaygroundPage
from humorcity_widgets.joyride.builder.hand import RaceHand
from humorcity_widgets.joyride.builder.odds import OddsPanel
from humorcity_widgets.joyride.table.view import RaceView
from humorcity_widgets.joyride.tools.starts import rules_to_keep, start_from
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.links import page_link

_FIRST_TRY = (
    "To try it, lay a Spike Strip just ahead of Ann's Taxi. "
    "Press Play, lock her 1 and 3, and drive straight on."
)


class RacePlayground(PlaygroundPage[Race, RaceScenario]):
    """The whole scenario builder, with odds.

    >>> RacePlayground()
    RacePlayground()
    """

    view_type = RaceView

    def __init__(self, scenario: Given | None = None) -> None:
        super().__init__(RaceHand, scenario, gallery.practice())
        self.odds = OddsPanel(self, self.draft)
        self.update()

    def shelved(self) -> dict[str, dict[str, RaceScenario]]:
        return {
            shelf: {file_name(case.title, ""): case for case in cases}
            for shelf, cases in gallery.shelves().items()
        }

    def rules_to_keep(self) -> RaceEdition:
        return rules_to_keep(self, self.draft.setup)

    def settle(self) -> None:
        self.odds.keep_up()
        super().settle()

    def draw_side(self, ui: Controls) -> h.Node:
        return [
            ui.panel("builder-side", self.editor.draw_side, "hc-stack"),
            ui.panel("odds", self.odds.draw, "hc-card hc-race-odds"),
        ]

    def draw_above(self, ui: Controls) -> h.Node:
        start = start_from(ui, self.arrivals, self.draft.setup, self.start_from, self.upload)
        untouched = self.draft.setup.position.players == gallery.practice().position.players
        return [
            self.draw_toolbar(ui, start, self._links()),
            untouched and not self.came_by_link and h.p(".hc-hint")[_FIRST_TRY],
            self.draw_question(ui),
        ]

    def _links(self) -> h.Node:
        if self.draft.problems:
            return None
        try:
            fragment = links.fragment(self._write())
        except InvalidInput:  # too big for a link, as Copy link will say
            return None
        s, pages, style = self.draft.state, JOYRIDE.pages, "hc-button small"
        can_race = bool(s.track.finish) and s.winner is None
        return h.div(".hc-row")[
            page_link(pages.compare + fragment, "Compare rulings", style),
            can_race and page_link(pages.play + fragment, "Race on →", style),
        ]

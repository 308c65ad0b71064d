"""Joyride's builder as a page of its own."""

import htpy as h

from humorcity.core.errors import InvalidInput
from humorcity.files import links
from humorcity.files.joyride import tracks
from humorcity.files.saving import file_name
from humorcity.games.joyride import JOYRIDE, Race, RaceScenario, new_position
from humorcity.joyride.state import State
from humorcity.teaching import examples
from humorcity.teaching.joyride import gallery
from humorcity.teaching.rulebook import rulebook
from humorcity_widgets.arrivals import WHOLE_GAMES, start_menu
from humorcity_widgets.building.playground import BasePlayground
from humorcity_widgets.joyride.builder.odds import OddsPanel
from humorcity_widgets.joyride.builder.page import RaceBuilder
from humorcity_widgets.links import page_link
from humorcity_widgets.page import group
from humorcity_widgets.panel import Controls

_PRACTICE, _NEW_RACE = "A practice sprint", "A new race"
_FIRST_TRY = (
    "To try it, lay a Spike Strip just ahead of Ann's Taxi. "
    "Press Play, lock her 1 and 3, and drive straight on."
)


class RacePlayground(BasePlayground[Race, State, RaceScenario], RaceBuilder):
    """The whole scenario builder, with odds.

    >>> RacePlayground()
    RacePlayground()
    """

    kept, loader = "joyride.playground", JOYRIDE

    def equip(self) -> None:
        super().equip()
        self.odds = OddsPanel(self)
        above, stage, side, below = self.desk.children
        side.remove_class("hc-side").add_class("hc-stack")
        column = group(side, self.odds.widget, style="hc-side hc-tool")
        self.desk.add_class("hc-with-odds")
        self.desk.children = (above, stage, column, below)

    def shelved(self) -> dict[str, dict[str, RaceScenario]]:
        return {
            shelf: {file_name(case.title, ""): case for case in cases}
            for shelf, cases in gallery.shelves().items()
        }

    def refresh(self) -> None:
        self.odds.keep_up()
        super().refresh()

    def draw_above(self, ui: Controls) -> h.Node:
        chapters = rulebook("joyride").chapters
        rules = {f"Examples: {c.title}": [rule.title for rule in c.rules] for c in chapters}
        start = h.div(".hc-row.hc-start")[
            start_menu(ui, [_PRACTICE, _NEW_RACE], rules, self._start_with),
            self.door.upload(ui, "Upload", self._upload),
        ]
        untouched = self.draft.setup.position.players == gallery.practice().position.players
        return [
            self.draw_toolbar(ui, [self._race_link(), start]),
            untouched and h.p(".hc-hint")[_FIRST_TRY],
            self.draw_question(),
        ]

    def _race_link(self) -> h.Node:
        if self.draft.problems or not self.state.track.finish or self.state.winner is not None:
            return None
        try:
            address = WHOLE_GAMES[self.game] + links.fragment(self._write())
        except InvalidInput:  # too big for a link, as Copy link will say
            return None
        return page_link(address, "Race on →", "hc-button small")

    def _upload(self, text: str, name: str) -> None:
        self.start_from(JOYRIDE.scenario_from_text(text, name))

    def _start_with(self, title: str) -> None:
        rules = {rule.title: rule.id for rule in rulebook("joyride").rules.values()}
        if title in rules:
            self.start_from(examples.JOYRIDE.example(rules[title]).scenario)
        elif title == _NEW_RACE:
            track = tracks.bundled(tracks.BUNDLED[0])
            self.start_from(RaceScenario(title, track, new_position(["Ann", "Bo", "Cy"])))
        else:
            self.start_from(gallery.practice())

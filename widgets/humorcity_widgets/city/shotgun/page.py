"""The Shotgun's phone."""

from functools import partial
from typing import Any

import htpy as h

from humorcity.core.errors import IllegalMove, InvalidInput
from humorcity.games.luck import new_random
from humorcity.jokes.deck import Pile
from humorcity.teaching.search import excerpt, search
from humorcity_widgets.city.heard import Heard
from humorcity_widgets.city.shotgun import notes
from humorcity_widgets.city.shotgun.chase_tab import chase_tab
from humorcity_widgets.city.shotgun.chasing import follow
from humorcity_widgets.city.shotgun.joke_tab import joke_tab, jokes_of
from humorcity_widgets.city.shotgun.notes import Case, Notes, Tab
from humorcity_widgets.city.shotgun.settling import picker, settling
from humorcity_widgets.city.shotgun.situations import (
    LANDINGS,
    PAYMENTS,
    SPEEDING,
    Facts,
    added_by,
    places_for,
    play,
    situation_called,
)
from humorcity_widgets.common.reference.changes import changes_list
from humorcity_widgets.common.reference.parts import about_card, search_box
from humorcity_widgets.storage.our_table import site_editions
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.edition_line import OUR_TABLE_PAGE
from humorcity_widgets.ui.edition_links import Carried, editions_carried
from humorcity_widgets.ui.links import page_link
from humorcity_widgets.ui.page import EditionLike, Page
from humorcity_widgets.ui.qr import shotgun_qr
from humorcity_widgets.ui.rule_cards import rule_card

_TABS: dict[Tab, str] = {
    "joke": "Joke",
    "landed": "Landed",
    "chase": "Chase",
    "pay": "Pay",
    "search": "Search",
    "table": "Table",
}
_OFFERS = {"landed": ("I landed on…", LANDINGS), "pay": ("Fines and bills", PAYMENTS)}


class ShotgunPage(Page):
    """For a game on the real board: jokes, what each square does, chases, fines and the rules."""

    def __init__(self, edition: EditionLike | None = None) -> None:
        super().__init__(edition)
        self.notes = Notes()
        self.heard, self.rng = Heard(self.store), new_random()
        self.mover: int | None = None
        self.query = ""
        self.store.wants(notes.KEY)
        self.browser.when_ready(self._recall)
        self.when_edition_changes(self._drop_an_impossible_chase)
        self.when_edition_changes(self._drop_cases_of_lost_rules)
        self.update()

    def settle(self) -> None:
        if self.browser.ready:
            self.notes.house = "#".join(self.editions.in_address).removesuffix("#")
            self.store.put(notes.KEY, notes.to_text(self.notes))

    def draw(self, ui: Controls) -> h.Node:
        tabs = [
            ui.toggle(label, partial(self._open, tab), on=tab == self.notes.tab, key=f"tab:{tab}")
            for tab, label in _TABS.items()
        ]
        return h.div(".hc-shotgun")[
            h.div(".hc-stack.tab", tabindex=-1)[self._draw_tab(ui)],
            h.nav(aria_label="The Shotgun's jobs")[tabs],
        ]

    def _draw_tab(self, ui: Controls) -> h.Node:
        tab, edition = self.notes.tab, self.edition
        if case := self.notes.cases.get(tab):
            return settling(ui, case, edition, self._leave_case, self._go_to_jokes)
        match tab:
            case "joke":
                missed = self.notes.revealed and "missed" in added_by(edition)
                return [
                    joke_tab(ui, self.notes, edition, self._read),
                    missed and ui.button("Missed it", partial(self._settle, "missed"), "missed"),
                ]
            case "chase":
                choose = partial(setattr, self, "mover")
                return chase_tab(ui, self.notes.chase, edition, self.mover, choose, self._settle)
            case "search":
                return self._draw_search(ui)
            case "table":
                return [
                    h.h2["This table"],
                    changes_list(edition) or h.p["You are playing by the usual rules."],
                    h.p[page_link(OUR_TABLE_PAGE, "Change Our table", "hc-button")],
                    shotgun_qr(self.browser.address),
                ]
        heading, offered = _OFFERS[tab]
        added = added_by(edition)
        if tab == "pay":
            added = {name: it for name, it in added.items() if name == "caught"}
        return [
            bool(added) and [h.h2["New rules"], picker(ui, added, edition, self._settle)],
            h.h2[heading],
            picker(ui, offered, edition, self._settle),
        ]

    def _draw_search(self, ui: Controls) -> h.Node:
        in_force = self.rules_in_force()
        rules = search(self.query, 4, self.edition) if self.query.strip() else []
        found = [(rule, excerpt(rule, self.query, self.edition)) for rule in rules]
        about = about_card(self.query, self.edition)

        def show(rule: str) -> None:
            self.notice = rule_card(in_force.rule(rule))

        def show_best() -> None:
            if not about and (best := search(self.query, 1, self.edition)):
                show(best[0].id)

        ask = partial(setattr, self, "query")
        sample = "Can I turn left at 50?"
        return search_box(ui, self.query, sample, found, ask, show, show_best, about=about)

    def _open(self, tab: Tab) -> None:
        """A second tap on the tab that is open goes back to its start. What is unsettled waits."""
        leaving, cases = self.notes.tab, self.notes.cases
        if case := cases.get(leaving):
            settled = play(case.name, case.facts, self.edition, case.moves).settled
            if settled or tab == leaving:
                del cases[leaving]
            if settled and leaving == "chase" and case.name in ("fine", "caught"):
                self.notes.chase = []
        self.notes.tab = tab
        self.browser.reveal(".hc-shotgun .tab")

    def _settle(self, name: str) -> None:
        places = places_for(situation_called(name, self.edition), self.edition)
        on_the_first_sign: dict[str, Any] = next(iter(places.values()), {})
        self.notes.cases[self.notes.tab] = Case(name, Facts(**on_the_first_sign))
        self.browser.reveal(".hc-shotgun .tab")

    def _leave_case(self) -> None:
        self._open(self.notes.tab)

    def _go_to_jokes(self) -> None:
        self.notes.joke = None
        self._open("joke")

    def _read(self, pile: Pile) -> None:
        deck = jokes_of(self.edition)
        deck = deck.for_children() if self.notes.children else deck
        self.notes.joke, self.notes.revealed = self.heard.draw(deck, pile, self.rng).id, False
        self.browser.reveal(".hc-shotgun .tab")

    def _drop_an_impossible_chase(self) -> None:
        try:
            follow(self.notes.chase, self.edition)
        except (InvalidInput, IllegalMove, LookupError):  # such as one with too many cruisers
            self.notes.chase = []

    def _drop_cases_of_lost_rules(self) -> None:
        known = {*LANDINGS, *PAYMENTS, *SPEEDING, *added_by(self.edition)}
        self.notes.cases = {tab: it for tab, it in self.notes.cases.items() if it.name in known}

    def _recall(self) -> None:
        kept = notes.from_text(self.store.get(notes.KEY))
        try:
            self._follow_the_last_link(Carried(*kept.house.split("#", 1)))
            for case in kept.cases.values():
                play(case.name, case.facts, self.edition, case.moves)
        except (InvalidInput, IllegalMove, LookupError):
            return
        self.notes = kept
        self._drop_an_impossible_chase()

    def _follow_the_last_link(self, last: Carried) -> None:
        """A phone that scanned a table's code keeps those rules, unless it is given others."""
        ours = self.our_table.editions
        if any(last) and not any(self.editions.in_address) and ours == site_editions():
            self.set_edition_in_address(editions_carried(last, ours).city)

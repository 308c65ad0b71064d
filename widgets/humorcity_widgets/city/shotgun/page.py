"""The Shotgun's phone."""

from functools import partial
from urllib.parse import parse_qs, urlsplit

import htpy as h

from humorcity.city.house import USUAL, HouseRules
from humorcity.core.errors import IllegalMove, InvalidInput
from humorcity.games.luck import new_random
from humorcity.jokes.bundled import bundled_jokes
from humorcity.jokes.deck import Pile
from humorcity.teaching.search import excerpt, search
from humorcity_widgets.city.heard import Heard
from humorcity_widgets.city.house_form import house_form, house_list
from humorcity_widgets.city.house_links import house_in, house_query, played_by
from humorcity_widgets.city.shotgun import notes
from humorcity_widgets.city.shotgun.chase_tab import chase_tab
from humorcity_widgets.city.shotgun.chasing import follow
from humorcity_widgets.city.shotgun.joke_tab import joke_tab
from humorcity_widgets.city.shotgun.notes import Case, Notes, Tab
from humorcity_widgets.city.shotgun.settling import picker, settling
from humorcity_widgets.city.shotgun.situations import LANDINGS, PAYMENTS, play
from humorcity_widgets.common.reference.parts import search_box
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.in_force import InForce
from humorcity_widgets.ui.page import Page
from humorcity_widgets.ui.qr import RULES_GIVEN, shotgun_qr, shotgun_query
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

    def __init__(self) -> None:
        super().__init__()
        self.notes, self.house = Notes(), USUAL
        self.heard, self.rng = Heard(self.store), new_random()
        self.mover: int | None = None
        self.query = ""
        self.store.wants(notes.KEY)
        self.browser.when_ready(self._recall)
        self.browser.when_addressed(self._follow_address)
        self.update()

    def rules_in_force(self) -> InForce:
        return played_by(self.house)

    def settle(self) -> None:
        if self.browser.ready:
            self.notes.house = house_query(self.house)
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
        tab, house = self.notes.tab, self.house
        if case := self.notes.cases.get(tab):
            return settling(ui, case, house, self._leave_case, self._go_to_jokes)
        match tab:
            case "joke":
                return joke_tab(ui, self.notes, self._read)
            case "chase":
                choose = partial(setattr, self, "mover")
                return chase_tab(ui, self.notes.chase, house, self.mover, choose, self._settle)
            case "search":
                return self._draw_search(ui)
            case "table":
                return [
                    h.h2["This table"],
                    house_list(house) or h.p["You are playing by the printed rules."],
                    house_form(ui, house, self._play_by),
                    shotgun_qr(self.browser.address),
                ]
        heading, offered = _OFFERS[tab]
        return [h.h2[heading], picker(ui, offered, house, self._settle)]

    def _draw_search(self, ui: Controls) -> h.Node:
        in_force = self.rules_in_force()
        hits = search(self.query, 4, "city") if self.query.strip() else []
        rules = [in_force.rule(hit.id) for hit in hits]
        found = [(rule, excerpt(rule, self.query)) for rule in rules]

        def show(rule: str) -> None:
            self.notice = rule_card(in_force.rule(rule))

        def show_best() -> None:
            if best := search(self.query, 1, "city"):
                show(best[0].id)

        ask = partial(setattr, self, "query")
        return search_box(ui, self.query, "Can I turn left at 50?", found, ask, show, show_best)

    def _open(self, tab: Tab) -> None:
        """A second tap on the tab that is open goes back to its start. What is unsettled waits."""
        leaving, cases = self.notes.tab, self.notes.cases
        if case := cases.get(leaving):
            settled = play(case.name, case.facts, self.house, case.moves).settled
            if settled or tab == leaving:
                del cases[leaving]
            if settled and (leaving, case.name) == ("chase", "fine"):
                self.notes.chase = []
        self.notes.tab = tab
        self.browser.reveal(".hc-shotgun .tab")

    def _settle(self, name: str) -> None:
        self.notes.cases[self.notes.tab] = Case(name)
        self.browser.reveal(".hc-shotgun .tab")

    def _leave_case(self) -> None:
        self._open(self.notes.tab)

    def _go_to_jokes(self) -> None:
        self.notes.joke = None
        self._open("joke")

    def _read(self, pile: Pile) -> None:
        deck = bundled_jokes().for_children() if self.notes.children else bundled_jokes()
        self.notes.joke, self.notes.revealed = self.heard.draw(deck, pile, self.rng).id, False
        self.browser.reveal(".hc-shotgun .tab")

    def _play_by(self, house: HouseRules) -> None:
        self._adopt(house)
        self.browser.set_address(shotgun_query(house_query(house)))

    def _adopt(self, house: HouseRules) -> None:
        try:
            follow(self.notes.chase, house)
        except InvalidInput:  # it has more cruisers than these rules allow
            self.notes.chase = []
        self.house = house

    def _recall(self) -> None:
        kept = notes.from_text(self.store.get(notes.KEY))
        try:
            house = house_in(f"?{kept.house}")
            follow(kept.chase, house)
            for case in kept.cases.values():
                play(case.name, case.facts, house, case.moves)
        except (InvalidInput, IllegalMove, LookupError):
            return
        self.notes, self.house = kept, house

    def _follow_address(self) -> None:
        """An address that says nothing of the rules leaves those of the last visit."""
        address = self.browser.address
        house = house_in(address)
        if house != USUAL or RULES_GIVEN in parse_qs(urlsplit(address).query):
            self._adopt(house)

"""The line at the top of a page that says whose rules it follows, unless they are the site's."""

from functools import partial
from typing import TYPE_CHECKING

import htpy as h

from humorcity.core.wording import counted
from humorcity.games import AnyEdition, spec_of
from humorcity.games.settings import has_same_rules, with_rules_of
from humorcity_widgets.storage.our_table import Editions, differences, site_editions
from humorcity_widgets.ui.controls import Action, Controls
from humorcity_widgets.ui.in_force import in_force
from humorcity_widgets.ui.links import page_link, under_rules

if TYPE_CHECKING:
    from humorcity_widgets.ui.page import Page

OUR_TABLE_PAGE = "our-table.ipynb"
_USUAL = "Back to the usual rules"


class EditionLine:
    def __init__(self, page: "Page") -> None:
        self._page, self._table = page, page.our_table
        self._replaced: tuple[Editions, Editions] | None = None  # the table before, and after

    def adopt(self, editions: Editions) -> None:
        """In place of Our table, which is set aside."""
        before = self._table.editions
        self._table.replace_with(editions)
        if before != self._table.editions:
            self._replaced = before, self._table.editions
        self.leave_link()

    @property
    def undo(self) -> Action | None:
        """Of `adopt`, for as long as the table is as that left it."""
        if self._replaced is None or self._replaced[1] != self._table.editions:
            return None
        return partial(self._table.replace_with, self._replaced[0])

    def leave_link(self) -> None:
        if any(self._page.editions.in_address):
            self._page.set_edition_in_address(None)

    def draw(self, ui: Controls) -> h.Node:
        words = not self._page.editions.given and self._words(ui)
        return words and h.p(".hc-edition-line.hc-no-print")[words]

    def _words(self, ui: Controls) -> h.Node:
        ours, linked = self._table.editions, self._page.editions.linked
        shown = in_force.get().edition
        if shown and has_same_rules(shown, linked.of(spec_of(shown))):
            shown = None
        if shown and "s1=" in self._page.browser.address.partition("#")[2]:
            return self._of_a_scenario(ui, shown)
        own = " What is on show has rules of its own." if shown else ""
        if linked != ours:
            see = page_link(OUR_TABLE_PAGE, "See them")
            return [
                h.span["This link's rules", _summary(linked), " ", see, own and ".", own],
                _button(ui, "Make these ours", partial(self.adopt, linked)),
                _button(ui, _USUAL if ours == site_editions() else "Back to ours", self.leave_link),
            ]
        name = page_link(OUR_TABLE_PAGE, "Our table")
        undo = self.undo is not None and _button(ui, "Undo", self.undo)
        if self._table.is_unreadable:
            return h.span[name, " can't be read, so this page has the usual rules."]
        if ours == site_editions():
            return undo and [h.span[name, " is set aside."], undo]
        back = _button(ui, _USUAL, partial(self.adopt, site_editions()))
        return [h.span[name, _summary(ours), own], undo or back]

    def _of_a_scenario(self, ui: Controls, shown: AnyEdition) -> h.Node:
        """Its board is often a scrap, drawn to make a point, so only its rules are offered."""
        ours = self._table.editions
        own = ours.of(spec_of(shown))
        theirs = ours.having(with_rules_of(shown, own))
        rules = page_link(under_rules(OUR_TABLE_PAGE), "its own rules")
        return [
            h.span["This position plays by ", rules, "."],
            theirs != ours and _button(ui, "Make these ours", partial(self.adopt, theirs)),
        ]


def _summary(editions: Editions) -> h.Node:
    count, title = differences(editions), editions.city.title
    changes = counted(count, "change") if count else "the usual rules"
    return [": ", title != site_editions().city.title and [h.b[title], ", "], changes, "."]


def _button(ui: Controls, label: str, action: Action) -> h.Node:
    return h.button(ui.bind(f"edition-line:{label}", action), type="button")[label]

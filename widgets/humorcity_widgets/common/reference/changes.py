"""What an edition changes: as a list for any page, and as a page of its own."""

from itertools import groupby

import htpy as h

from humorcity.games import AnyEdition, spec_of
from humorcity.teaching.changes import Change, changes_of
from humorcity.teaching.rulebook import rule_called
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.edition_line import OUR_TABLE_PAGE
from humorcity_widgets.ui.links import page_link, rule_link
from humorcity_widgets.ui.page import EditionLike, Page
from humorcity_widgets.ui.rule_cards import basis_tag

CHANGES_PAGE = "changes.ipynb"
_NOTHING = "Nothing. These are the printed rules with our rulings, on our stand-in board and cards."


class Changes(Page):
    """Each ruling, house rule and piece that differs, against what was printed or ours."""

    def __init__(self, edition: EditionLike | None = None) -> None:
        super().__init__(edition)
        self.update()

    def draw(self, ui: Controls) -> h.Node:
        return h.div(".hc-stack")[
            h.div(".hc-card")[changes_list(*self.editions.now) or h.p[_NOTHING]],
            h.p(".hc-no-print")[page_link(OUR_TABLE_PAGE, "Change Our table", "hc-button")],
        ]


def edition_links(edition: AnyEdition) -> h.Node:
    """For a page that states rules: where to change them, and to see what is changed."""
    style = "hc-button small"
    return [
        bool(changes_of(edition)) and page_link(CHANGES_PAGE, "What this edition changes", style),
        page_link(OUR_TABLE_PAGE, "Change the rules", style),
    ]


def changes_list(*editions: AnyEdition) -> h.Node:
    """Nothing, if they change nothing."""
    sections = [
        h.section[
            h.h2(".hc-label")[n > 0 and f"{spec_of(edition).title}: ", section],
            h.ul(".hc-clauses")[[_line(change, edition) for change in changes]],
        ]
        for n, edition in enumerate(editions)
        for section, changes in groupby(changes_of(edition), lambda change: change.section)
    ]
    return bool(sections) and h.div(".hc-stack.hc-changes")[sections]


def _line(change: Change, edition: AnyEdition) -> h.Node:
    links = [[" · ", rule_link(rule, rule_called(rule, edition).title)] for rule in change.rules]
    return h.li[
        h.div[change.what, " ", h.b[change.now], " ", basis_tag(change.basis)],
        h.div(".hc-hint")["Was: ", change.before, " ", basis_tag(change.before_basis), links],
    ]

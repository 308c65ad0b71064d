"""The book's contents, and what Humor City's chapters are made of."""

import htpy as h

from humorcity.games.city import Game
from humorcity.teaching.book import LIST
from humorcity.teaching.contents import Part, series
from humorcity_widgets.city.reference.house import VisitorsHouse
from humorcity_widgets.city.table.view import CityView
from humorcity_widgets.common.course.listing import tile
from humorcity_widgets.common.reference.book import EdgeCasesPage, RulesPage
from humorcity_widgets.common.reference.printing import book_button, kit_button
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.links import page_link
from humorcity_widgets.ui.page import Page


class Rule(RulesPage[Game]):
    """One rule or more, each with its example as a picture that comes alive on a click.

    >>> Rule("pullover.shift")
    Rule()
    """

    view_type = CityView


class EdgeCases(EdgeCasesPage[Game]):
    """Cases from the gallery, by slug, as questions that open to show their answers."""

    view_type = CityView


class BookContents(Page):
    def __init__(self) -> None:
        super().__init__()
        self.house = VisitorsHouse(self)
        self.update()

    def draw(self, ui: Controls) -> h.Node:
        return h.div(".hc-stack")[
            [_part(part) for part in series(LIST).parts],
            h.div(".hc-part")[h.h2["On paper"]],
            h.div(".hc-card")[
                h.p[
                    "Each is one file, to open in a browser and print. The kit has a board, cards, "
                    "money and pins. Both follow any house rules that you set here."
                ],
                h.div(".hc-row")[
                    book_button(ui, self.browser, self.house.table),
                    kit_button(ui, self.browser, self.house.table),
                    page_link(self.house.carried_to("aid.ipynb"), "Player aid", "hc-button small"),
                ],
                self.house.draw(ui),
            ],
        ]


def _part(part: Part) -> h.Node:
    tiles = [
        tile(it.number, page_link(it.page, it.title), it.summary, "", done=False)
        for it in part.listings
    ]
    return [
        h.div(".hc-part")[h.h2[part.title]],
        h.ol(".hc-tiles", start=part.listings[0].number)[tiles],
    ]

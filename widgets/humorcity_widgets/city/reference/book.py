"""The book's contents, and what Humor City's chapters are made of."""

from collections.abc import Mapping
from os import PathLike, fspath

import htpy as h

from humorcity.games.city import Game, Scenario
from humorcity.teaching.book import LIST
from humorcity.teaching.contents import Part, series
from humorcity_widgets.city.table.view import CityView
from humorcity_widgets.common.course.listing import tile
from humorcity_widgets.common.reference.book import EdgeCasesPage, RulesPage
from humorcity_widgets.common.reference.printing import book_button
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.links import page_link
from humorcity_widgets.ui.page import EditionLike, Page


class Rule(RulesPage[Game]):
    """One rule or more, each with its example as a picture that comes alive on a click.

    >>> Rule("pullover.shift")
    Rule()

    It states the rule as `edition` plays it, or on a `board`: a file, a mapping or a bundled name.
    """

    view_type = CityView

    def __init__(
        self,
        rule: str,
        *more: str,
        edition: EditionLike | None = None,
        board: Mapping[str, object] | str | PathLike[str] | None = None,
    ) -> None:
        super().__init__(rule, *more, edition=edition)
        if board is not None:
            named = fspath(board) if isinstance(board, PathLike) else board
            self.give_edition(self.edition.replace(board=named, features=None))
            self.update()


class EdgeCases(EdgeCasesPage[Game]):
    """Cases from the gallery, by slug, as questions that open to show their answers."""

    view_type = CityView


class BookContents(Page):
    def __init__(self) -> None:
        super().__init__()
        self.update()

    def _new_game(self) -> Scenario:
        return self.edition.scenario()

    def draw(self, ui: Controls) -> h.Node:
        return h.div(".hc-stack")[
            [_part(part) for part in series(LIST).parts],
            h.div(".hc-part")[h.h2["On paper"]],
            h.div(".hc-card")[
                h.p[
                    "The book is one file, to open in a browser and print. It follows the rules "
                    "that this site plays by. Game night has a board and pieces to cut out."
                ],
                h.div(".hc-row")[
                    book_button(ui, self.browser, self._new_game),
                    page_link("game-night.ipynb?with=paper", "Print a kit", "hc-button small"),
                    page_link("aid.ipynb", "Player aid", "hc-button small"),
                ],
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

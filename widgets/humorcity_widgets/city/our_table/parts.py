"""Choosing the table's board, cards and jokes."""

from functools import partial

import htpy as h

from humorcity.analysis.edition_check import card_warnings, joke_warnings
from humorcity.city.deck import Deck
from humorcity.city.plan import Plan
from humorcity.core.wording import counted
from humorcity.files.city import boards, decks
from humorcity.files.text import decode
from humorcity.games.edition import Edition
from humorcity.jokes.bundled import bundled_jokes
from humorcity.jokes.files import read_jokes
from humorcity_widgets.city.editor.edited_board import EditedBoard
from humorcity_widgets.city.joke_parts import first_jokes
from humorcity_widgets.common.arrivals import (
    Start,
    my_work,
    start_menu,
    starts_in_my_work,
)
from humorcity_widgets.storage.our_table import Part, own_parts, with_parts
from humorcity_widgets.storage.work import BOARD, Content
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.host import host
from humorcity_widgets.ui.links import page_link
from humorcity_widgets.ui.page import Page


class Parts:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._replaced: dict[Part, Edition] = {}  # the edition that had each one before
        my_work(page)

    def _take(self, part: Part, source: Edition) -> None:
        before = self._page.our_table.edition
        self._page.our_table.change(lambda edition: with_parts(edition, source, [part]))
        if self._page.our_table.edition != before:
            self._replaced[part] = before

    def _undo(self, part: Part) -> None:
        self._take(part, self._replaced[part])
        self._replaced.pop(part)

    def _take_board(self, plan: Plan) -> None:
        boards.build(plan)  # one that is still being drawn may not play
        self._take("board", Edition(plan=plan))

    def _take_drawn(self, kept: Content) -> None:
        self._take_board(EditedBoard.from_stored(kept)[0].plan)

    def _upload_board(self, name: str, content: bytes) -> None:
        self._take_board(EditedBoard.read(decode(content, name), name, host().edition).plan)

    def _upload_cards(self, name: str, content: bytes) -> None:
        self._take("deck", Edition(deck=decks.deck_from_upload(content, name)))

    def _upload_jokes(self, name: str, content: bytes) -> None:
        board = self._page.our_table.edition.board
        self._take("jokes", Edition(jokes=read_jokes(content, name, board)))

    def draw(self, ui: Controls) -> h.Node:
        edition = self._page.our_table.edition
        jokes = edition.jokes or bundled_jokes()
        row, warnings = partial(self._row, ui), []
        if own_parts(edition):
            warnings = [*joke_warnings(jokes, edition.board), *card_warnings(edition)]
        return [
            row(
                "board",
                "Board",
                edition.plan.name,
                self._board_menu(ui),
                ui.upload("Upload a board", self._upload_board),
            ),
            row(
                "deck",
                "Cards",
                _cards_in_words(edition.deck),
                ui.upload("Upload cards", self._upload_cards),
            ),
            row(
                "jokes",
                "Jokes",
                f"{jokes.name} ({counted(len(jokes.jokes), 'joke')})",
                ui.upload("Upload jokes", self._upload_jokes),
            ),
            bool(warnings)
            and h.div(".hc-faults", role="status")[h.ul[[h.li[w] for w in warnings]]],
            edition.jokes != host().edition.jokes and first_jokes(jokes),
            h.p(".hc-hint")[
                "Jokes are a spreadsheet (.xlsx or CSV) with the columns Question and Punch line. "
                "Cards and boards are YAML files. You can ",
                page_link("design/editor.ipynb", "draw or trace a board"),
                ", and then choose it here.",
            ],
        ]

    def _row(self, ui: Controls, part: Part, title: str, now: str, *controls: h.Node) -> h.Node:
        edition, site = self._page.our_table.edition, host().edition
        usual = partial(self._take, part, site)
        return h.div(".hc-table-part")[
            h.p[h.span(".hc-label")[title], " ", h.b[now]],
            h.div(".hc-row")[
                controls,
                with_parts(edition, site, [part]) != edition
                and ui.button("Use the usual", usual, f"usual-{part}"),
                with_parts(edition, self._replaced.get(part, edition), [part]) != edition
                and ui.button("Undo", partial(self._undo, part), f"undo-{part}"),
            ],
        ]

    def _board_menu(self, ui: Controls) -> h.Node:
        plans = {name: boards.bundled(name).plan for name in boards.BUNDLED}
        bundled = [
            Start(plan.name, partial(self._take_board, plan), name) for name, plan in plans.items()
        ]
        drawn = starts_in_my_work(self._page, BOARD, self._take_drawn)
        return start_menu(ui, {"": bundled, "My work": drawn}, "Choose a board")


def _cards_in_words(deck: Deck) -> str:
    return f"{deck.name} ({counted(deck.size, 'card')})"

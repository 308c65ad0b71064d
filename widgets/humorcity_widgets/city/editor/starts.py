"""Boards to start drawing from."""

from collections.abc import Callable
from functools import cache, partial

import htpy as h

from humorcity.city.plan import Plan
from humorcity.files.bundled import DATA
from humorcity.files.city import boards
from humorcity.games.city import CITY
from humorcity.teaching.city.gallery import practice
from humorcity_widgets.city.editor.edited_board import EditedBoard
from humorcity_widgets.common.arrivals import Arrivals, Start, start_menu, starts_in_my_work
from humorcity_widgets.ui.controls import Controls

UNTITLED = "Untitled board"


@cache
def village() -> Plan:
    return boards.read_plan(boards.board_document(DATA / "village.yaml"))


_PLANS: dict[str, Callable[[], Plan]] = {
    "A blank sheet": partial(Plan, UNTITLED, ()),
    "A small village": village,
    "The practice block": lambda: practice().edition.plan,
    "The city": lambda: boards.bundled("city").plan,
}


def start_from(ui: Controls, arrivals: Arrivals, begin: Callable[[EditedBoard], object]) -> h.Node:
    def chosen(title: str) -> None:
        begin(EditedBoard(_PLANS[title]()))

    def take(text: str, name: str | None = None) -> None:
        begin(EditedBoard.read(text, name))

    positions = starts_in_my_work(arrivals.page, CITY.name, lambda kept: take(kept.text))
    shelves = {
        "": [Start(title, partial(chosen, title)) for title in _PLANS],
        "The boards of my positions": positions,
    }
    return h.div(".hc-row.hc-start")[start_menu(ui, shelves), arrivals.upload(ui, "Upload", take)]

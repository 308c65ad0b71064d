"""Boards to start drawing from."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from os import PathLike
from pathlib import Path

import htpy as h

from humorcity.city.plan import Plan
from humorcity.files.bundled import DATA
from humorcity.files.city import boards
from humorcity.files.document import only_document
from humorcity.files.mappings import document_of
from humorcity.files.text import DATA_SUFFIXES, read_text
from humorcity.games import ScenarioLike, as_scenario_of
from humorcity.games.city import CITY
from humorcity.games.edition import Edition, our_edition
from humorcity.games.edition_files import edition_from_upload, load_edition
from humorcity.games.plans import edition_to_draw, with_plan
from humorcity.teaching.city.gallery import practice
from humorcity_widgets.city.editor.edited_board import EditedBoard
from humorcity_widgets.common.arrivals import Arrivals, Start, start_menu, starts_in_my_work
from humorcity_widgets.ui.controls import Controls

BoardLike = Plan | Edition | ScenarioLike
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


def example(edition: Edition) -> EditedBoard:
    """The edition on its own board. Our city is too big to learn on, so it gets the village."""
    is_ours = edition.board.plan == our_edition().plan
    return EditedBoard(with_plan(edition, village() if is_ours else edition.board.plan))


def from_notebook(board: BoardLike, rules: Edition) -> EditedBoard:
    """A bare board plays by `rules`."""
    if isinstance(board, str) and board in boards.BUNDLED:
        board = boards.bundled(board).plan
    if isinstance(board, Plan):
        return EditedBoard(with_plan(rules, board))
    if isinstance(board, Mapping):
        return EditedBoard(edition_to_draw(document_of(board), rules, Path()))
    if isinstance(board, str | PathLike):
        if (path := Path(board).expanduser()).suffix.lower() in DATA_SUFFIXES:
            document = only_document(read_text(path), str(path), "board")
            if not document.has("players"):
                return EditedBoard(edition_to_draw(document, rules, path.parent))
        else:
            board = load_edition(path)
    if isinstance(board, Edition):
        return EditedBoard(with_plan(board, board.board.plan))
    scenario = as_scenario_of(CITY, board, "The board editor")
    return EditedBoard(with_plan(scenario.edition, scenario.board.plan), scenario.to_yaml())


def start_from(
    ui: Controls, arrivals: Arrivals, rules: Edition, begin: Callable[[EditedBoard], object]
) -> h.Node:
    """Another board leaves the `rules` as they are. A position or a file may bring its own."""

    def chosen(title: str) -> None:
        begin(EditedBoard(with_plan(rules, plans[title]())))

    def take(text: str, name: str | None = None) -> None:
        begin(EditedBoard.read(text, name, rules))

    def take_zip(name: str, content: bytes) -> None:
        begin(from_notebook(edition_from_upload(bytes(content), name), rules))

    plans, table = dict(_PLANS), arrivals.page.our_table.edition
    if table.board.plan != our_edition().plan:
        plans["Our table's board"] = lambda: table.board.plan
    positions = starts_in_my_work(arrivals.page, CITY.name, lambda kept: take(kept.text))
    shelves = {
        "": [Start(title, partial(chosen, title)) for title in plans],
        "The boards of my positions": positions,
    }
    upload = arrivals.upload(ui, "Upload", take, take_zip=take_zip)
    return h.div(".hc-row.hc-start")[start_menu(ui, shelves), upload]

"""A new rule's dice table. Every change leaves each face in just one row."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import htpy as h

from humorcity.city.board import Board
from humorcity.city.new_rules import FACES, NewRule, TableRow
from humorcity.core.events import END, FREE_ROLL, JOKE, Badge
from humorcity.files.limits import MAX_WORDING
from humorcity.files.text import refusal
from humorcity_widgets.city.effects_form import effects_form
from humorcity_widgets.common.builder.edits import swapped
from humorcity_widgets.ui.controls import Controls

Table = tuple[TableRow, ...]


def endings(rule: NewRule) -> dict[Badge, str]:
    """The ways that the turn can go on, where the rule has a say in it."""
    if not rule.instead or rule.when == "caught":
        return {}
    if rule.when == "missed-joke":
        return {JOKE: "Another joke", FREE_ROLL: "As if they had got it", END: "The turn ends"}
    return {JOKE: "A joke", FREE_ROLL: "A free roll", END: "The turn ends"}


def table_form(
    ui: Controls, rule: NewRule, board: Board, chosen: Callable[[Table], object]
) -> h.Node:
    table = rule.table
    add = "Add a row" if table else "Add a dice table"
    rows = [_row(ui.within(f"row:{at + 1}"), rule, at, board, chosen) for at in range(len(table))]
    return [
        rows,
        h.div(".hc-row")[
            len(table) < len(FACES)
            and ui.button(add, lambda: chosen(_with_another_row(table)), "add-row", "small"),
            bool(table) and ui.button("Remove the table", partial(chosen, ()), "no-table", "small"),
        ],
    ]


def _row(
    ui: Controls, rule: NewRule, at: int, board: Board, chosen: Callable[[Table], object]
) -> h.Node:
    table, row = rule.table, rule.table[at]

    def change(**changes: object) -> None:
        chosen(swapped(table, at, replace(row, **changes)))  # type: ignore[arg-type]

    def take(face: int) -> None:
        if face in row.faces:
            reason = f"Every face needs a row. To move the {face}, press it in the row it goes to."
            raise refusal(reason, None)
        if rule.row_for(face).faces == (face,):
            reason = f"The {face} is the only face of its row."
            raise refusal(f"{reason} Give that row another first, or remove it.", None)
        chosen(_with_faces(table, at, (face,)))

    def remove() -> None:
        chosen(_with_faces(swapped(table, at), max(at - 1, 0), row.faces))

    faces = [
        ui.toggle(str(face), partial(take, face), on=face in row.faces, key=f"face:{face}")
        for face in FACES
    ]
    ways: dict[Badge | None, str] = {None: "As the rule says"}
    ways.update(endings(rule).items())
    return h.div(".hc-table-row", role="group", aria_label=f"Row {at + 1}")[
        h.div(".hc-row")[
            h.b["On"],
            faces,
            len(table) > 1
            and ui.button("×", remove, "drop", "small", aria_label=f"Remove row {at + 1}"),
        ],
        ui.entry(
            "What happens", row.text, lambda text: change(text=text.strip()), maxlength=MAX_WORDING
        ),
        effects_form(
            ui, row.effects, board, lambda new: change(effects=new), has_cop=rule.when == "caught"
        ),
        len(ways) > 1 and ui.select("Then", ways, row.then, lambda then: change(then=then)),
    ]


def _with_faces(table: Table, at: int, faces: tuple[int, ...]) -> Table:
    """That row has them, and no other does."""
    rest = [{*row.faces} - {*faces} for row in table]
    rest[at] |= {*faces}
    return tuple(
        replace(row, faces=tuple(sorted(own))) for row, own in zip(table, rest, strict=True)
    )


def _with_another_row(table: Table) -> Table:
    """It takes half of the faces of the row that has most."""
    table = table or (TableRow(FACES),)
    most = max(reversed(table), key=lambda row: len(row.faces)).faces
    return _with_faces((*table, TableRow(())), len(table), most[len(most) // 2 :])

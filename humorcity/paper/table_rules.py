"""The list of what an edition changes, for the front of its book and its kit."""

from collections.abc import Callable

import htpy as h

from humorcity.games import AnyScenario
from humorcity.paper.lettering import BOLD, height_of
from humorcity.paper.parts import basis_tag, mark_as_text
from humorcity.paper.sheets import Block
from humorcity.teaching.changes import Change, changes_of
from humorcity.teaching.rulebook import rulebook

CHANGES = "What this edition changes"


def table_rules(table: AnyScenario) -> h.Node:
    """For the book, with links to its rules. Nothing, for our own edition."""
    rules = rulebook(table.edition).rules

    def link(rule: str) -> h.Node:
        return [" ", h.a(href=f"#{rule}")[rules[rule].title], "."]

    lines = [_line(change, link) for change in changes_of(table.edition)]
    return bool(lines) and h.section("#at-this-table.changed")[h.h2[CHANGES], h.ul[lines]]


def change_blocks(table: AnyScenario, width: float) -> list[Block]:
    """The same for the kit, where `width` is that of the text in millimetres."""
    return [
        Block(
            h.ul(".changes")[_line(it, lambda _: None)],
            height_of(f"{it.what} {it.now}{mark_as_text(it.basis)}", (width - 5) / BOLD, 10, 1.35)
            + height_of(f"Was: {it.before} our ruling", width - 5, 10, 1.35),
        )
        for it in changes_of(table.edition)
    ]


def _line(change: Change, link: Callable[[str], h.Node]) -> h.Node:
    return h.li[
        [change.what, " ", h.b[change.now], " ", basis_tag(change.basis), h.br],
        h.small["Was: ", change.before, " ", basis_tag(change.before_basis)],
        h.small[[link(rule) for rule in change.rules]],
    ]

"""The list of what an edition changes, for the front of its book and its kit."""

from collections.abc import Callable

import htpy as h

from humorcity.games import AnyScenario
from humorcity.paper.parts import basis_tag
from humorcity.teaching.changes import Change, changes_of
from humorcity.teaching.rulebook import rulebook


def table_rules(table: AnyScenario, *, linked: bool = False) -> h.Node:
    """Nothing, for our own edition. Only the book has the rules to be `linked` to."""
    rules = rulebook(table.edition).rules

    def link(rule: str) -> h.Node:
        return linked and [" ", h.a(href=f"#{rule}")[rules[rule].title], "."]

    lines = [_line(change, link) for change in changes_of(table.edition)]
    heading = h.h2["What this edition changes"]
    return bool(lines) and h.section("#at-this-table.changed")[heading, h.ul[lines]]


def _line(change: Change, link: Callable[[str], h.Node]) -> h.Node:
    return h.li[
        [change.what, " ", h.b[change.now], " ", basis_tag(change.basis), h.br],
        h.small["Was: ", change.before, " ", basis_tag(change.before_basis)],
        h.small[[link(rule) for rule in change.rules]],
    ]

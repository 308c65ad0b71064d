"""What one table plays differently: its house rules, and the rulings that it has changed."""

import htpy as h

from humorcity.city.house_catalogue import changes
from humorcity.games import AnyScenario
from humorcity.paper.parts import basis_tag
from humorcity.teaching.errata import Erratum, errata


def changed_rulings(table: AnyScenario) -> list[Erratum]:
    found = errata(table.edition)
    return [erratum for erratum in found if erratum.changed]


def in_words(erratum: Erratum) -> h.Node:
    return [erratum.switch.question, " ", h.b[erratum.answer], " ", basis_tag("ruling")]


def table_rules(table: AnyScenario) -> h.Node:
    """Nothing, for a table that plays by the book."""
    lines = [
        h.li[f"{change.title}: ", h.b[f"{change.now}."], " ", basis_tag("house-rule")]
        for change in (changes(table.house) if table.house else ())
    ]
    lines += [h.li[in_words(erratum)] for erratum in changed_rulings(table)]
    return bool(lines) and h.section("#at-this-table.changed")[h.h2["At this table"], h.ul[lines]]

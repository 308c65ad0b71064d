"""The live check: its findings as a list, and as marks on the board."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

import htpy as h

from humorcity.analysis.lint import Finding, check_board
from humorcity.city.art import layout, marks
from humorcity.city.art.palette import BLUE, RED
from humorcity.core.errors import Cell
from humorcity.drawing.shapes import Shape
from humorcity.games.edition import Edition
from humorcity_widgets.common.builder.faults import fault_list, fault_marks
from humorcity_widgets.ui.controls import Controls

_COLOURS = {"invalid": RED, "unwinnable": "#8144b8", "unreachable": "#b35c00", "odd": BLUE}


def findings_of(edition: Edition) -> tuple[Finding, ...]:
    return _checked(edition.as_in_a_link())  # so that moving the picture needs no new check


@lru_cache(maxsize=16)
def _checked(edition: Edition) -> tuple[Finding, ...]:
    return tuple(check_board(edition.plan, edition))


def is_valid(findings: Sequence[Finding]) -> bool:
    return all(finding.kind != "invalid" for finding in findings)


def finding_marks(findings: Sequence[Finding]) -> list[Shape]:
    faults = [(found.cells, _COLOURS[found.kind]) for found in findings]
    return fault_marks(faults, marks.outline, layout.centre)


def verdict(ui: Controls, findings: Sequence[Finding], show: Callable[[Cell], object]) -> h.Node:
    lines: list[h.Node] = [
        [
            h.b(style=f"color:{_COLOURS[kind]}")[f"{kind.capitalize()}. "],
            f"{reason} ",
            [
                ui.button("Show", partial(show, cell), f"show:{n}", "small", aria_label=f"Show {n}")
                for cell in cells[:1]
            ],
        ]
        for n, (kind, reason, cells) in enumerate(findings, start=1)
    ]
    if not lines:
        return h.p(".hc-sound")["✓ Valid. Every square can be reached, and a game can be won."]
    if is_valid(findings):
        return fault_list("The other tools can use this board, but:", lines)
    return fault_list("This board can't go on to the other tools yet:", lines)

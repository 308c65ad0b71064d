"""The line on every Joyride page that says where its rules come from."""

import htpy as h

from humorcity.teaching.rulebook import Basis
from humorcity_widgets.ui.rule_cards import basis_tag

_SOURCES: dict[Basis, str] = {
    "printed": "Taxi, Trashcans and Spike Strip",
    "reviews": "the outline of the base game",
    "ruling": "where Downtown is silent",
    "stand-in": "the rest, and every track, is ours",
}


def sources() -> h.Node:
    return h.p(".hc-sources")[
        h.span["We have Downtown's rulebook, but not the base game's. "],
        [h.span[basis_tag(basis), f" {what}. "] for basis, what in _SOURCES.items()],
    ]

"""Odds as bars. It knows no game."""

from collections.abc import Mapping

import htpy as h

from humorcity.analysis.odds.result import Chance, Odds, percent
from humorcity_widgets.common.tools.rule_picker import rule_title

POLICIES = {"sensible": "Sensible", "random": "At random", "first": "First on offer"}
_LONGEST_FRACTION = 44


def in_full(chance: Chance) -> str:
    if chance.interval:
        return f"likely {percent(chance.interval[0])} to {percent(chance.interval[1])}"
    if chance.exact is not None and len(str(chance.exact)) <= _LONGEST_FRACTION:
        return f"exactly {chance.exact}"
    return f"{chance.p:.9g}"


def bars(chances: Mapping[str, Chance]) -> h.Node:
    return h.ul(".hc-bars")[
        [
            h.li[
                h.span[label],
                h.b[percent(chance.p)],
                h.i(style=f"--share: {chance.p:.2%}", aria_hidden="true"),
                h.small[in_full(chance)],
            ]
            for label, chance in chances.items()
        ]
    ]


def working(found: Odds[str]) -> h.Node:
    return h.p(".hc-hint")[found.working, " ", found.choices]


def which_first(found: Odds[str]) -> h.Node:
    """The result of a race between rules."""
    rows = {rule_title(name): chance for name, chance in found.outcomes.items()}
    never = {"None of these ever does": found.never} if found.never.p else {}
    return [bars(rows | never), working(found)]

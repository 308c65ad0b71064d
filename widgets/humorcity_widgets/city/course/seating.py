"""Who sits where, seen from above."""

from collections.abc import Sequence
from math import cos, sin, tau

import htpy as h

from humorcity_widgets.ui.figures import token


def seating(names: Sequence[str], colours: Sequence[str]) -> h.Node:
    """The first player sits nearest to the reader, and the rest follow clockwise."""
    seats = []
    for seat, name in enumerate(names):
        angle = tau * seat / len(names)
        where = f"left:{50 - 36 * sin(angle):.0f}%;top:{50 + 39 * cos(angle):.0f}%"
        seats.append(h.span(".seat", style=where)[token(name, colours[seat]), name])
    label = f"Clockwise round the table: {', '.join(names)}."
    return h.div(".hc-seating", role="img", aria_label=label)[h.span(".top")["↻"], seats]

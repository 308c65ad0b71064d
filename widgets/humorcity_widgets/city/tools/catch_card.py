"""One case of the pullover map, in words and on the board."""

from collections.abc import Callable
from functools import partial

import htpy as h

from humorcity.analysis.pictures import sign
from humorcity.analysis.pullovers import TITLES, Case
from humorcity.city.art import layout
from humorcity.city.art.marks import outline
from humorcity.city.art.palette import INK, YELLOW
from humorcity.core.errors import Cell
from humorcity.drawing.shapes import Shape, pill
from humorcity_widgets.common.table.story import lines
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.figures import emblem
from humorcity_widgets.ui.links import builder_link

_OF_THE_PULLOVER = ("chase.catch", "pullover")


def catch_card(
    ui: Controls, case: Case, here: list[Case], where: str, show: Callable[[Case | None], object]
) -> h.Node:
    """`here` are all the cases on its square."""
    events = [e for e in case.scenario.game().events if e.rule.startswith(_OF_THE_PULLOVER)]
    others = {
        n: f"{c.heading.title()}, {'occupied' if c.occupied else 'empty'}: {TITLES[c.result]}"
        for n, c in enumerate(here)
    }
    return h.div(".hc-card.hc-prompt")[
        h.div(".hc-stack", role="status")[
            h.h2(".hc-question")[emblem(sign(case.result), 66), TITLES[case.result]],
            h.p(".hc-hint")[f"Caught heading {case.heading}, {where}."],
            h.ol(".hc-story")[lines(events)],
        ],
        ui.select("Cases on this square", others, here.index(case), lambda n: show(here[n])),
        h.div(".hc-row")[
            ui.button("Back to the map", partial(show, None), "Back to the map", "small primary"),
            builder_link(case.scenario, "Open in the builder"),
        ],
    ]


def caught_at(cell: Cell) -> list[Shape]:
    """Where the catch was made, without which a shift can't be seen."""
    return [outline(cell), *pill(*layout.centre(cell), "CAUGHT", 17, YELLOW, INK)]

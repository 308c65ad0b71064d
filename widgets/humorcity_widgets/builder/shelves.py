"""The gallery as shelves of questions to pick from."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

import htpy as h

from humorcity.teaching.gallery import Case, cases
from humorcity_widgets.panel import Controls


def shelves(ui: Controls, showing: Case | None, pick: Callable[[Case], object]) -> h.Node:
    def button(case: Case) -> h.Node:
        label = [h.b[case.scenario.title], h.span[case.scenario.question]]
        return ui.toggle(label, partial(pick, case), on=case is showing, key=f"case:{case.slug}")

    return [
        h.h2[f"{len(cases())} edge cases to start from"],
        [
            [h.h3(".hc-label")[shelf], h.div(".hc-shelf")[[button(case) for case in held]]]
            for shelf, held in groupby(cases().values(), lambda case: case.shelf)
        ],
    ]

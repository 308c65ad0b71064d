"""The gallery as shelves of questions to pick from."""

from collections.abc import Callable, Mapping
from functools import partial

import htpy as h

from humorcity.games import AnyScenario
from humorcity_widgets.ui.controls import Controls


def shelves(
    ui: Controls,
    shelved: Mapping[str, Mapping[str, AnyScenario]],
    showing: str | None,
    pick: Callable[[str], object],
) -> h.Node:
    """Each shelf holds its cases by their short names, one of which may be `showing`."""

    def button(slug: str, case: AnyScenario) -> h.Node:
        label = [h.b[case.title], h.span[case.question]]
        return ui.toggle(label, partial(pick, slug), on=slug == showing, key=f"case:{slug}")

    return [
        h.h2[f"{sum(map(len, shelved.values()))} edge cases to start from"],
        [
            [h.h3(".hc-label")[shelf], h.div(".hc-shelf")[[button(*case) for case in held.items()]]]
            for shelf, held in shelved.items()
        ],
    ]

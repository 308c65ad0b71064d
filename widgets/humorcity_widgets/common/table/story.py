"""The story so far: each event with its rule as a link, and its badge."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

import htpy as h

from humorcity.core.events import Event
from humorcity.core.machine import Entry
from humorcity_widgets.ui.in_force import in_force
from humorcity_widgets.ui.links import rule_link
from humorcity_widgets.ui.rule_cards import badge, basis_tag

MOST_LINES = 40


def lines(events: Sequence[Event], *, fresh: bool = False) -> list[h.Node]:
    return [
        h.li(class_={"fresh": fresh, "turn": event.outcome == "turn"})[
            event.text,
            " ",
            badge(event.badge, overruled=bool(following and following.kind.overrules)),
            " ",
            bool(in_force.get().at_work(event)) and [basis_tag("house-rule"), " "],
            rule_link(event.rule),
        ]
        for event, following in zip_longest(events, events[1:])
    ]


def story(newest_first: Iterable[Entry]) -> h.Node:
    items: list[h.Node] = []
    for entry in newest_first:
        if len(items) >= MOST_LINES:
            items.insert(0, h.li(".turn")["Undo to see what came earlier."])
            break
        items[:0] = lines(entry.events, fresh=not items and entry.move is not None)
    return h.div(".hc-card")[
        h.h2(".hc-label")["The story so far"],
        h.div(".hc-scroll", tabindex=0, role="group", aria_label="The story so far")[
            h.ol(".hc-story")[items]
        ],
    ]

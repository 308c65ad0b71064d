"""The story so far: each event with its rule as a link, and each move with its badge."""

from collections.abc import Iterable, Sequence

import htpy as h

from humorcity.core.events import Event
from humorcity.core.machine import Entry
from humorcity.teaching.story import Line, told
from humorcity_widgets.ui.in_force import in_force
from humorcity_widgets.ui.links import rule_link
from humorcity_widgets.ui.rule_cards import badge, basis_tag

MOST_LINES = 40


def lines(events: Sequence[Event], *, fresh: bool = False) -> list[h.Node]:
    return [_line(line, fresh=fresh) for line in told(events)]


def _line(line: Line, *, fresh: bool) -> h.Node:
    event = line.event
    return h.li(class_={"fresh": fresh, "turn": event.outcome == "turn"})[
        event.text,
        " ",
        badge(line.badge),
        " ",
        bool(in_force.get().at_work(event)) and [basis_tag("house-rule"), " "],
        rule_link(line.rule),
    ]


def in_brief(lines: Iterable[str]) -> h.Node:
    """The latest news, for a small screen, where the story is behind the menu."""
    text = " ".join(lines)
    return text and h.div(".hc-in-brief", aria_hidden="true")[h.p[h.span[text]]]


def story(newest_first: Iterable[Entry], earlier: str | None = None) -> h.Node:
    events: list[Event] = []
    latest: set[int] = set()
    items: list[h.Node] = []
    for entry in newest_first:
        if len(events) >= MOST_LINES:
            items.append(h.li(".turn")[earlier or "Undo to see what came earlier."])
            break
        if not events and entry.move is not None:
            latest = set(map(id, entry.events))
        events[:0] = entry.events
    items += [_line(line, fresh=id(line.event) in latest) for line in told(events)]
    return h.div(".hc-card")[
        h.h2(".hc-label")["The story so far"],
        h.div(".hc-scroll", tabindex=0, role="group", aria_label="The story so far")[
            h.ol(".hc-story")[items]
        ],
    ]

"""One of the two boards of a comparison, in words."""

from dataclasses import replace

import htpy as h

from humorcity.analysis.compare import Side
from humorcity.core.timeline import Timeline
from humorcity.games.base import events_since, state_of
from humorcity.games.spec import G
from humorcity_widgets.common.table.story import lines
from humorcity_widgets.ui.links import builder_link


def outcome(side: Side, timeline: Timeline[G], *, differ: bool) -> h.Node:
    halted = differ and timeline.cursor == len(timeline)
    events = events_since(state_of(timeline.game), None)
    when = f"Move {timeline.cursor} of {len(timeline)}" if timeline.cursor else "At the start"
    return h.div(".hc-card")[
        h.h3(".hc-label")[when, ": the first difference" if halted else ": alike"],
        h.ol(".hc-story")[lines(events, fresh=halted)],
        halted and h.ul(".hc-clauses.hc-hint")[[h.li[line] for line in side.only_here]],
        h.div(".hc-row")[
            builder_link(replace(side.scenario, moves=timeline.moves), "Play on in the builder")
        ],
    ]

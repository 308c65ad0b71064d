"""A purple card is its holder's secret until it is played."""

from humorcity.city.rules.cards import DRAWS_PURPLE
from humorcity.city.state import State
from humorcity.core.events import Event, Outcome
from humorcity_widgets.common.table.viewer import Viewer

_DRAWS_UNSEEN = Outcome(
    DRAWS_PURPLE.rule, DRAWS_PURPLE.name, "{who} draws a purple card to keep.", DRAWS_PURPLE.badge
)


def event_seen_by(viewer: Viewer, event: Event) -> Event:
    if event.kind is DRAWS_PURPLE and not viewer.plays(event.who):
        return Event(_DRAWS_UNSEEN, event.who, event.at, {})
    return event


def state_seen_by(viewer: Viewer, s: State) -> State:
    """Without the others' cards. It is only to be described, and not played on."""
    if viewer.plays_all:
        return s
    seen = s.copy()
    for name, car in zip(seen.names, seen.cars, strict=True):
        car.cards = car.cards if viewer.plays(name) else ()
    return seen

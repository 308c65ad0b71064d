"""A position and its story as plain data, whichever game it is."""

from collections.abc import Iterable
from typing import Any

from humorcity.core.events import Event
from humorcity.core.prompts import Prompt

Report = dict[str, Any]


def framed(prompt: Prompt | None, position: Report, events: Iterable[Event]) -> Report:
    """A whole report: what is asked next, the game's own position, and the story."""
    return {
        "next": prompt
        and {"who": prompt.who, "asks": prompt.asks, "options": list(prompt.options)},
        **position,
        "events": [
            {"rule": event.rule, "outcome": event.outcome, "text": event.text} for event in events
        ],
    }

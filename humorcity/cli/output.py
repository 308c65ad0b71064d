"""How the commands print a game's story, and how they exit."""

import io
import sys
from collections.abc import Iterable, Iterator

from rich.console import Console
from rich.segment import Segment, Segments
from rich.style import Style

from humorcity.core.events import Event

UNMET, BAD_INPUT = 1, 2

_BADGE_STYLES = {"free-roll": "green", "joke": "yellow", "end": "red"}


def escape_what_the_terminal_lacks() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def console() -> Console:
    """Prints users' text as it is: no markup or emoji codes."""
    return Console(markup=False, emoji=False, highlight=False, soft_wrap=True)


def print_events(out: Console, events: Iterable[Event]) -> None:
    """All in one go, since rich takes longer to lay out a line than the engine does to play it."""
    out.print(Segments(segment for event in events for segment in _line(event)), end="")


def _line(event: Event) -> Iterator[Segment]:
    yield Segment(f"  {event.rule:<21}", Style.parse("dim"))
    yield Segment(event.text)
    if event.badge:
        badge = event.badge.replace("-", " ")
        yield Segment(f" [{badge}]", Style.parse(_BADGE_STYLES[event.badge]))
    yield Segment.line()

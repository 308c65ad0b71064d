"""How the commands print a game's story, and how they exit."""

import io
import sys
from collections.abc import Iterable

from rich.console import Console
from rich.text import Text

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
    for event in events:
        line = Text.assemble((f"  {event.rule:<21}", "dim"), event.text)
        if event.badge:
            line.append(f" [{event.badge.replace('-', ' ')}]", _BADGE_STYLES[event.badge])
        out.print(line)

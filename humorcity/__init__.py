"""A rules engine for the board game Humor City.

The public contract is the names listed here, and in `humorcity.tools`, `humorcity.bots` and
`humorcity.testing`. Every other submodule is internal.
"""

from typing import TYPE_CHECKING

from humorcity import compiled

compiled.use_if_current()  # before any of the engine is imported

# ruff: noqa: E402
from humorcity.core.errors import IllegalMove, InvalidInput
from humorcity.games import load_scenario, load_scenarios, parse_scenario
from humorcity.games.city import Game
from humorcity.games.edition_files import load_edition
from humorcity.games.joyride import Race

if TYPE_CHECKING:
    from humorcity.jokes.files import load_jokes

__all__ = [
    "Game",
    "IllegalMove",
    "InvalidInput",
    "Race",
    "load_edition",
    "load_jokes",
    "load_scenario",
    "load_scenarios",
    "parse_scenario",
]


def __getattr__(name: str) -> object:
    """Most programs read no jokes, and needn't wait for the readers to load."""
    if name != "load_jokes":
        raise AttributeError(f"module 'humorcity' has no attribute {name!r}")
    from humorcity.jokes.files import load_jokes

    return load_jokes

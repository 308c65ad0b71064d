"""A rules engine for the board game Humor City.

The names listed here are the public contract. Every submodule is internal.
"""

from humorcity.core.errors import IllegalMove, InvalidInput
from humorcity.game import Game
from humorcity.scenario import load_scenario, load_scenarios

__all__ = ["Game", "IllegalMove", "InvalidInput", "load_scenario", "load_scenarios"]

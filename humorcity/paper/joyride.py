"""What Joyride adds to its book."""

import htpy as h

from humorcity.games.joyride import RaceScenario


def appendices(table: RaceScenario) -> dict[str, h.Node]:
    """None: its rules have no lines for an aid."""
    return {}

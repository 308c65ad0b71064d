"""What Joyride adds to its book."""

import htpy as h

from humorcity.games.joyride import RaceScenario
from humorcity.teaching.examples import Example
from humorcity.teaching.joyride.gallery import shelves


def edge_cases() -> list[Example[RaceScenario]]:
    return [Example(case, "") for shelf in shelves().values() for case in shelf]


def appendices(table: RaceScenario) -> dict[str, h.Node]:
    return {}

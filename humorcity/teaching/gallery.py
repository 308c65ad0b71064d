"""The gallery: named edge cases to start from. Each file in its folder is one shelf."""

from functools import cache

from humorcity.files.boards import DATA
from humorcity.scenario import Scenario, load_scenario, load_scenarios

FOLDER = DATA / "gallery"


@cache
def shelves() -> dict[str, list[Scenario]]:
    """A file called `2-on-the-highway.yaml` is the second shelf, "On the highway"."""
    return {
        file.stem.partition("-")[2].replace("-", " ").capitalize(): load_scenarios(file)
        for file in sorted(FOLDER.glob("*.yaml"))
    }


def gallery() -> dict[str, Scenario]:
    return {scenario.title: scenario for shelf in shelves().values() for scenario in shelf}


@cache
def practice() -> Scenario:
    return load_scenario(DATA / "practice.yaml")

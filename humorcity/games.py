"""Scenarios of either game, told apart by their `game` key."""

from pathlib import Path

from humorcity.city import sketch as city_sketch
from humorcity.core.errors import Problem
from humorcity.files.document import Document
from humorcity.files.loading import Loader, game_of
from humorcity.game import Game
from humorcity.joyride import sketch as race_sketch
from humorcity.race import Race, RaceScenario
from humorcity.scenario import Scenario

AnyScenario = Scenario | RaceScenario
AnyGame = Game | Race


def read_scenario(document: Document, folder: Path | None = None) -> AnyScenario:
    if game_of(document) == "joyride":
        return RaceScenario.read(document, folder)
    return Scenario.read(document, folder)


def sketched(scenario: AnyScenario) -> tuple[AnyGame, list[Problem]]:
    """Its position, as a game that can be drawn but not played, and all that is wrong with it."""
    if isinstance(scenario, Scenario):
        city, problems = city_sketch.sketch(scenario.board, scenario.position, scenario.deck)
        return Game(city), problems
    s, problems = race_sketch.sketch(scenario.track, scenario.position)
    return Race(s), problems


_EITHER = Loader(read_scenario)
load_scenarios = _EITHER.load_scenarios
load_scenario = _EITHER.load_scenario
scenario_from_text = _EITHER.scenario_from_text

"""Scenarios of either game, told apart by their `game` key."""

from pathlib import Path

from humorcity.files.document import Document
from humorcity.files.loading import Loader, game_of
from humorcity.game import Game
from humorcity.race import Race, RaceScenario
from humorcity.scenario import Scenario

AnyScenario = Scenario | RaceScenario
AnyGame = Game | Race


def read_scenario(document: Document, folder: Path | None = None) -> AnyScenario:
    if game_of(document) == "joyride":
        return RaceScenario.read(document, folder)
    return Scenario.read(document, folder)


_EITHER = Loader(read_scenario)
load_scenarios = _EITHER.load_scenarios
load_scenario = _EITHER.load_scenario
scenario_from_text = _EITHER.scenario_from_text

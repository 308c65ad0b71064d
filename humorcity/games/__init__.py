"""The games that there are. This is the only place that tells one from another."""

from pathlib import Path

from humorcity.core.errors import InvalidInput, Problem
from humorcity.files.document import Document
from humorcity.files.kinds import kind_of
from humorcity.files.loading import GameName, Loader, game_of
from humorcity.games.city import CITY, Game, Scenario
from humorcity.games.joyride import JOYRIDE, Race, RaceScenario
from humorcity.games.spec import AnySpec

AnyScenario = Scenario | RaceScenario
AnyGame = Game | Race
SPECS: dict[GameName, AnySpec] = {spec.name: spec for spec in (CITY, JOYRIDE)}


def spec_of(thing: AnyScenario | AnyGame) -> AnySpec:
    for spec in SPECS.values():
        if isinstance(thing, spec.scenario | spec.game):
            return spec
    raise InvalidInput([Problem(f"Give a scenario or a game, not a {type(thing).__name__}.")])


def read_scenario(document: Document, folder: Path | None = None) -> AnyScenario:
    scenario: AnyScenario = SPECS[game_of(document)].read(document, folder)
    return scenario


def scenario_or_new_game(document: Document, folder: Path | None = None) -> AnyScenario:
    """A board or a track stands for a new game on it."""
    for spec in SPECS.values():
        if kind_of(document) == spec.board_kind:
            fresh: AnyScenario = spec.new_game(document)
            return fresh
    return read_scenario(document, folder)


_EITHER = Loader(read_scenario)
load_scenarios = _EITHER.load_scenarios
load_scenario = _EITHER.load_scenario
scenario_from_text = _EITHER.scenario_from_text

"""The games that there are. Only this package works out which one a file or an object is for."""

from collections.abc import Mapping
from dataclasses import replace
from os import PathLike
from os.path import isfile
from pathlib import Path
from typing import Any

from humorcity.core.errors import InvalidInput, Problem
from humorcity.files.document import Document, parse
from humorcity.files.kinds import kind_of
from humorcity.files.loading import Loader
from humorcity.files.mappings import document_of
from humorcity.files.text import read_text, refusal
from humorcity.games.city import CITY, Game, Scenario
from humorcity.games.edition import Edition
from humorcity.games.joyride import JOYRIDE, Race, RaceEdition, RaceScenario
from humorcity.games.names import GameName, game_of
from humorcity.games.spec import SC, AnySpec, GameSpec

AnyScenario = Scenario | RaceScenario
AnyEdition = Edition | RaceEdition
AnyGame = Game | Race
ScenarioLike = AnyScenario | AnyGame | Mapping[str, Any] | str | PathLike[str]
SPECS: dict[GameName, AnySpec] = {spec.name: spec for spec in (CITY, JOYRIDE)}
_WHAT_WOULD_DO = "Give a scenario, a Game, a Race, a mapping or the path of a scenario file"


def spec_of(thing: AnyScenario | AnyGame | AnyEdition) -> AnySpec:
    for spec in SPECS.values():
        if isinstance(thing, spec.scenario | spec.game | spec.edition):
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
scenario_from_text = _EITHER.scenario_from_text


def as_scenario(thing: ScenarioLike) -> AnyScenario:
    """A game gives the scenario that it began from, with the moves that have been played."""
    if isinstance(thing, AnyScenario):
        return thing
    if isinstance(thing, AnyGame):
        return _so_far(thing)
    if isinstance(thing, Mapping):
        if not isinstance(edition := thing.get("edition"), Edition):
            return read_scenario(document_of(thing), Path())
        return Scenario.read(document_of({**thing, "edition": None}), Path(), edition)
    return _EITHER.load_scenario(_path(thing))


def as_game(thing: ScenarioLike) -> AnyGame:
    """At the end of its moves, and free to be played on."""
    return thing.copy() if isinstance(thing, AnyGame) else as_scenario(thing).game()


def board_in(thing: ScenarioLike) -> tuple[AnySpec, Document] | None:
    """Whose board or track a mapping or file holds, if that is what it holds."""
    if isinstance(thing, AnyScenario | AnyGame):
        return None
    if isinstance(thing, Mapping):
        documents = [document_of(thing)]
    else:
        documents = parse(read_text(path := Path(_path(thing))), str(path))
    kinds = [kind_of(document) for document in documents]
    return next(((s, documents[0]) for s in SPECS.values() if kinds == [s.board_kind]), None)


def as_scenario_of(spec: GameSpec[Any, SC], thing: ScenarioLike, tool: str) -> SC:
    """For a tool that serves one game."""
    scenario = as_scenario(thing)
    if not isinstance(scenario, spec.scenario):
        theirs = spec_of(scenario).title
        reason = f"{tool} is for {spec.title}, and this is a {theirs} scenario."
        raise refusal(reason, scenario.source.file)
    return scenario


def load_scenario(path: ScenarioLike) -> AnyScenario:
    """The scenario in a file that holds just one, in a mapping of a file's keys, or of a game.

    >>> load_scenario({"title": "Two start", "players": ["Ann", "Bo"], "moves": [2]})
    <Scenario 'Two start': 2 players, 1 move>
    """
    return as_scenario(path)


def load_scenarios(path: ScenarioLike) -> list[AnyScenario]:
    """Every scenario in a file. Raises InvalidInput with every reason that it can't be read."""
    if isinstance(path, str | PathLike):
        return _EITHER.load_scenarios(_path(path))
    return [as_scenario(path)]


def parse_scenario(text: str) -> AnyScenario:
    """The scenario in YAML or JSON text. It can't name other files, so none is opened."""
    if not isinstance(text, str):
        reason = (
            f"parse_scenario reads text, not {_a(text)}. load_scenario takes a path or mapping."
        )
        raise refusal(reason, None)
    return scenario_from_text(text)


def _so_far(game: AnyGame) -> AnyScenario:
    origin: AnyScenario | None = game._origin
    if origin is None:
        raise refusal("This game wasn't set up from a scenario, so none leads to it.", None)
    moves = tuple(game.moves)
    if moves == origin.moves:
        return origin
    return replace(origin, moves=moves, expect={}, source=Document(None))


def _path(thing: object) -> str | PathLike[str]:
    if not isinstance(thing, str | PathLike):
        raise refusal(f"{_WHAT_WOULD_DO}, not {_a(thing)}.", None)
    if isinstance(thing, str) and not isfile(thing):  # noqa: PTH113 (it may be too long)
        if "://" in thing:
            raise refusal(f"{_WHAT_WOULD_DO}. For a link, use tools.from_link.", None)
        if "\n" in thing or "\0" in thing or ": " in thing:
            raise refusal(f"{_WHAT_WOULD_DO}. For a scenario's text, use parse_scenario.", None)
    return thing


def _a(thing: object) -> str:
    return "None" if thing is None else f"a value of type {type(thing).__name__}"

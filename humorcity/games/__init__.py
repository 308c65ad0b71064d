"""The games that there are. Only this package works out which one a file or an object is for."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from os import PathLike
from os.path import isfile
from pathlib import Path
from typing import Any, TypeVar

from humorcity.core.errors import InvalidInput, Problem
from humorcity.files.city.pictures import with_picture_written_in
from humorcity.files.document import Document, parse
from humorcity.files.kinds import kind_of
from humorcity.files.loading import Loader
from humorcity.files.mappings import document_of
from humorcity.files.text import read_text, refusal
from humorcity.games.base import BaseGame
from humorcity.games.city import CITY, Game, Scenario
from humorcity.games.edition import Edition
from humorcity.games.joyride import JOYRIDE, Race, RaceScenario
from humorcity.games.joyride import RaceEdition as RaceEdition
from humorcity.games.names import GameName, game_of
from humorcity.games.spec import SC, AnySpec, GameSpec

AnyScenario = Scenario | RaceScenario
AnyEdition = Edition | RaceEdition
AnyGame = Game | Race
E = TypeVar("E", bound=AnyEdition)
ScenarioLike = AnyScenario | AnyGame | AnyEdition | Mapping[str, Any] | str | PathLike[str]
SPECS: dict[GameName, AnySpec] = {spec.name: spec for spec in (CITY, JOYRIDE)}
_WHAT_WOULD_DO = "Give a scenario, a Game, a Race, a mapping or the path of a scenario file"


def spec_of(thing: AnyScenario | AnyGame | AnyEdition) -> AnySpec:
    for spec in SPECS.values():
        if isinstance(thing, spec.scenario | spec.game | spec.edition):
            return spec
    raise InvalidInput([Problem(f"Give a scenario or a game, not a {type(thing).__name__}.")])


def read_scenario(
    document: Document, folder: Path | None = None, edition: AnyEdition | None = None
) -> AnyScenario:
    """It plays by `edition`, if that is of its game and it names no other."""
    spec = SPECS[game_of(document)]
    own = edition if isinstance(edition, spec.edition) else None
    scenario: AnyScenario = spec.scenario.read(document, folder, own)
    return scenario


def scenario_or_new_game(
    document: Document, folder: Path | None = None, edition: AnyEdition | None = None
) -> AnyScenario:
    """A board or a track stands for a new game on it, by the rest of `edition`."""
    for spec in SPECS.values():
        if kind_of(document) == spec.board_kind:
            fresh: AnyScenario = spec.new_game(with_picture_written_in(document, folder))
            if isinstance(edition, spec.edition):
                return fresh.with_edition(with_board_of(fresh.edition, edition))
            return fresh
    return read_scenario(document, folder, edition)


def with_board_of(other: AnyEdition, edition: E) -> E:
    """`edition`'s cards, jokes and rules, on the other's board or track."""
    if isinstance(edition, Edition) and isinstance(other, Edition):
        return replace(edition, plan=other.plan, features=other.features)
    assert isinstance(edition, RaceEdition) and isinstance(other, RaceEdition)
    return replace(edition, track=other.track)


_EITHER = Loader(read_scenario)
scenario_from_text = _EITHER.scenario_from_text


def as_scenario(thing: ScenarioLike, edition: AnyEdition | None = None) -> AnyScenario:
    """A game gives the scenario that it began from, with the moves that have been played.

    An edition gives a new game for four. A file or mapping plays by `edition`, if one is given.
    """
    if isinstance(thing, AnyScenario):
        return thing
    if isinstance(thing, AnyGame):
        return _so_far(thing)
    if isinstance(thing, AnyEdition):
        return thing.scenario()
    if isinstance(thing, Mapping):
        if isinstance(named := thing.get("edition"), Edition):
            return Scenario.read(document_of({**thing, "edition": None}), Path(), named)
        return read_scenario(document_of(thing), Path(), edition)
    return Loader(partial(read_scenario, edition=edition)).load_scenario(_path(thing))


def as_game(thing: ScenarioLike) -> AnyGame:
    """At the end of its moves, and free to be played on."""
    return thing.copy() if isinstance(thing, AnyGame) else as_scenario(thing).game()


def board_in(thing: ScenarioLike) -> tuple[AnySpec, Document] | None:
    """Whose board or track a mapping or file holds, if that is what it holds."""
    if isinstance(thing, AnyScenario | AnyGame | AnyEdition):
        return None
    if isinstance(thing, Mapping):
        documents, folder = [document_of(thing)], Path()
    else:
        documents = parse(read_text(path := Path(_path(thing))), str(path))
        folder = path.parent
    kinds = [kind_of(document) for document in documents]
    spec = next((spec for spec in SPECS.values() if kinds == [spec.board_kind]), None)
    return (spec, with_picture_written_in(documents[0], folder)) if spec else None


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


def edition_behind(game: BaseGame[Any]) -> AnyEdition | None:
    """That of the scenario which set it up, if one did."""
    origin: AnyScenario | None = game._origin
    return origin.edition if origin else None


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

"""What a notebook may give a widget in place of a scenario: an edition, or just a board."""

from collections.abc import Callable
from dataclasses import replace
from os import PathLike
from os.path import isdir
from pathlib import Path

from humorcity.city.plan import Plan
from humorcity.files.city import boards
from humorcity.games import AnyEdition, ScenarioLike, board_in, scenario_or_new_game
from humorcity.games.city import CITY
from humorcity.games.edition import Edition
from humorcity.games.edition_files import load_edition
from humorcity.games.spec import AnySpec

Given = ScenarioLike | Plan


def edition_or_scenario(given: Given, usual: Callable[[AnySpec], AnyEdition]) -> ScenarioLike:
    """An edition's path is read, and a board gets the rest of its game's `usual` edition."""
    if isinstance(given, str) and given in boards.BUNDLED:
        given = boards.bundled(given).plan
    if isinstance(given, Plan):
        rest = usual(CITY)
        assert isinstance(rest, Edition)
        return replace(rest, plan=given, features=())
    if isinstance(given, str | PathLike) and _holds_an_edition(Path(given)):
        return load_edition(given)
    if found := board_in(given):
        return scenario_or_new_game(found[1], None, usual(found[0])).edition
    return given


def _holds_an_edition(path: Path) -> bool:
    named = path.suffix.lower() == ".zip" or path.stem.lower() == "edition"
    return named or isdir(path)  # noqa: PTH112 (it may be too long)

"""The one description of a game. Code that serves both games asks this, and never which it has."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pkgutil import resolve_name
from typing import Any, Generic, NamedTuple, TypeVar

from humorcity.core.errors import Problem
from humorcity.core.report import Report
from humorcity.files.document import Document
from humorcity.files.loading import GAME_TITLES, GameName, Loader
from humorcity.files.schema import Schema
from humorcity.games.base import BaseGame

G = TypeVar("G", bound=BaseGame[Any])
SC = TypeVar("SC")


class Pages(NamedTuple):
    """Paths from the top of the site."""

    playground: str
    play: str
    rules: str
    compare: str


_resolved = cache(resolve_name)


class Lazy(NamedTuple):
    """A function, as `module:name`, loaded when called: it is slow to load, or sits above."""

    path: str

    def __call__(self, *args: Any) -> Any:
        return _resolved(self.path)(*args)


@dataclass(frozen=True, eq=False, repr=False)
class GameSpec(Loader[SC], Generic[G, SC]):
    """As a loader, it refuses the other game's scenarios. Its words are made from a state."""

    name: GameName
    noun: str  # for one sitting of it
    folder: str  # what comes before its files in data/
    pages: Pages
    game: type[G]
    scenario: type[SC]
    rules: str  # the package that holds them
    rulings: type[Any]
    rulings_schema: type[Schema]
    house_rules: tuple[str, ...]  # their names
    with_house_rule: Callable[[SC, str, Any], SC]  # as the lab writes one
    board_kind: str  # what its board's file is called
    new_game: Callable[[Document | None], SC]  # for four, on the board in that file or on its own
    sketch: Callable[[SC], tuple[G, list[Problem]]]  # to be drawn, with all that is wrong with it
    position_report: Callable[[Any], Report]
    position_in_words: Callable[..., list[str]]
    prompt_in_words: Callable[[Any], str]
    as_svg: Lazy  # (state)
    as_png: Lazy  # (state)
    bare: Lazy  # (the document of a board)
    bot: Lazy  # ("sensible" or "random", rng, joke skill)
    odds_play: Lazy  # (game, only, policy, joke skill)
    trial: Lazy  # (scenario, changes)

    @property
    def title(self) -> str:
        return GAME_TITLES[self.name]

    def playable(self, text: str, name: str | None = None) -> SC:
        """The scenario in a visitor's text, once it is known to play."""
        scenario: Any = self.scenario_from_text(text, name)
        scenario.game()
        checked: SC = scenario
        return checked


AnySpec = GameSpec[Any, Any]

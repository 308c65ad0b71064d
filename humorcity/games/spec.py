"""The one description of a game. Code that serves both games asks this, and never which it has."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from humorcity.core.errors import Problem
from humorcity.core.prompts import Option
from humorcity.core.report import Report
from humorcity.files.document import Document
from humorcity.files.loading import Loader
from humorcity.files.schema import Schema
from humorcity.games.bare import Bare
from humorcity.games.base import BaseGame
from humorcity.games.bots import BuiltInBot
from humorcity.games.names import GAME_TITLES, GameName

G = TypeVar("G", bound=BaseGame[Any])
SC = TypeVar("SC")


class Pages(NamedTuple):
    """Paths from the top of the site."""

    playground: str
    play: str
    rules: str
    compare: str


@dataclass(frozen=True, eq=False, repr=False)
class GameSpec(Loader[SC], Generic[G, SC]):
    """It loads only its own game's scenarios. A function of `Any` takes the engine's state."""

    name: GameName
    noun: str  # "game" or "race"
    folder: str  # its folder in data/, with a slash, or ""
    pages: Pages
    game: type[G]
    scenario: type[SC]
    edition: type[Any]  # `edition()` is the default one
    rules: str  # the package that holds them
    rulings: type[Any]
    rulings_schema: type[Schema]
    house_rules: tuple[str, ...]  # their names
    with_house_rule: Callable[[SC, str, Any], SC]  # as the lab writes one
    board_kind: str  # the kind of file: "board" or "track"
    new_game: Callable[[Document | None], SC]  # for four players, on that board or the default
    sketch: Callable[[SC], tuple[G, list[Problem]]]  # a game only to draw, and its faults
    position_report: Callable[[Any], Report]
    position_in_words: Callable[..., list[str]]
    prompt_in_words: Callable[[Any], str]
    as_svg: Callable[[Any], str]
    as_png: Callable[[Any], bytes]
    bare: Callable[[Document], Bare]  # draws a board with nobody on it
    sensible_choice: Callable[[Any], Option]

    @property
    def title(self) -> str:
        return GAME_TITLES[self.name]

    def bot(self, kind: str, rng: Random, joke_skill: float = 0.5) -> BuiltInBot:
        """`kind` is "sensible" or "random"."""
        return BuiltInBot(None if kind == "random" else self.sensible_choice, rng, joke_skill)

    def playable(self, text: str, name: str | None = None) -> SC:
        """The scenario in a visitor's text, once it is known to play."""
        scenario: Any = self.scenario_from_text(text, name)
        scenario.game()
        checked: SC = scenario
        return checked


AnySpec = GameSpec[Any, Any]

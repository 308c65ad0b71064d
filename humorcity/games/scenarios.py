"""What a scenario offers a program, whichever game it is for."""

import json
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from humorcity.city.house import HouseRules
from humorcity.core.errors import suggest
from humorcity.core.prompts import Move
from humorcity.drawing.tables import brief
from humorcity.files.document import Document
from humorcity.files.loading import replayed
from humorcity.files.mappings import document_of, updated
from humorcity.files.text import refusal
from humorcity.files.writing import to_yaml
from humorcity.games.base import BaseGame

if TYPE_CHECKING:
    from pandas import DataFrame

G = TypeVar("G", bound=BaseGame[Any])


@dataclass(frozen=True, eq=False, repr=False)
class BaseScenario(ABC, Generic[G]):
    """An edition, a position and moves. It never changes: `replace` makes another."""

    title: str
    edition: Any
    position: Any
    moves: tuple[Move, ...] = ()
    expect: Mapping[str, Any] = field(default_factory=dict)
    source: Document = Document(None)  # noqa: RUF009 (it is frozen)
    question: str | None = None  # the one that it was set up to answer
    answer: str | None = None

    @classmethod
    @abstractmethod
    def read(cls, document: Document, folder: Path | None = None, edition: Any = None) -> Self:
        """Its paths start from `folder`, and without one no file is opened.

        It plays by `edition` unless it names another.
        """

    def with_edition(self, edition: Any = None, /, **changes: Any) -> Self:
        """The same position and moves, unchecked, under that edition or its own, with changes."""
        return replace(self, edition=replace(edition or self.edition, **changes))

    def with_rulings(self, **switches: Any) -> Self:
        return self.with_edition(rulings=replace(self.edition.rulings, **switches))

    @property
    def house(self) -> HouseRules | None:
        """None in a game that has no house rules."""
        return None

    def __eq__(self, other: object) -> bool:
        """Two scenarios are equal if their files would be."""
        return isinstance(other, BaseScenario) and self._compared() == other._compared()

    __hash__ = None  # type: ignore[assignment]

    def _compared(self) -> tuple[object, ...]:
        words = self.title, self.question, self.answer
        return *words, self.position, self.moves, self.expect, self.edition.as_in_a_link()

    @abstractmethod
    def opening(self) -> G:
        """The game before any of its moves."""

    @abstractmethod
    def _data(self) -> dict[str, Any]: ...

    def upgraded_for(self, lines: Sequence[Sequence[Move]]) -> Self:
        """With any ruling that these moves, stored beside it in an older format, were played by."""
        return self

    def game(self) -> G:
        """The game, set up and with its moves played."""
        return replayed(self.opening(), self.moves, self.source)

    def to_yaml(self) -> str:
        """A scenario file that needs no other file."""
        return to_yaml(self._data())

    def to_dict(self) -> dict[str, Any]:
        """That file as plain data, which is yours to change and give to `load_scenario`."""
        plain: dict[str, Any] = json.loads(json.dumps(self._data()))
        return plain

    def to_frame(self) -> "DataFrame":
        """A row for each player, at the end of the moves."""
        return self.game().to_frame()

    def replace(self, /, **keys: Any) -> Self:
        """With these keys of its file in place of its own. None takes a key out.

        Raises InvalidInput unless the result can be played.

        >>> from humorcity import load_scenario
        >>> load_scenario({"players": ["Ann", "Bo"]}).replace(turn="Bo").game().prompt.who
        'Bo'
        """
        scenario = self
        if isinstance(keys.get("edition"), type(self.edition)):
            scenario = self.with_edition(keys.pop("edition"))
        changed = self.read(document_of(updated(scenario.to_dict(), keys)), Path())
        if "edition" not in keys:
            changed = changed.with_edition(changed.edition.with_extras_of(scenario.edition))
        changed.game()
        return changed

    def replace_player(self, player: str, /, **keys: Any) -> Self:
        """As `replace`, for the keys of one player."""
        if player not in (names := self.position.names):
            raise refusal(f"No player is called {player}. {suggest(player, names)}", None)
        players, seat = self.to_dict()["players"], names.index(player)
        players[seat] = updated(players[seat], keys)
        return self.replace(players=players)

    def __repr__(self) -> str:
        players, moves = len(self.position.names), len(self.moves)
        size = f"{players} players, {moves:,} move{'' if moves == 1 else 's'}"
        return f"<{type(self).__name__} {brief(self.title)!r}: {size}>"

    def _repr_svg_(self) -> str:
        return self.game()._repr_svg_()

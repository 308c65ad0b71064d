"""What a scenario offers a program, whichever game it is for."""

import json
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from humorcity.city.house import HouseRules
from humorcity.core.errors import suggest
from humorcity.core.prompts import Move
from humorcity.drawing.tables import brief
from humorcity.files.composer import keyword
from humorcity.files.document import Document
from humorcity.files.loading import replayed
from humorcity.files.mappings import document_of
from humorcity.files.text import refusal
from humorcity.files.writing import to_yaml
from humorcity.games.base import BaseGame

if TYPE_CHECKING:
    from pandas import DataFrame

G = TypeVar("G", bound=BaseGame[Any])


class BaseScenario(ABC, Generic[G]):
    """Never changes: `replace` makes another. Each game mixes this into its scenario's data."""

    if TYPE_CHECKING:

        @property
        def title(self) -> str: ...
        @property
        def position(self) -> Any: ...
        @property
        def moves(self) -> tuple[Move, ...]: ...
        @property
        def source(self) -> Document: ...
        @classmethod
        def read(cls, document: Document, folder: Path | None = None) -> Self: ...

    @property
    def house(self) -> HouseRules | None:
        """None in a game that has no house rules."""
        return None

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
        changed = self.read(document_of(_updated(self.to_dict(), keys)), Path())
        changed.game()
        return changed

    def replace_player(self, player: str, /, **keys: Any) -> Self:
        """As `replace`, for the keys of one player."""
        if player not in (names := self.position.names):
            raise refusal(f"No player is called {player}. {suggest(player, names)}", None)
        players, seat = self.to_dict()["players"], names.index(player)
        players[seat] = _updated(players[seat], keys)
        return self.replace(players=players)

    def __repr__(self) -> str:
        players, moves = len(self.position.names), len(self.moves)
        size = f"{players} players, {moves:,} move{'' if moves == 1 else 's'}"
        return f"<{type(self).__name__} {brief(self.title)!r}: {size}>"

    def _repr_svg_(self) -> str:
        return self.game()._repr_svg_()


def _updated(data: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    merged = {keyword(key): value for key, value in (*data.items(), *changes.items())}
    # A misspelt key stays in even so, to be refused.
    known = set(map(keyword, data))
    return {key: value for key, value in merged.items() if value is not None or key not in known}

"""Undo and redo: a cursor in a list of moves."""

from collections.abc import Iterable
from copy import deepcopy
from typing import Generic, Protocol, Self, TypeVar

from humorcity.core.events import Event
from humorcity.core.prompts import Move


class Playable(Protocol):
    def apply(self, move: Move) -> tuple[Event, ...]: ...
    def copy(self) -> Self: ...


G = TypeVar("G", bound=Playable)


class Timeline(Generic[G]):
    """Keeps the game as it stood after each move. None of those is ever changed."""

    def __init__(self, opening: G, moves: Iterable[Move] = ()) -> None:
        self._games = [opening.copy()]
        self._moves: list[Move] = []
        self.cursor = 0
        self.play(*moves)

    def __len__(self) -> int:
        return len(self._moves)

    @property
    def game(self) -> G:
        return self._games[self.cursor]

    @property
    def games(self) -> tuple[G, ...]:
        """The game at each place of the cursor, undone ones too."""
        return tuple(self._games)

    @property
    def moves(self) -> tuple[Move, ...]:
        """Those played up to the cursor."""
        return tuple(self._moves[: self.cursor])

    def play(self, *moves: Move) -> None:
        """Play all of these, or none if one is refused. What had been undone is dropped."""
        games = [self.game]
        for move in moves:
            games.append(games[-1].copy())
            games[-1].apply(move)
        if moves:
            self._games[self.cursor :] = games
            self._moves[self.cursor :] = deepcopy(moves)
            self.cursor = len(self._moves)

    def seek(self, cursor: int) -> None:
        self.cursor = max(0, min(cursor, len(self._moves)))

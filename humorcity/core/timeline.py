"""Undo and redo: a cursor in a list of moves."""

from collections import OrderedDict
from collections.abc import Iterable
from copy import deepcopy
from typing import Generic, Protocol, Self, TypeVar

from humorcity.core.events import Event
from humorcity.core.machine import MOVES_PER_CHECKPOINT
from humorcity.core.prompts import Move, Prompt

_GAMES_CACHED = 256


class Playable(Protocol):
    @property
    def prompt(self) -> Prompt | None: ...
    def apply(self, move: Move) -> tuple[Event, ...]: ...
    def copy(self) -> Self: ...


G = TypeVar("G", bound=Playable)


class Timeline(Generic[G]):
    """The games that it returns are its own, and must not be changed.

    It keeps the game at checkpoints and where it was last looked at, and replays to the rest.
    """

    def __init__(self, opening: G, moves: Iterable[Move] = ()) -> None:
        self.game = opening.copy()  # at the cursor
        self.cursor = 0
        self._moves: list[Move] = []
        self._prompts: list[Prompt | None] = []
        self._checkpoints = [self.game]
        self._cache = OrderedDict({0: self.game})
        self.play(*moves)

    def __len__(self) -> int:
        return len(self._moves)

    @property
    def moves(self) -> tuple[Move, ...]:
        """Those played up to the cursor."""
        return tuple(self._moves[: self.cursor])

    def history(self) -> Iterable[tuple[Prompt | None, Move]]:
        """Every move, undone ones too, after the prompt that it answered if it answered one."""
        return zip(self._prompts, self._moves, strict=True)

    def game_at(self, cursor: int) -> G:
        """The game after this many moves."""
        if cursor not in self._cache:
            number, past = divmod(cursor, MOVES_PER_CHECKPOINT)
            start = next((n for n in range(cursor, cursor - past, -1) if n in self._cache), None)
            game = (self._checkpoints[number] if start is None else self._cache[start]).copy()
            for move in self._moves[cursor - past if start is None else start : cursor]:
                game.apply(move)
            self._remember(cursor, game)
        self._cache.move_to_end(cursor)
        return self._cache[cursor]

    def came_from(self, game: G, *, within: int) -> bool:
        """Whether this very game was the timeline's own, up to so many moves before the cursor."""
        return any(self._cache.get(n) is game for n in range(self.cursor - within, self.cursor))

    def play(self, *moves: Move) -> None:
        """Play all of these, or none if one is refused. What had been undone is dropped."""
        if not moves:
            return
        game, prompts, checkpoints = self.game.copy(), [], []
        for played, move in enumerate(moves, start=self.cursor + 1):
            prompts.append(None if isinstance(move, dict) else game.prompt)
            game.apply(move)
            if played % MOVES_PER_CHECKPOINT == 0:
                checkpoints.append(game.copy())
        for undone in [n for n in self._cache if n > self.cursor]:
            del self._cache[undone]
        self._checkpoints[self.cursor // MOVES_PER_CHECKPOINT + 1 :] = checkpoints
        self._prompts[self.cursor :] = prompts
        self._moves[self.cursor :] = [deepcopy(m) if isinstance(m, dict) else m for m in moves]
        self.game, self.cursor = game, len(self._moves)
        self._remember(self.cursor, game)

    def seek(self, cursor: int) -> None:
        self.cursor = max(0, min(cursor, len(self._moves)))
        self.game = self.game_at(self.cursor)

    def fork(self, cursor: int) -> "Timeline[G]":
        """A separate timeline with the moves up to there. They aren't played again."""
        twin = Timeline(self.game_at(cursor))
        twin.cursor, twin._cache = cursor, OrderedDict({cursor: twin.game})
        twin._moves, twin._prompts = self._moves[:cursor], self._prompts[:cursor]
        twin._checkpoints = self._checkpoints[: cursor // MOVES_PER_CHECKPOINT + 1]
        return twin

    def _remember(self, cursor: int, game: G) -> None:
        self._cache[cursor] = game
        if len(self._cache) > _GAMES_CACHED:
            self._cache.popitem(last=False)

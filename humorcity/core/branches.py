"""Several lines of play from one opening. A different move starts a new line, and keeps the old."""

from collections.abc import Iterable
from contextlib import suppress
from copy import copy
from itertools import takewhile
from typing import Generic

from humorcity.core.errors import IllegalMove, InvalidInput
from humorcity.core.prompts import Move
from humorcity.core.timeline import G, Timeline

Moves = tuple[Move, ...]


class Line(Generic[G]):
    """Moves, played as far as they answer the prompts. The rest may fit another opening."""

    def __init__(self, opening: G, moves: Moves) -> None:
        self.timeline = Timeline(opening)
        try:
            self.timeline.play(*moves)
        except (IllegalMove, InvalidInput):
            with suppress(IllegalMove, InvalidInput):
                for move in moves:
                    self.timeline.play(move)
        self.played, self.end = self.timeline.moves, self.timeline.game
        self.left_over = moves[len(self.played) :]

    def extend(self, moves: Moves) -> None:
        self.timeline.play(*moves)
        self.played, self.end, self.left_over = self.timeline.moves, self.timeline.game, ()

    def fork(self, moves: Moves) -> "Line[G]":
        """A new line of these legal moves. Those that it shares with this one aren't replayed."""
        twin, shared = copy(self), self.moves_shared_with(moves)
        twin.timeline = self.timeline.fork(shared)
        twin.extend(moves[shared:])
        return twin

    def moves_shared_with(self, moves: Moves) -> int:
        pairs = zip(self.played, moves, strict=False)
        return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))


class Branches(Generic[G]):
    def __init__(self, opening: G, lines: Iterable[Moves] = (), current: int = 0) -> None:
        self._opening = opening
        self.lines = [Line(opening, moves) for moves in lines] or [Line(opening, ())]
        self.follow(max(0, min(current, len(self.lines) - 1)), 0)

    @property
    def line(self) -> Line[G]:
        return self.lines[self.current]

    @property
    def timeline(self) -> Timeline[G]:
        return self.line.timeline

    @property
    def scripts(self) -> tuple[Moves, ...]:
        """Each line's moves, with those that don't fit this opening."""
        return tuple(line.played + line.left_over for line in self.lines)

    def follow(self, number: int, cursor: int | None = None) -> None:
        """Go to this line: to its end, or to `cursor`."""
        self.current = number
        self.timeline.seek(len(self.timeline) if cursor is None else cursor)

    def play(self, *moves: Move) -> None:
        """Play all of these from the cursor, or none if one is refused."""
        game = self.timeline.game.copy()
        for move in moves:
            game.apply(move)
        self.go_through(self.timeline.moves + moves)

    def go_through(self, moves: Moves) -> None:
        """Go to the end of these legal moves from the opening, on a line that has them if any."""
        numbers = (self.current, *range(len(self.lines)))
        for number in numbers:
            if self.lines[number].played[: len(moves)] == moves:
                return self.follow(number, len(moves))
        played = self.line.played
        if moves[: len(played)] == played:
            self.follow(self.current)
            return self.line.extend(moves[len(played) :])
        self.lines.append(self.line.fork(moves))
        return self.follow(len(self.lines) - 1)

    def drop(self) -> None:
        """Forget the current line."""
        del self.lines[self.current]
        self.lines = self.lines or [Line(self._opening, ())]
        self.follow(max(self.current - 1, 0))

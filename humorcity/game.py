"""A game in play: the whole of the engine that a program needs."""

from collections.abc import Iterable
from copy import deepcopy
from typing import Self

from humorcity.city.position import Player, Position
from humorcity.city.report import Report, report
from humorcity.city.rules import table
from humorcity.city.setup import set_up
from humorcity.city.state import State
from humorcity.core.errors import InvalidInput, Problem
from humorcity.core.events import Event
from humorcity.core.prompts import Move, Prompt
from humorcity.files import boards, decks
from humorcity.files.moves import read_call


class Game:
    """Waits on one prompt at a time. It has no dice of its own: a roll is a move like any other.

    >>> game = Game.new(["Ann", "Bo"])
    >>> game.apply(2)[0].text
    'Ann rolls 2.'
    """

    __slots__ = ("_state",)

    def __init__(self, state: State) -> None:
        self._state = state

    @classmethod
    def new(cls, names: Iterable[str]) -> Self:
        """A new game on the bundled city. The order given is the start order."""
        if isinstance(names, str):
            raise InvalidInput([Problem(f"Give the names as a list, such as [{names!r}, 'Bo'].")])
        return cls(
            set_up(boards.bundled("city"), Position(tuple(map(Player, names))), decks.bundled())
        )

    @property
    def prompt(self) -> Prompt | None:
        """What the game is waiting for, or None once it is over."""
        return self._state.prompt

    def apply(self, move: Move) -> tuple[Event, ...]:
        """Answer the prompt. Raises IllegalMove, and changes nothing, if `move` isn't an option.

        A mapping, such as `{"cheat": "Ann"}`, is an intervention, made out of turn.
        """
        if isinstance(move, dict):
            call = read_call(move)
            return table.intervene(self._state, call.as_call(), call.as_move())
        return self._state.apply(move)

    def copy(self) -> Self:
        """A game that plays on by itself. It costs the same however long this one has run."""
        return type(self)(self._state.copy())

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    @property
    def events(self) -> list[Event]:
        """All that has happened since the position was set up."""
        entries = reversed(list(self._state.newest_first()))
        return [event for entry in entries for event in entry.events]

    @property
    def moves(self) -> list[Move]:
        """The moves played since the position was set up."""
        moves = [entry.move for entry in self._state.newest_first() if entry.move is not None]
        return [deepcopy(move) if isinstance(move, dict) else move for move in reversed(moves)]

    def report(self) -> Report:
        """The position and its story as plain data, ready for JSON."""
        return report(self._state, self.events)

    def __repr__(self) -> str:
        waiting = f"{self.prompt.who} to answer '{self.prompt.asks}'" if self.prompt else "over"
        return f"<Game on {self._state.board.plan.name}: {waiting}>"

    def _repr_svg_(self) -> str:
        from humorcity.city.art.picture import as_svg  # only notebooks pay for the import

        return as_svg(self._state)


def state_of(game: Game) -> State:
    """For the project's own pages and tools to read. The state's layout is no public contract."""
    return game._state

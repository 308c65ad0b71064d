"""A game in play: the whole of the engine that a program needs."""

from collections.abc import Iterable
from typing import Self

from humorcity.city.position import Player, Position
from humorcity.city.report import report
from humorcity.city.rules import table
from humorcity.city.setup import set_up
from humorcity.city.state import State
from humorcity.core.errors import InvalidInput, Problem
from humorcity.core.events import Event
from humorcity.core.game import BaseGame, Report
from humorcity.core.game import state_of as state_of
from humorcity.core.prompts import Move
from humorcity.files import boards, decks
from humorcity.files.moves import read_call


class Game(BaseGame[State]):
    """Waits on one prompt at a time. It has no dice of its own: a roll is a move like any other.

    >>> game = Game.new(["Ann", "Bo"])
    >>> game.apply(2)[0].text
    'Ann rolls 2.'
    """

    __slots__ = ()

    @classmethod
    def new(cls, names: Iterable[str]) -> Self:
        """A new game on the bundled city. The order given is the start order."""
        if isinstance(names, str):
            raise InvalidInput([Problem(f"Give the names as a list, such as [{names!r}, 'Bo'].")])
        return cls(
            set_up(boards.bundled("city"), Position(tuple(map(Player, names))), decks.bundled())
        )

    def apply(self, move: Move) -> tuple[Event, ...]:
        """Answer the prompt. Raises IllegalMove, and changes nothing, if `move` isn't an option.

        A mapping, such as `{"cheat": "Ann"}`, is an intervention, made out of turn.
        """
        if isinstance(move, dict):
            call = read_call(move)
            return table.intervene(self._state, call.as_call(), call.as_move())
        return self._state.apply(move)

    def report(self) -> Report:
        """The position and its story as plain data, ready for JSON."""
        return report(self._state, self.events)

    def __repr__(self) -> str:
        return f"<Game on {self._state.board.plan.name}: {self._waiting()}>"

    def _repr_svg_(self) -> str:
        from humorcity.city.art.picture import as_svg  # only notebooks pay for the import

        return as_svg(self._state)

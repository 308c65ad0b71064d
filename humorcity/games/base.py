"""What a game in play offers a program, whichever game it is."""

from copy import deepcopy
from itertools import islice
from typing import TYPE_CHECKING, Any, Generic, NoReturn, Self, TypeVar

from humorcity.core.events import Event
from humorcity.core.machine import Machine
from humorcity.core.prompts import Intervention, Move, Prompt
from humorcity.core.report import Report, framed
from humorcity.drawing.tables import as_frame
from humorcity.games.view import BoardView, record

if TYPE_CHECKING:
    from pandas import DataFrame

S = TypeVar("S", bound=Machine)


class BaseGame(Generic[S]):
    __slots__ = ("_origin", "_state")

    def __init__(self, state: S, origin: Any = None) -> None:
        """`origin` is the scenario that set it up."""
        self._state = state
        self._origin = origin

    @property
    def prompt(self) -> Prompt | None:
        """What the game is waiting for, or None once it is over."""
        return self._state.prompt

    def apply(self, move: Move) -> tuple[Event, ...]:
        """Answer the prompt. Raises IllegalMove, and changes nothing, if `move` isn't an option."""
        return self._state.apply(move)

    def copy(self) -> Self:
        """A game that plays on by itself. It costs the same however long this one has run."""
        return type(self)(self._state.copy(), self._origin)

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __reduce__(self) -> NoReturn:
        raise TypeError("A game can't be pickled. Keep its scenario: load_scenario(game).")

    @property
    def events(self) -> list[Event]:
        """All that has happened since the position was set up."""
        entries = reversed(list(self._state.newest_first()))
        return [event for entry in entries for event in entry.events]

    @property
    def moves(self) -> list[Move]:
        """The moves played since the position was set up."""
        return [deepcopy(move) if isinstance(move, dict) else move for move in self._state.moves()]

    @property
    def board(self) -> BoardView:
        """The roads and what stands by them, for a bot to find its way."""
        raise NotImplementedError

    @property
    def players(self) -> dict[str, Any]:
        """By name and in turn order, all that `report` says of each, as named tuples."""
        players = self._position()["players"]
        return {name: record("Player", {"name": name, **facts}) for name, facts in players.items()}

    @property
    def driver(self) -> Any:
        """The one of `players` whose turn it is. The prompt may be for another."""
        return self.players[self._state.names[self._turn()]]

    def report(self) -> Report:
        """The position and its story as plain data, ready for JSON."""
        return framed(self.prompt, self._position(), self.events)

    def to_frame(self) -> "DataFrame":
        """A row for each of `players`."""
        return as_frame(self.driver._fields, self.players.values())

    def _table_call(self) -> Intervention | None:
        return None

    def _position(self) -> Report:
        raise NotImplementedError

    def _turn(self) -> int:
        raise NotImplementedError

    def _repr_svg_(self) -> str:
        raise NotImplementedError

    def _waiting(self) -> str:
        return f"{self.prompt.who} to answer '{self.prompt.asks}'" if self.prompt else "over"


def state_of(game: BaseGame[S]) -> S:
    """For the project's own pages and tools to read. The state's layout is no public contract."""
    return game._state


def events_since(after: Machine, before: Machine | None) -> list[Event]:
    """Those that led from `before` to `after`; or else those of the last move."""
    count = 1 if before is None else max(0, after.played - before.played)
    entries = list(islice(after.newest_first(), count))
    return [event for entry in reversed(entries) for event in entry.events]


def table_call(game: BaseGame[Any]) -> Intervention | None:
    """What a bot calls out of turn before it rolls, such as a gridlock, if there is anything."""
    return game._table_call()

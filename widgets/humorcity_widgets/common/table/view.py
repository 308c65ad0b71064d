"""What a page needs to show a game. Each game has one view, and a page that serves both asks it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from random import Random
from typing import Any, ClassVar, Generic

import htpy as h

from humorcity.core.events import Event
from humorcity.core.machine import Entry
from humorcity.core.prompts import Move
from humorcity.drawing.shapes import Point, Shape
from humorcity.games.base import state_of
from humorcity.games.spec import AnySpec, G
from humorcity_widgets.common.table.viewer import ONE_SCREEN
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.stage import Frames, Scene

Submit = Callable[..., object]  # plays the moves that it is given


class GameView(ABC, Generic[G]):
    """It only reads the games that it is given. An `s` is a game's state."""

    spec: ClassVar[AnySpec]
    dealt_prompts: ClassVar[
        Collection[str]
    ] = ()  # prompts that the table answers, and shows nobody

    def __init__(self) -> None:
        self.foresee = True  # whether the board shows where each option leads
        self.viewer = ONE_SCREEN  # nothing that is drawn holds a secret of another screen's
        self.redraw_marks: Callable[[], object] = lambda: None  # set by the board

    @abstractmethod
    def scene(self, game: G, news: Sequence[Event], marks: Sequence[Shape]) -> Scene: ...

    @abstractmethod
    def marks(self, game: G) -> list[Shape]:
        """Where the prompt's options lead."""

    @abstractmethod
    def frames(self, before: Any, after: Any, news: Sequence[Event]) -> Frames:
        """The pieces on their way from one state to the other."""

    @abstractmethod
    def seconds_to_watch(self, game: G) -> float:
        """How long it takes to see the last move played, and to skim what came of it."""

    @abstractmethod
    def moves_to(self, game: G, point: Point) -> tuple[Move, ...]:
        """What a click here plays."""

    @abstractmethod
    def describe(self, game: G, point: Point) -> str: ...

    @abstractmethod
    def next_cell(self, point: Point, across: int, down: int) -> Point:
        """Where an arrow key takes the cursor."""

    @abstractmethod
    def car_at(self, s: Any, seat: int) -> Point: ...

    @abstractmethod
    def asked(self, s: Any) -> h.Node:
        """Who is asked what, in a sentence."""

    @abstractmethod
    def answers(self, ui: Controls, game: G, play: Submit, rng: Random | None) -> h.Node:
        """The controls that answer it. Without an `rng`, chance can only be set by hand."""

    @abstractmethod
    def players(self, s: Any, bots: Collection[str] = ()) -> h.Node:
        """What goes under the board."""

    @abstractmethod
    def colour_of(self, s: Any, seat: int) -> str: ...

    @abstractmethod
    def own(self, s: Any, seat: int) -> h.Node:
        """What a player keeps in front of them, for their phone."""

    def seen(self, events: Iterable[Event]) -> tuple[Event, ...]:
        """As the viewer may be told of them."""
        return tuple(events)

    def seen_state(self, s: Any) -> Any:
        """As it may be described to the viewer."""
        return s

    def seen_log(self, s: Any) -> Iterator[Entry]:
        """Newest first."""
        return (entry._replace(events=self.seen(entry.events)) for entry in s.newest_first())

    def move_in_words(self, before: G, move: Move) -> str:
        return move_in_words(move)

    def prompt(self, ui: Controls, game: G, play: Submit, rng: Random) -> h.Node:
        return [
            h.h2(".hc-question")[self.asked(state_of(game))],
            self.answers(ui, game, play, rng),
        ]

    def position_in_words(self, s: Any) -> h.Node:
        lines = [h.li[line] for line in self.spec.position_in_words(self.seen_state(s))]
        return h.details(".hc-more")[h.summary["The position in words"], h.ul[lines]]


def move_in_words(move: Move) -> str:
    return str(next(iter(move)) if isinstance(move, dict) else move).replace("-", " ")

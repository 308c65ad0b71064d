"""Where a module and the base race meet. Neither imports the other, so either can be replaced."""

from collections.abc import Callable, Hashable, Iterable
from typing import ClassVar, Literal, NamedTuple

from humorcity.core.errors import Problem
from humorcity.core.events import Event, Outcome
from humorcity.core.machine import Step
from humorcity.core.prompts import Option
from humorcity.joyride.hexes import Hex
from humorcity.joyride.position import Position
from humorcity.joyride.state import State

# When the driver may do more than the step asks. What is offered at "instead-of-roll"
# replaces the step; after any other offer, the same decision is put again.
Moment = Literal["between-steps", "locked", "thrown", "instead-of-roll"]


class Offer(NamedTuple):
    """An option, and the step that it runs: `take(state, *args)`."""

    option: Option
    take: Step
    args: tuple[Hashable, ...] = ()


class Refusal(NamedTuple):
    option: Option
    why: Event


Offers = Iterable[Offer | Refusal]


class Base(NamedTuple):
    """What a module may ask of the base race."""

    # Why this seat can't gain an item, if it can't.
    no_item_for: Callable[[State, int], Event | None]
    gain_item: Callable[[State, int], None]
    lay_face_down_item: Callable[[State, Hex], None]
    # Dropping a held item: behind the car, or on a choice of these hexes.
    offer_drop: Callable[[State, str, Outcome, Iterable[Hex] | None], Offer | Refusal]
    # A move of this length without dice: (state, points, extra steer, why it must steer).
    fixed_move: Callable[[State, int, bool, Outcome | None], None]


class Module:
    """What the base race tells a module, and asks of it. Each overrides what it needs."""

    name: ClassVar[str]
    items: ClassVar[tuple[str, ...]] = ()  # added to the supply
    tokens: ClassVar[tuple[str, ...]] = ()  # the kinds that it lays on the road
    obstacles: ClassVar[tuple[str, ...]] = ()  # those of them that a car can't drive over
    targets: ClassVar[tuple[str, ...]] = ()  # those of them that stop a shot

    def problems(self, position: Position) -> Iterable[Problem]:
        return ()

    def set_up(self, s: State, position: Position) -> None:
        """The cars and the position's own tokens are in place."""

    def offers(self, s: State, moment: Moment) -> Offers:
        return ()

    def runs_into(self, s: State, at: Hex, pushed: int | None) -> None:
        """The driver's car, or one that it pushes, meets an obstacle. Clear that hex."""

    def covers(self, s: State, seat: int, at: Hex, pushed: bool) -> None:
        """A car has newly covered one of this module's tokens."""

    def follows(self, s: State, seat: int, at: Hex) -> None:
        """One half of a car has followed the other on to one of this module's tokens."""

    def passes_gate(self, s: State, seat: int, lap: bool) -> None:
        """A checkpoint has counted, or the finish line has."""

    def blasted(self, s: State, area: list[Hex]) -> None:
        """Something has done damage to these hexes."""

    def skips_shift(self, s: State) -> bool:
        """Asked once a turn, as Shift comes up."""
        return False

    def settles(self, s: State, seat: int, downshifted: bool) -> None:
        """The last thing in End, for each car."""

"""Hooks between the base race and Downtown's optional rule modules, such as the Taxi.

Neither imports the other, so either can be replaced.
"""

from collections.abc import Callable, Hashable, Iterable
from typing import ClassVar, Literal, NamedTuple

from humorcity.core.errors import Problem
from humorcity.core.events import Event, Outcome
from humorcity.core.machine import Step
from humorcity.core.prompts import Option
from humorcity.joyride.hexes import Hex
from humorcity.joyride.position import Position
from humorcity.joyride.state import State

# Points in a turn where a module may offer an extra action. One offered at "instead-of-roll"
# replaces the roll; after any other, the same decision is put again.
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


class BaseRaceActions(NamedTuple):
    """What a module may ask of the base race. `race/turn.py` fills it in, as the state's `base`."""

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

    def on_obstacle_hit(self, s: State, at: Hex, pushed: int | None) -> None:
        """The driver's car, or one that it pushes, meets an obstacle. Clear that hex."""

    def on_token_covered(self, s: State, seat: int, at: Hex, pushed: bool) -> None:
        """A car has newly covered one of this module's tokens."""

    def on_token_followed_onto(self, s: State, seat: int, at: Hex) -> None:
        """One half of a car has followed the other on to one of this module's tokens."""

    def on_gate_passed(self, s: State, seat: int, lap: bool) -> None:
        """A checkpoint has counted, or the finish line has."""

    def on_blast(self, s: State, area: list[Hex]) -> None:
        """Something has done damage to these hexes."""

    def skips_shift(self, s: State) -> bool:
        """Asked once a turn, as Shift comes up."""
        return False

    def on_end_phase(self, s: State, seat: int, downshifted: bool) -> None:
        """Called for each car at the very end of the turn's End phase."""

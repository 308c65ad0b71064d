"""The state of a race: plain data, cheap to copy and to hash."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, fields
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Self, TypeAlias

from humorcity.core.events import Event, Outcome
from humorcity.core.machine import Machine
from humorcity.joyride.dice import Dice
from humorcity.joyride.hexes import Hex, Pose
from humorcity.joyride.position import REVERSE, Slot
from humorcity.joyride.rulings import Rulings
from humorcity.joyride.track import Track

if TYPE_CHECKING:
    from humorcity.joyride.hooks import BaseRaceActions, Module

TurnStep = Literal["start", "lock", "shift", "roll", "end"]
# The latest changes of a car's place, newest first. Like the log, it is shared by copies.
Trail: TypeAlias = "tuple[int, Pose, Trail] | None"
_TRAIL_LENGTH = 256  # more than any animation or preview needs; see MOVES_PER_CHECKPOINT for why


@dataclass(slots=True, eq=False)
class Car:
    pose: Pose
    gear: int
    dice: Dice  # those that aren't locked
    model: str
    abilities: tuple[str, ...]  # those that are spent by use
    spent: tuple[str, ...] = ()  # sorted, as are `damage` and `items`
    damage: tuple[Slot, ...] = ()
    items: tuple[str, ...] = ()
    laps: int = 0
    passed: int = 0
    oiled: bool = False
    locked: Dice = ()
    hits: int = 0  # damage that has yet to be put on a slot
    owes_downshift: bool = False

    def can_use(self, ability: str) -> bool:
        return ability in self.abilities and ability not in self.spent

    def spend(self, ability: str) -> None:
        self.spent = tuple(sorted((*self.spent, ability)))


class Token(NamedTuple):
    kind: str
    hides: str | None = None
    owner: int | None = None


class Setting(NamedTuple):
    """What never changes in the course of a race."""

    track: Track
    rulings: Rulings
    base: "BaseRaceActions"
    modules: "tuple[Module, ...]"


_car_fields = attrgetter(*(field.name for field in fields(Car)))
_progress = attrgetter("order", "turn", "step", "left", "steered", "moved", "winner")


class State(Machine):
    __slots__ = (
        "base",
        "cars",
        "left",
        "modules",
        "moved",
        "notes",
        "old_trail",
        "order",
        "round",
        "rulings",
        "steered",
        "step",
        "tokens",
        "track",
        "trail",
        "travels",
        "turn",
        "winner",
    )

    def __init__(self, setting: Setting, names: tuple[str, ...], cars: list[Car]) -> None:
        super().__init__(names)
        self.track, self.rulings, self.base, self.modules = setting
        self.cars = cars
        self.tokens: dict[Hex, Token] = {}
        self.notes: dict[str, Any] = {}  # the modules' own data, which must be immutable
        self.order = tuple(range(len(cars)))
        self.turn = 0
        self.step: TurnStep = "start"
        self.left = 0  # movement; below 0 while a steer has cost some of the move to come
        self.steered = self.moved = False  # the driver, this turn
        self.winner: int | None = None
        self.round = 1
        self.travels = 0  # steps, steers and pushes so far
        self.trail: Trail = None
        self.old_trail: Trail = None  # the one before, from when that was full

    @property
    def car(self) -> Car:
        """The driver's."""
        return self.cars[self.turn]

    def seat_at(self, at: Hex) -> int | None:
        for seat, car in enumerate(self.cars):
            if at == car.pose.front or at == car.pose.back:
                return seat
        return None

    def is_clear(self, at: Hex) -> bool:
        """Whether this is road with no car on it."""
        return at in self.track.open and self.seat_at(at) is None

    def is_empty(self, at: Hex) -> bool:
        return at not in self.tokens and self.is_clear(at)

    def kind_at(self, at: Hex) -> str | None:
        token = self.tokens.get(at)
        return token.kind if token else None

    def event(self, outcome: Outcome, **facts: object) -> Event:
        """What happens to the driver, or is refused."""
        return Event(outcome, self.names[self.turn], self.car.pose.front, facts)

    def tell(self, outcome: Outcome, **facts: object) -> None:
        self.events += (self.event(outcome, **facts),)

    def tell_at(self, at: Hex, outcome: Outcome, **facts: object) -> None:
        self.events += (Event(outcome, self.names[self.turn], at, facts),)

    def tell_of(self, seat: int, outcome: Outcome, **facts: object) -> None:
        self.events += (Event(outcome, self.names[seat], self.cars[seat].pose.front, facts),)

    def add_travel(self, seat: int, pose: Pose) -> None:
        self.travels += 1
        self.trail = (seat, pose, self.trail)
        if self.travels % _TRAIL_LENGTH == 0:
            self.trail, self.old_trail = None, self.trail

    def travels_since(self, earlier: "State") -> Iterator[tuple[int, Pose]]:
        """Each step, steer and push that led here from a recent state, in order."""
        found: list[tuple[int, Pose]] = []
        for newest in (self.trail, self.old_trail):
            trail = newest
            while trail is not None and len(found) < self.travels - earlier.travels:
                seat, pose, trail = trail
                found.append((seat, pose))
        return reversed(found)

    def copy(self) -> Self:
        twin = super().copy()
        twin.track, twin.rulings = self.track, self.rulings
        twin.base, twin.modules = self.base, self.modules
        twin.cars = [Car(*_car_fields(car)) for car in self.cars]
        twin.tokens, twin.notes = self.tokens.copy(), self.notes.copy()
        twin.order, twin.turn, twin.step = self.order, self.turn, self.step
        twin.left, twin.steered, twin.moved = self.left, self.steered, self.moved
        twin.winner, twin.round = self.winner, self.round
        twin.travels, twin.trail, twin.old_trail = self.travels, self.trail, self.old_trail
        return twin

    def key(self) -> Hashable:
        """Equal for two states of one set-up that will play on alike, whatever their past."""
        return (
            tuple(map(_car_fields, self.cars)),
            frozenset(self.tokens.items()),
            frozenset(self.notes.items()),
            _progress(self),
            self.steps,
        )


def gear_name(gear: int) -> str:
    return "reverse" if gear == REVERSE else f"gear {gear}"


def title_of(thing: str) -> str:
    """An item or an ability as a player reads it."""
    return thing.replace("-", " ").title()


def one_fewer(things: tuple[str, ...], thing: object) -> tuple[str, ...]:
    at = things.index(str(thing))
    return things[:at] + things[at + 1 :]

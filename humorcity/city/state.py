"""The state of a game: plain data, cheap to copy and to hash."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass, fields
from operator import attrgetter
from typing import TYPE_CHECKING, Literal, NamedTuple, Self

from mypy_extensions import mypyc_attr

from humorcity.city.compass import Heading, Pose
from humorcity.city.deck import NO_CARDS, Deck
from humorcity.city.house import USUAL, HouseRules
from humorcity.city.rules_in_play import RulesInPlay
from humorcity.city.rulings import Rulings
from humorcity.city.square import Square
from humorcity.core.dice import DiceTable
from humorcity.core.events import Event, Outcome
from humorcity.core.machine import Machine

if TYPE_CHECKING:
    from humorcity.city.board import Board
    from humorcity.city.plan import Colour

Place = Literal["road", "roadside", "inside", "garage-atm", "driveway", "cottage"]
CruiserPlace = Literal["bay", "road", "roadside", "inside", "away"]
# What a car's next turn opens with.
Opening = Literal[
    "roll",
    "withdraw",
    "shop",
    "pick-up",
    "await-bay",
    "bill",
    "raise-bill",
    "release",
    "escort",
    "raise-fine",
    "raise-hint",
    "health",
    "crying",
    "barfed",
]


@dataclass(slots=True, eq=False)
class Car:
    at: Square
    heading: Heading
    place: Place
    cash: int
    friends: tuple[Colour, ...] = ()  # sorted
    groceries: bool = False
    beverages: bool = False
    slowed: int = 0
    sick: bool = False
    opening: Opening = "roll"
    owes: int = 0
    towed_to: Square | None = None  # until the tow has gone on a bill
    may_u_turn: bool = False
    exempt: bool = False
    pursuers: tuple[int, ...] = ()  # cruisers, in the order they joined
    held_by: int | None = None  # the cruiser that stopped it
    pulled_over: bool = False
    cards: tuple[str, ...] = ()  # sorted ids: look each up in the state's deck
    owes_table: int = 0  # for a hint, until the car is in an ATM and `owes` takes it over
    friends_needed: int = USUAL.friends_needed
    speed: int = 0  # of its last move, kept only if a new rule asks

    @property
    def debt(self) -> int:
        return self.owes + self.owes_table

    @property
    def loaded(self) -> bool:
        return self.groceries and self.beverages and len(self.friends) >= self.friends_needed

    def leave_road(self, place: Place, at: Square | None = None) -> None:
        self.at = at or self.at
        self.place = place
        self.may_u_turn = self.pulled_over = False


class Cruiser(NamedTuple):
    at: Square
    heading: Heading = "east"
    place: CruiserPlace = "bay"
    cop: int = 0  # the seat of whoever drives it, once it is called out
    chasing: int | None = None
    trail: tuple[Pose, ...] = ()  # what it has yet to drive: its length is the gap

    @property
    def waiting(self) -> bool:
        return self.place == "bay" and self.chasing is None


class Drive:
    """A move under way, from the roll until its square has been played."""

    # Not a dataclass, as mypyc leaves their __init__ uncompiled, and every roll makes one.
    def __init__(self, origin: Square, pips: int, speed: int, set_out_from: Place) -> None:
        self.origin = origin
        self.pips = pips
        self.speed = speed
        self.set_out_from = set_out_from
        self.route: tuple[Pose, ...] = ()
        # Each trap, and where in the route it was left.
        self.sped_past: tuple[tuple[int, int], ...] = ()
        self.curve_tested = self.showered = self.stopped_short = False
        self.free_roll = self.engaged = False
        self.began_chase = False  # it was engaged with no cruiser after it yet
        self.acted_on_arrival = False  # the last square, which is one that acts in passing
        self.returned_to: Square | None = None  # a checkpoint whose cruiser came home under it

    def copy(self) -> Drive:
        twin = Drive(self.origin, self.pips, self.speed, self.set_out_from)
        twin.route, twin.sped_past, twin.returned_to = self.route, self.sped_past, self.returned_to
        twin.curve_tested, twin.showered = self.curve_tested, self.showered
        twin.free_roll, twin.engaged = self.free_roll, self.engaged
        twin.began_chase = self.began_chase
        twin.stopped_short, twin.acted_on_arrival = self.stopped_short, self.acted_on_arrival
        return twin

    def key(self) -> Hashable:
        return (
            (self.origin, self.pips, self.speed, self.set_out_from, self.route, self.sped_past),
            (self.curve_tested, self.showered, self.stopped_short, self.free_roll, self.engaged),
            (self.returned_to, self.acted_on_arrival, self.began_chase),
        )


_car_fields = attrgetter(*(field.name for field in fields(Car)))


@mypyc_attr(serializable=True)
class State(Machine):
    __slots__ = (
        "all_in_bays",
        "arrived",
        "board",
        "car",
        "cars",
        "cruisers",
        "deck",
        "drive",
        "house",
        "jokes",
        "new_rules",
        "pile",
        "rulings",
        "set_aside",
        "turn",
        "used",
    )

    def __init__(
        self,
        board: Board,
        rulings: Rulings,
        names: tuple[str, ...],
        cars: list[Car],
        turn: int,
        deck: Deck = NO_CARDS,
        house: HouseRules = USUAL,
        new_rules: RulesInPlay | None = None,
    ) -> None:
        super().__init__(names)
        self.board = board
        self.rulings = rulings
        self.house = house
        self.cars = cars
        self.all_in_bays = [Cruiser(checkpoint) for checkpoint in board.traps]  # never changed
        self.cruisers = self.all_in_bays[:]
        self.turn = turn
        self.car = cars[turn]  # the driver's
        self.drive: Drive | None = None
        self.jokes = 0  # this turn, counted only while a ruling limits them
        self.arrived: tuple[int, ...] = ()
        self.deck = deck
        # The ids still to be drawn. A card that is neither here nor in a hand is a discard.
        self.pile = deck.without([card for car in cars for card in car.cards])
        self.new_rules = new_rules
        self.used: dict[str, tuple[int, ...]] = {}  # by rule, then seat. Copies share it
        self.set_aside: tuple[str, ...] = ()  # new rules that would have gone on for ever

    @property
    def shotgun(self) -> int:
        return (self.turn - 1) % len(self.cars)

    @property
    def move(self) -> Drive:
        """`drive`, for callers that know one is under way. Raises LookupError if none is."""
        if self.drive is None:
            raise LookupError("no move is under way")
        return self.drive

    def tell(self, outcome: Outcome, /, **facts: object) -> None:
        """Record what happened to the driver, where the driver is."""
        self.events += (Event(outcome, self.names[self.turn], self.car.at.cell, facts),)

    def tell_at(self, square: Square, outcome: Outcome, /, **facts: object) -> None:
        self.events += (Event(outcome, self.names[self.turn], square.cell, facts),)

    def tell_of(self, seat: int, outcome: Outcome, /, **facts: object) -> None:
        """Record what happened to a player who needn't be the driver."""
        self.events += (Event(outcome, self.names[seat], self.cars[seat].at.cell, facts),)

    def look_up(self, table: DiceTable, roll: int) -> Outcome:
        """What this roll brings, by the house's version of the table if it has one."""
        for name, faces in self.house.tables:
            if name == table.name:
                return table.results[faces[roll - 1]].outcome
        return table[roll]

    def times_used(self, seat: int, rule: str) -> int:
        counts = self.used.get(rule)
        return 0 if counts is None else counts[seat]

    def count_use(self, seat: int, rule: str, times: int = 1) -> None:
        counts = list(self.used.get(rule) or (0,) * len(self.cars))
        counts[seat] += times
        self.used = self.used.copy()
        self.used[rule] = tuple(counts)

    def _uses_that_matter(self) -> Hashable:
        """A rule with no `times` plays on alike however often it has acted."""
        rules = self.new_rules
        if rules is None:
            return ()
        return tuple(
            [(rule, self.used[rule]) for rule in sorted(self.used) if rules.by_id[rule].times]
        )

    def parked_in(self, business: Square) -> int:
        return [car.at for car in self.cars if car.place == "inside"].count(business)

    def copy(self) -> Self:
        twin = super().copy()
        twin.board = self.board
        twin.rulings = self.rulings
        twin.house = self.house
        twin.cars = [Car(*_car_fields(car)) for car in self.cars]
        twin.all_in_bays = self.all_in_bays
        twin.cruisers = self.cruisers[:]
        twin.turn = self.turn
        twin.car = twin.cars[self.turn]
        twin.drive = self.drive and self.drive.copy()
        twin.jokes = self.jokes
        twin.arrived = self.arrived
        twin.deck = self.deck
        twin.pile = self.pile
        twin.new_rules = self.new_rules
        twin.used = self.used
        twin.set_aside = self.set_aside
        return twin

    def key(self) -> Hashable:
        """Equal for two states of one set-up that will play on alike, whatever their past."""
        return (
            tuple(map(_car_fields, self.cars)),
            tuple(self.cruisers),
            self.turn,
            self.drive and self.drive.key(),
            self.jokes,
            self.arrived,
            self.pile,
            self._uses_that_matter(),
            self.set_aside,
            self.steps,
        )

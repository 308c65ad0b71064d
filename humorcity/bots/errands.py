"""What a car still has to do, in which order, and how long it should all take."""

from bisect import bisect_right
from functools import cached_property, lru_cache
from statistics import fmean, median_low

from humorcity.bots.distances import OUT_OF_REACH, Distances, Goal, arrival_cost
from humorcity.bots.roads import RoadMap, Spot
from humorcity.city.board import Board
from humorcity.city.plan import COLOURS
from humorcity.city.rules.stops import STORE_MINIMUM
from humorcity.city.rulings import Rulings
from humorcity.city.square import Square
from humorcity.city.state import Car

# In multiples of a store's multiplier: enough to make the trip worth while, and enough to save.
WORTH_A_TRIP = 4
WORTH_SAVING = 4

Goals = tuple[Goal, ...]


class Errands:
    """Goals that can be done `now`, and those that must wait for cash until `later`."""

    def __init__(self, town: "Town", now: Goals, later: Goals) -> None:
        self.town, self.now, self.later = town, now, later
        self.wanted = {square: goal for goal in now for square in goal}
        self._first_stops = [
            (town.distances.to(goal), town.tour(goal, _without(now, goal) + later)) for goal in now
        ]

    def turns_from(self, spot: Spot) -> float:
        """The turns that these should take a car about to roll on this spot."""
        return min([table[spot] + rest for table, rest in self._first_stops], default=0.0)

    def turns_on_landing(self, spot: Spot) -> float:
        square = self.town.roads.poses[spot][0]
        if (goal := self.wanted.get(square)) is None:
            return self.town.distances.costs[spot] + self.turns_from(spot)
        now, later = _without(self.now, goal), self.later
        if square.kind in _CASH:
            now, later = now + later, ()
        return arrival_cost(square) + self.town.errands(now, later).turns_from(spot)


class Town:
    """The distance tables of one board for one kind of car, filled in as they are needed."""

    def __init__(self, board: Board, rulings: Rulings, *, loaded: bool) -> None:
        self.roads = RoadMap(board, rulings, loaded=loaded)
        self.distances = Distances(self.roads)
        self._errands: dict[tuple[Goals, Goals], Errands] = {}
        self._tours: dict[tuple[Goal, frozenset[Goal]], float] = {}
        self._legs: dict[tuple[Goal, Goal], float] = {}

    def errands(self, now: Goals, later: Goals = ()) -> Errands:
        if (now, later) not in self._errands:
            self._errands[now, later] = Errands(self, now, later)
        return self._errands[now, later]

    def tour(self, start: Goal, rest: Goals) -> float:
        """The turns from one goal round all the rest, in the best order."""
        key = start, frozenset(rest)
        if key not in self._tours:
            tours = (self._leg(start, to) + self.tour(to, _without(rest, to)) for to in rest)
            self._tours[key] = min(tours, default=0.0)
        return self._tours[key]

    def _leg(self, start: Goal, end: Goal) -> float:
        if (start, end) not in self._legs:
            table, spots = self.distances.to(end), self.roads.spots
            turns = (table[spots[square, way]] for square in start for way in square.headings())
            self._legs[start, end] = fmean(turns)
        return self._legs[start, end]


_CASH = ("atm", "wallet")


def _without(goals: Goals, done: Goal) -> Goals:
    return tuple(goal for goal in goals if goal != done)


class Planner:
    """Turns what a car holds into its errands. It leaves out any that the board can't supply."""

    def __init__(self, board: Board, rulings: Rulings) -> None:
        self._board, self._rulings = board, rulings
        self._town = Town(board, rulings, loaded=False)
        self._finish = frozenset(board.having("finish"))
        self._cash = frozenset(square for kind in _CASH for square in board.having(kind))
        self._friends = {
            colour: frozenset(s for s in board.having("friend") if s.site.colour == colour)
            for colour in COLOURS
        }
        self._stores = board.having("grocery"), board.having("beverage")
        # With no cash to be had, any store that opens its door is worth a try.
        self._trip = WORTH_A_TRIP if self._cash else STORE_MINIMUM
        self._prices = sorted(map(self._price, self._stores[0] + self._stores[1]))
        self._savings = [
            WORTH_SAVING * median_low([store.site.multiplier for store in stores] or [0])
            for stores in self._stores
        ]
        self._known: dict[object, Errands] = {}

    @cached_property
    def _way_out(self) -> Errands:
        town = Town(self._board, self._rulings, loaded=True)
        return town.errands((self._finish,) if self._finish else ())

    def shortfall(self, car: Car) -> int:
        """What the car should still raise for its shopping."""
        groceries, beverages = self._savings
        budget = groceries * (not car.groceries) + beverages * (not car.beverages)
        return max(0, budget + car.owes - car.cash)

    def errands(self, car: Car) -> Errands:
        if car.loaded:
            return self._way_out
        town = self._town
        if self._finish and town.distances.to(self._finish)[self.spot(car)] < OUT_OF_REACH:
            return town.errands((self._finish,))  # already on the highway, or on a practice board
        short = self.shortfall(car) > 0
        key = car.friends, car.groceries, car.beverages, short, bisect_right(self._prices, car.cash)
        if key not in self._known:
            self._known[key] = town.errands(*self._goals(car, short))
        return self._known[key]

    def spot(self, car: Car) -> Spot:
        return self._town.roads.spots[car.at, car.heading]

    def _goals(self, car: Car, short: bool) -> tuple[Goals, Goals]:
        now = [goal for colour, goal in self._friends.items() if colour not in car.friends]
        later = []
        for stores, bought in zip(self._stores, (car.groceries, car.beverages), strict=True):
            if bought:
                continue
            if affordable := frozenset(s for s in stores if self._price(s) <= car.cash):
                now.append(affordable)
            elif self._cash:
                later.append(frozenset(stores))
        if short:
            now.append(self._cash)
        return tuple(filter(None, now)), tuple(filter(None, later))

    def _price(self, store: Square) -> int:
        return self._trip * store.site.multiplier


@lru_cache(maxsize=8)
def planner_for(board: Board, rulings: Rulings) -> Planner:
    return Planner(board, rulings)

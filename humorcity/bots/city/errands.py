"""What a car still has to do, in which order, and how long it should all take."""

from bisect import bisect_right
from dataclasses import replace
from functools import lru_cache
from statistics import fmean, median_low

from humorcity.bots.city.distances import OUT_OF_REACH, Distances, Goal, arrival_cost
from humorcity.bots.city.roads import RoadMap, Spot
from humorcity.city.board import Board
from humorcity.city.plan import COLOURS
from humorcity.city.rules.stops import STORE_MINIMUM
from humorcity.city.rulings import Rulings
from humorcity.city.square import Square
from humorcity.city.state import Car

# In multiples of a store's multiplier: enough to make the trip worth while, and enough to save.
WORTH_A_TRIP = 3
WORTH_SAVING = 4

_CASH = ("atm", "wallet")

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
        """The turns to the cottages, by way of these, for a car about to roll on this spot."""
        if not self._first_stops:
            return self.town.way_out[spot]
        return min([table[spot] + rest for table, rest in self._first_stops])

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

    def __init__(self, roads: RoadMap, way_out: list[float]) -> None:
        self.roads = roads
        self.way_out = way_out  # by spot, the turns still to go once the errands are done
        self.distances = Distances(roads)
        self._errands: dict[tuple[Goals, Goals], Errands] = {}
        self._tours: dict[tuple[Goal, frozenset[Goal]], float] = {}
        self._legs: dict[tuple[Goal, Goal], float] = {}

    def errands(self, now: Goals, later: Goals = ()) -> Errands:
        if (now, later) not in self._errands:
            self._errands[now, later] = Errands(self, now, later)
        return self._errands[now, later]

    def tour(self, start: Goal, rest: Goals) -> float:
        """The turns from one goal round all the rest, in the best order, and out of town."""
        key = start, frozenset(rest)
        if key not in self._tours:
            tours = (self._leg(start, to) + self.tour(to, _without(rest, to)) for to in rest)
            self._tours[key] = min(tours) if rest else self._average(self.way_out, start)
        return self._tours[key]

    def _leg(self, start: Goal, end: Goal) -> float:
        if (start, end) not in self._legs:
            self._legs[start, end] = self._average(self.distances.to(end), start)
        return self._legs[start, end]

    def _average(self, table: list[float], goal: Goal) -> float:
        spots = self.roads.spots
        return fmean(table[spots[square, way]] for square in goal for way in square.headings())


def _without(goals: Goals, done: Goal) -> Goals:
    return tuple(goal for goal in goals if goal != done)


def _on_offer(*goals: Goal) -> Goals:
    return tuple(filter(None, goals))


class Planner:
    """Turns what a car holds into its errands. It leaves out any that the board can't supply."""

    def __init__(self, board: Board, rulings: Rulings) -> None:
        self._finish = frozenset(board.having("finish"))
        roads = RoadMap(board, rulings, loaded=True)
        self._leaving = Town(roads, [0.0] * len(roads.poses)).errands(_on_offer(self._finish))
        way_out = [
            0.0 if square in self._finish else self._leaving.turns_from(spot)
            for spot, (square, _) in enumerate(roads.poses)
        ]
        self._town = Town(RoadMap(board, rulings, loaded=False), way_out)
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

    def shortfall(self, car: Car) -> int:
        """What the car should still raise for its shopping."""
        groceries, beverages = self._savings
        budget = groceries * (not car.groceries) + beverages * (not car.beverages)
        return max(0, budget + car.debt - car.cash)

    def errands(self, car: Car) -> Errands:
        if car.loaded:
            return self._leaving
        town = self._town
        if self._finish and town.distances.to(self._finish)[self._spot(car)] < OUT_OF_REACH:
            return town.errands((self._finish,))  # already on the highway, or on a practice board
        short = self.shortfall(car) > 0
        key = car.friends, car.groceries, car.beverages, short, bisect_right(self._prices, car.cash)
        if key not in self._known:
            self._known[key] = town.errands(*self._goals(car, short))
        return self._known[key]

    def turns_of_driving(self, car: Car) -> float:
        """To fetch the pins that it lacks and reach the cottages, if cash were no object."""
        rich = replace(car, cash=car.debt + sum(self._prices) + sum(self._savings))
        return self.errands(rich).turns_from(self._spot(car))

    def _spot(self, car: Car) -> Spot:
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
        return _on_offer(*now), _on_offer(*later)

    def _price(self, store: Square) -> int:
        return self._trip * store.site.multiplier


@lru_cache(maxsize=8)
def planner_for(board: Board, rulings: Rulings) -> Planner:
    return Planner(board, rulings)

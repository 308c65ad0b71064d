"""What a car still has to do, in which order, and how long it should all take."""

from bisect import bisect_right
from dataclasses import replace
from functools import lru_cache
from statistics import fmean, median_low

from humorcity.bots.city.costs import pays_out
from humorcity.bots.city.distances import OUT_OF_REACH, Distances, Goal
from humorcity.bots.city.roads import RoadMap, Spot
from humorcity.city.board import Board
from humorcity.city.house import USUAL, HouseRules
from humorcity.city.plan import COLOURS
from humorcity.city.rulings import Rulings
from humorcity.city.square import Square
from humorcity.city.state import Car, State

# In multiples of a store's multiplier: enough to make the trip worth while, and enough to save.
WORTH_A_TRIP = 3
WORTH_SAVING = 4

Goals = tuple[Goal, ...]


class Errands:
    """Goals that can be done `now`, and those that must wait for cash until `later`.

    Of the friends among them, as many as are `spare` may be left waiting.
    """

    def __init__(self, town: "Town", now: Goals, later: Goals, spare: int) -> None:
        self.town, self.now, self.later, self.spare = town, now, later, spare
        self.wanted = {square: goal for goal in now for square in goal}
        self._first_stops = [
            (town.distances.to(goal), town.tour(goal, _without(now, goal, spare) + later, spare))
            for goal in now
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
        now, later = _without(self.now, goal, self.spare), self.later
        if pays_out(square):
            now, later = now + later, ()
        return self.town.roads.costs.arrival(square) + self.town.errands(
            now, later, self.spare
        ).turns_from(spot)


class Town:
    """The distance tables of one board for one kind of car, filled in as they are needed."""

    def __init__(self, roads: RoadMap, way_out: list[float]) -> None:
        self.roads = roads
        self.way_out = way_out  # by spot, the turns still to go once the errands are done
        self.distances = Distances(roads)
        self._errands: dict[tuple[Goals, Goals, int], Errands] = {}
        self._tours: dict[tuple[Goal, frozenset[Goal], int], float] = {}
        self._legs: dict[tuple[Goal, Goal], float] = {}

    def errands(self, now: Goals, later: Goals = (), spare: int = 0) -> Errands:
        if (key := (now, later, spare)) not in self._errands:
            self._errands[key] = Errands(self, *key)
        return self._errands[key]

    def tour(self, start: Goal, rest: Goals, spare: int) -> float:
        """The turns from one goal round all the rest, in the best order, and out of town."""
        key = start, frozenset(rest), spare
        if key not in self._tours:
            tours = (
                self._leg(start, to) + self.tour(to, _without(rest, to, spare), spare)
                for to in rest
            )
            self._tours[key] = min(tours) if rest else self._average(self.way_out, start)
        return self._tours[key]

    def _leg(self, start: Goal, end: Goal) -> float:
        if (start, end) not in self._legs:
            self._legs[start, end] = self._average(self.distances.to(end), start)
        return self._legs[start, end]

    def _average(self, table: list[float], goal: Goal) -> float:
        spots = self.roads.spots
        return fmean(table[spots[square, way]] for square in goal for way in square.headings())


def _without(goals: Goals, done: Goal, spare: int) -> Goals:
    """What is left once one goal is done. Friends drop out when only spare ones remain."""
    rest = tuple(goal for goal in goals if goal != done)
    others = tuple(goal for goal in rest if next(iter(goal)).kind != "friend")
    return rest if len(rest) - len(others) > spare else others


def _on_offer(*goals: Goal) -> Goals:
    return tuple(filter(None, goals))


class Planner:
    """Turns what a car holds into its errands. It leaves out any that the board can't supply."""

    def __init__(self, board: Board, rulings: Rulings, house: HouseRules) -> None:
        self._finish = frozenset(board.having("finish"))
        roads = RoadMap(board, rulings, house, loaded=True)
        self._leaving = Town(roads, [0.0] * len(roads.poses)).errands(_on_offer(self._finish))
        way_out = [
            0.0 if square in self._finish else self._leaving.turns_from(spot)
            for spot, (square, _) in enumerate(roads.poses)
        ]
        self._town = Town(RoadMap(board, rulings, house, loaded=False), way_out)
        self._cash = frozenset(filter(pays_out, board.squares.values()))
        self._friends = {
            colour: frozenset(s for s in board.having("friend") if s.site.colour == colour)
            for colour in COLOURS
        }
        self._stores = board.having("grocery"), board.having("beverage")
        self._gifts = [
            frozenset(square for square in board.having("custom") if square.site.gives(goods))
            for goods in ("groceries", "beverages")
        ]
        # With no cash to be had, any store that opens its door is worth a try.
        self._trip = max(WORTH_A_TRIP if self._cash else 0, house.store_minimum)
        self._prices = sorted(map(self._price, self._stores[0] + self._stores[1]))
        self._savings = [
            max(WORTH_SAVING, house.store_minimum)
            * median_low([store.site.multiplier for store in stores] or [0])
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

    def _goals(self, car: Car, short: bool) -> tuple[Goals, Goals, int]:
        waiting = [
            goal for colour, goal in self._friends.items() if goal and colour not in car.friends
        ]
        lacking = car.friends_needed - len(car.friends)
        now, spare = (waiting, max(0, len(waiting) - lacking)) if lacking > 0 else ([], 0)
        later = []
        aboard = car.groceries, car.beverages
        for stores, gifts, bought in zip(self._stores, self._gifts, aboard, strict=True):
            if bought:
                continue
            if affordable := gifts | frozenset(s for s in stores if self._price(s) <= car.cash):
                now.append(affordable)
            elif self._cash:
                later.append(frozenset(stores))
        if short:
            now.append(self._cash)
        return _on_offer(*now), _on_offer(*later), spare

    def _price(self, store: Square) -> int:
        return self._trip * store.site.multiplier


@lru_cache(maxsize=8)
def planner_for(board: Board, rulings: Rulings, house: HouseRules = USUAL) -> Planner:
    return Planner(board, rulings, house)


def planner_of(s: State) -> Planner:
    return planner_for(s.board, s.rulings, s.house)

"""The order in which to run some errands, and how long they should all take."""

from functools import cache
from math import inf
from statistics import fmean

from humorcity.city.strategy.distances import OUT_OF_REACH, Distances, Goal
from humorcity.city.strategy.roads import Spot

Goals = tuple[Goal, ...]


class Errands:
    """Goals that can be done `now`, and those that must wait for cash until `later`.

    Of the friends among them, as many as are `spare` may be left waiting.
    """

    def __init__(self, town: "RouteEstimates", now: Goals, later: Goals, spare: int) -> None:
        self.town, self.now, self.later, self.spare = town, now, later, spare
        self.wanted = {square: goal for goal in now for square in goal}
        self._after = {g: town.tour(g, _without(now, g, spare) + later, spare) for g in now}
        self._first_stops = [(town.distances.to(goal), rest) for goal, rest in self._after.items()]
        self.turns_on_landing = cache(self._turns_on_landing)

    def turns_from(self, spot: Spot) -> float:
        """The turns to the cottages, by way of these, for a car about to roll on this spot."""
        if not self._first_stops:
            return self.town.way_out[spot]
        fewest = inf
        for table, rest in self._first_stops:
            if (turns := table[spot] + rest) < fewest:
                fewest = turns
        return fewest

    def _turns_on_landing(self, spot: Spot) -> float:
        distances = self.town.distances
        square = distances.roads.poses[spot][0]
        if (goal := self.wanted.get(square)) is None:
            return distances.on_landing[spot] + self.turns_from(distances.sent.get(spot, spot))
        now, later = _without(self.now, goal, self.spare), self.later
        if distances.costs.pays_out(square):
            now, later = now + later, ()
        after = self.town.errands(now, later, self.spare).turns_from(distances.sent.get(spot, spot))
        # Never worse than was planned for, or a car would wait for this roll and then refuse it.
        planned = self._after[goal] if after < OUT_OF_REACH else after
        return distances.costs.arrival(square) + min(after, planned)


class RouteEstimates:
    """The distance tables of one board for one kind of car, filled in as they are needed."""

    def __init__(self, distances: Distances, way_out: list[float]) -> None:
        self.distances, self.roads = distances, distances.roads
        self.way_out = way_out  # by spot, the turns still to go once the errands are done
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

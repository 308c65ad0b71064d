"""How many turns it should take to land on one of some squares, from everywhere."""

from collections import defaultdict

from humorcity.bots.city.roads import RoadMap, Spot
from humorcity.city.square import Square

Goal = frozenset[Square]  # any one of them will do

OUT_OF_REACH = 10_000.0
_SWEEPS = 12  # enough to rank the spots, which is all that the figures are for


class Distances:
    """Allows for exact landings, forced turns, hazards and traps, but not for traffic."""

    def __init__(self, roads: RoadMap) -> None:
        self.roads = roads
        self.costs = [roads.costs.landing(square) for square, _ in roads.poses]
        self._tables: dict[Goal, list[float]] = {}
        self._one_step_before: defaultdict[Spot, list[Spot]] = defaultdict(list)
        for spot, rolls in roads.rolls.items():
            for after, _ in rolls[0]:
                self._one_step_before[after].append(spot)

    def to(self, goal: Goal) -> list[float]:
        """By spot, the turns to go for a car that is about to roll there."""
        if goal not in self._tables:
            self._tables[goal] = self._work_out(goal)
        return self._tables[goal]

    def _work_out(self, goal: Goal) -> list[float]:
        """Value iteration, nearest spots first, so that one sweep reaches the whole board."""
        poses, rolls, costs = self.roads.poses, self.roads.rolls, self.costs
        ends = {spot for spot, (square, _) in enumerate(poses) if square in goal}
        in_reach = self._leading_to(ends)
        to_go = [OUT_OF_REACH] * len(poses)
        on_landing = to_go[:]
        for spot in in_reach:
            on_landing[spot] = costs[spot]
        for spot in ends:
            on_landing[spot] = self.roads.costs.arrival(poses[spot][0])
        for _ in range(_SWEEPS):
            for spot in in_reach:
                total = 0.0
                for landings in rolls[spot]:
                    best = OUT_OF_REACH
                    for end, lost in landings:
                        if (turns := on_landing[end] + lost) < best:
                            best = turns
                    total += best
                to_go[spot] = total / len(rolls[spot])
                if spot not in ends:
                    on_landing[spot] = costs[spot] + to_go[spot]
        return to_go

    def _leading_to(self, ends: set[Spot]) -> list[Spot]:
        found: dict[Spot, None] = {}
        queue = sorted(ends)
        for spot in queue:
            for before in self._one_step_before.get(spot, ()):
                if before not in found:
                    found[before] = None
                    queue.append(before)
        return list(found)

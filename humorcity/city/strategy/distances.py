"""How many turns it should take to land on one of some squares, from everywhere."""

from collections import defaultdict
from collections.abc import Iterator

from humorcity.city.rules import effects
from humorcity.city.square import Square
from humorcity.city.strategy.costs import Costs
from humorcity.city.strategy.roads import Landings, RoadMap, Spot

Goal = frozenset[Square]  # any one of them will do
# From one spot: the turns lost on the way by rolls with no choice, where those end, and the rest.
Rolls = tuple[float, list[Spot], list[list[tuple[Spot, float]]]]

OUT_OF_REACH = 10_000.0
_HOPELESS = OUT_OF_REACH / 20
# Figures that are still rising make going round in circles look cheaper than it is.
_SETTLED = 0.05
_MOST_SWEEPS = 300


class Distances:
    """Allows for exact landings, forced turns, hazards and traps, but not for traffic."""

    def __init__(self, roads: RoadMap, costs: Costs) -> None:
        self.roads, self.costs = roads, costs
        self.on_landing = [costs.landing(square) for square, _ in roads.poses]
        self._rolls = {spot: self._sorted_out(rolls) for spot, rolls in roads.rolls.items()}
        self._tables: dict[Goal, list[float]] = {}
        self.sent = dict(self._go_tos())  # from where a move ends to where the car is set down
        self._one_step_before: defaultdict[Spot, list[Spot]] = defaultdict(list)
        for spot, rolls in roads.rolls.items():
            for after, _ in rolls[0]:
                self._one_step_before[after].append(spot)
                if after in self.sent:
                    self._one_step_before[self.sent[after]].append(spot)

    def _go_tos(self) -> Iterator[tuple[Spot, Spot]]:
        squares = {square.cell: square for square, _ in self.roads.poses}
        for spot, (square, heading) in enumerate(self.roads.poses):
            if (cell := self.costs.on_squares.sends_to(square)) and (to := squares.get(cell)):
                yield spot, self.roads.spots[to, effects.heading_at(to, heading)]

    def _sorted_out(self, rolls: tuple[Landings, ...]) -> Rolls:
        """Most rolls leave no choice, and those are quicker to add up by themselves."""
        priced = [
            [(end, sped_past * self.costs.speeding + tolls) for end, (sped_past, tolls) in landings]
            for landings in rolls
        ]
        forced = [landings[0] for landings in priced if len(landings) == 1]
        choices = [landings for landings in priced if len(landings) > 1]
        return sum(lost for _, lost in forced), [end for end, _ in forced], choices

    def to(self, goal: Goal) -> list[float]:
        """By spot, the turns to go for a car that is about to roll there."""
        if goal not in self._tables:
            self._tables[goal] = self._work_out(goal)
        return self._tables[goal]

    def _work_out(self, goal: Goal) -> list[float]:
        """Value iteration, nearest spots first, so that one sweep reaches the whole board."""
        poses, rolls, costs = self.roads.poses, self._rolls, self.on_landing
        ends = {spot for spot, (square, _) in enumerate(poses) if square in goal}
        in_reach = self._leading_to(ends)
        to_go = [OUT_OF_REACH] * len(poses)
        on_landing = to_go[:]
        for spot in in_reach:
            on_landing[spot] = costs[spot]
        for spot in ends:
            on_landing[spot] = self.costs.arrival(poses[spot][0])
        sent = [(spot, to) for spot, to in self.sent.items() if spot not in ends]
        for spot, _ in sent:
            on_landing[spot] = costs[spot]
        for sweep in range(_MOST_SWEEPS):
            rise = 0.0 if sweep else OUT_OF_REACH
            for spot in in_reach:
                total, forced, choices = rolls[spot]
                for end in forced:
                    total += on_landing[end]
                for landings in choices:
                    best = OUT_OF_REACH
                    for end, lost in landings:
                        if (turns := on_landing[end] + lost) < best:
                            best = turns
                    total += best
                total /= len(forced) + len(choices)
                if total - to_go[spot] > rise and total < _HOPELESS:
                    rise = total - to_go[spot]
                to_go[spot] = total
                if spot not in ends and spot not in self.sent:
                    on_landing[spot] = costs[spot] + total
            for spot, to in sent:
                on_landing[spot] = costs[spot] + to_go[to]
            if rise < _SETTLED:
                break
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

"""What each way at a junction leads to that the driver still needs, by the bots' route-finding."""

from math import inf
from typing import NamedTuple, cast

from humorcity.analysis.reach import reach
from humorcity.city.compass import Heading
from humorcity.city.strategy.distances import OUT_OF_REACH, Goal
from humorcity.city.strategy.errands import planner_of
from humorcity.core.prompts import Option
from humorcity.games.base import state_of
from humorcity.games.city import Game

AS_GOOD = 0.25  # turns: a way that is no slower than this leads there too
_NEVER = OUT_OF_REACH / 20  # turns: some rolls from there leave no way back
_NEEDS = {"grocery": "groceries", "beverage": "beverages", "finish": "the cottages", "atm": "cash"}


class Signpost(NamedTuple):
    """Each list has the nearest first."""

    reached: list[str]  # by the rest of this roll
    quickest: list[str]  # no other way gets to these sooner
    slower: list[str]


def signposts(game: Game) -> dict[Option, Signpost]:
    """One for each way on offer, or none if the driver isn't choosing a way."""
    s = state_of(game)
    if s.prompt is None or s.prompt.asks != "direction" or s.drive is None:
        return {}
    car, drive, errands = s.car, s.move, planner_of(s).errands(s.car)
    roads, distances, within_reach = errands.town.roads, errands.town.distances, reach(game)

    def turns_to(goal: Goal, way: Heading) -> float:
        if car.place == "road":
            landings = roads.by_way(car.at, way, drive.pips, drive.speed)
        else:  # pulling out uses a pip
            landings = roads.onward(roads.spots[car.at, way], drive.pips - 1, drive.speed)
        ends = {spot: roads.poses[spot][0] for spot, _ in landings}
        # The bots' map has no traffic on it, so the engine confirms where this roll can end.
        if any(end in goal and end.cell in within_reach for end in ends.values()):
            return 0
        return min((distances.to(goal)[spot] for spot in ends), default=inf)

    ways = cast("tuple[Heading, ...]", s.prompt.options)
    turns = {
        _name(goal): {way: turns_to(goal, way) for way in ways}
        for goal in (*errands.later, *errands.now)
    }
    return {way: _signpost(way, turns) for way in ways}


def _signpost(way: Heading, turns: dict[str, dict[Heading, float]]) -> Signpost:
    post = Signpost([], [], [])
    for need, by_way in sorted(turns.items(), key=lambda item: item[1][way]):
        if by_way[way] == 0:
            post.reached.append(need)
        elif by_way[way] < _NEVER:
            is_quickest = by_way[way] <= min(by_way.values()) + AS_GOOD
            (post.quickest if is_quickest else post.slower).append(need)
    return post


def _name(goal: Goal) -> str:
    """A goal may mix the usual squares with a designer's own that give the same."""
    first, kinds = min(goal, key=lambda square: square.cell), {square.kind for square in goal}
    if kinds == {"friend"}:
        return f"the {first.site.colour} friend"
    own = first.feature.title if first.feature else "a square with a new rule"
    return next((need for kind, need in _NEEDS.items() if kind in kinds), own)

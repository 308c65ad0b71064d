"""What a car still has to do, given what it holds."""

from bisect import bisect_right
from functools import lru_cache
from statistics import median_low
from typing import NamedTuple

from humorcity.city.board import Board
from humorcity.city.deck import Effect
from humorcity.city.house import USUAL, HouseRules
from humorcity.city.plan import COLOURS
from humorcity.city.rules_in_play import RulesInPlay
from humorcity.city.rulings import FortyRule, Rulings
from humorcity.city.square import Square
from humorcity.city.state import Car, State
from humorcity.city.strategy.costs import Costs
from humorcity.city.strategy.distances import OUT_OF_REACH, Distances, Goal
from humorcity.city.strategy.roads import RoadMap, Spot
from humorcity.city.strategy.tours import Errands, Goals, RouteEstimates

# In multiples of a store's multiplier: enough to make the trip worth while, and enough to save.
WORTH_A_TRIP = 3
WORTH_SAVING = 4


def _on_offer(*goals: Goal) -> Goals:
    return tuple(filter(None, goals))


class PlanningRules(NamedTuple):
    """All that a planner is told of the rules, so two tables that agree on these plan alike."""

    forty_rule: FortyRule
    turning_limit: int
    store_minimum: int
    costs: Costs


def planning_rules(
    rulings: Rulings, house: HouseRules, new_rules: RulesInPlay | None = None
) -> PlanningRules:
    return PlanningRules(
        rulings.forty_rule, house.turning_limit, house.store_minimum, Costs(house, new_rules)
    )


class Planner:
    """Turns what a car holds into its errands. It leaves out any that the board can't supply."""

    def __init__(self, board: Board, rules: PlanningRules) -> None:
        self._finish = frozenset(board.having("finish"))
        self._routes, self._leaving = _routes_and_way_out(
            board, rules.forty_rule, rules.turning_limit, rules.costs
        )
        self._to_finish = self._routes.distances.to(self._finish)
        poses = zip(self._routes.roads.poses, self._to_finish, strict=True)
        self._past_town = {square for (square, _), turns in poses if turns < OUT_OF_REACH}
        self._payout_squares = frozenset(filter(rules.costs.pays_out, board.squares.values()))
        ruled = rules.costs.on_squares

        def played(kind: str) -> tuple[Square, ...]:
            return tuple(square for square in board.having(kind) if not ruled.replaces(square))

        self._friends = {
            colour: frozenset(s for s in played("friend") if s.site.colour == colour)
            for colour in COLOURS
        }
        self._stores = played("grocery"), played("beverage")
        self._gifts = [
            frozenset(square for square in played("custom") if square.site.gives(goods))
            | {
                s
                for s in board.squares.values()
                if Effect("get", what=goods) in ruled.effects_on(s)
            }
            for goods in ("groceries", "beverages")
        ]
        # With no cash to be had, any store that opens its door is worth a try.
        self._multiple_needed = max(
            WORTH_A_TRIP if self._payout_squares else 0, rules.store_minimum
        )
        self._thresholds = sorted(map(self._cash_needed_for, self._stores[0] + self._stores[1]))
        self._savings = [
            max(WORTH_SAVING, rules.store_minimum)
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
        return self._errands(car, self.shortfall(car) > 0, bisect_right(self._thresholds, car.cash))

    def turns_of_driving(self, car: Car) -> float:
        """To fetch the pins that it lacks and reach the cottages, if cash were no object."""
        return self._errands(car, False, len(self._thresholds)).turns_from(self._spot(car))

    def _errands(self, car: Car, short: bool, thresholds_met: int) -> Errands:
        if car.loaded:
            return self._leaving
        if car.at in self._past_town and self._to_finish[self._spot(car)] < OUT_OF_REACH:
            return self._routes.errands((self._finish,))  # on the highway, or on a practice board
        key = car.friends, car.groceries, car.beverages, short, thresholds_met
        if (errands := self._known.get(key)) is None:
            errands = self._known[key] = self._routes.errands(
                *self._goals(car, short, thresholds_met)
            )
        return errands

    def _spot(self, car: Car) -> Spot:
        return self._routes.roads.spots[car.at, car.heading]

    def _goals(self, car: Car, short: bool, thresholds_met: int) -> tuple[Goals, Goals, int]:
        """Where to go now, where to go once there is cash, and how many friends may be left."""
        waiting = [
            goal for colour, goal in self._friends.items() if goal and colour not in car.friends
        ]
        lacking = car.friends_needed - len(car.friends)
        now, spare = (waiting, max(0, len(waiting) - lacking)) if lacking > 0 else ([], 0)
        later, met, aboard = [], self._thresholds[:thresholds_met], (car.groceries, car.beverages)
        for stores, gifts, bought in zip(self._stores, self._gifts, aboard, strict=True):
            if bought:
                continue
            if affordable := gifts | frozenset(
                s for s in stores if self._cash_needed_for(s) in met
            ):
                now.append(affordable)
            elif self._payout_squares:
                later.append(frozenset(stores))
        if short:
            now.append(self._payout_squares)
        return _on_offer(*now), _on_offer(*later), spare

    def _cash_needed_for(self, store: Square) -> int:
        return self._multiple_needed * store.site.multiplier


@lru_cache(maxsize=8)
def _routes_and_way_out(
    board: Board, forty_rule: FortyRule, turning_limit: int, costs: Costs
) -> tuple[RouteEstimates, Errands]:
    """The town as a car on its errands finds it, and the way out for a loaded one.

    These take longest to work out, so all rules that drive alike share them.
    """
    finish = frozenset(board.having("finish"))
    empty, full = (
        Distances(_road_map(board, forty_rule, turning_limit, loaded), costs)
        for loaded in (False, True)
    )
    poses = full.roads.poses
    leaving = RouteEstimates(full, [0.0] * len(poses)).errands(_on_offer(finish))
    way_out = [0.0 if at in finish else leaving.turns_from(n) for n, (at, _) in enumerate(poses)]
    return RouteEstimates(empty, way_out), leaving


@lru_cache(maxsize=8)
def _road_map(board: Board, forty_rule: FortyRule, turning_limit: int, loaded: bool) -> RoadMap:
    house = HouseRules(turning_limit=turning_limit)
    return RoadMap(board, Rulings(forty_rule=forty_rule), house, loaded=loaded)


@lru_cache(maxsize=8)
def planner_for(
    board: Board, rulings: Rulings, house: HouseRules = USUAL, new_rules: RulesInPlay | None = None
) -> Planner:
    return Planner(board, planning_rules(rulings, house, new_rules))


_latest: list[tuple[Board, Rulings, HouseRules, RulesInPlay | None, Planner]] = []


def planner_of(s: State) -> Planner:
    """Hashing the rules would take longer than most decisions do, so the latest is kept at hand."""
    for board, rulings, house, new_rules, planner in _latest:
        if (
            board is s.board
            and rulings is s.rulings
            and house is s.house
            and new_rules is s.new_rules
        ):
            return planner
    planner = planner_for(s.board, s.rulings, s.house, s.new_rules)
    _latest[:] = [(s.board, s.rulings, s.house, s.new_rules, planner)]
    return planner

"""Who is ahead, and by about how many turns."""

from statistics import fmean

from humorcity.city.state import Car, State
from humorcity.city.strategy.errands import Planner, planner_of

# Estimates, in turns.
_PER_PIN = 1.0
_PER_DOLLAR_SHORT = 1 / 300
_PER_SPARE_DOLLAR = 1 / 3_000
_PER_PIP_SLOWED = 0.15
_CHASED = 3.0


def turns_to_go(planner: Planner, car: Car) -> float:
    """Only a guide: good for comparing two cars, or one car before and after a card."""
    return (
        planner.turns_of_driving(car)
        - _PER_PIN * (min(len(car.friends), car.friends_needed) + car.groceries + car.beverages)
        + _PER_DOLLAR_SHORT * planner.shortfall(car)
        - _PER_SPARE_DOLLAR * car.cash
        + _PER_PIP_SLOWED * car.slowed
        + _CHASED * bool(car.pursuers)
    )


def lead(s: State, seat: int) -> float:
    """How far this seat is ahead of the cars still racing. The best of them counts for most."""
    planner, own = planner_of(s), s.cars[seat]
    racing = [car for car in s.cars if car is not own and car.place != "cottage"]
    rivals = [turns_to_go(planner, car) for car in racing] or [0.0]
    return (min(rivals) + fmean(rivals)) / 2 - turns_to_go(planner, own)

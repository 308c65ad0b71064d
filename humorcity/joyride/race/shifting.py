"""The Shift step."""

from collections.abc import Iterator
from typing import NamedTuple

from humorcity.core.events import Outcome
from humorcity.joyride.dice import together
from humorcity.joyride.hooks import Offer, Refusal
from humorcity.joyride.position import REVERSE
from humorcity.joyride.race.choices import decide
from humorcity.joyride.race.dashboard import DOUBLE_SHIFT, dice_in, top_gear
from humorcity.joyride.race.items import between_steps
from humorcity.joyride.state import Car, State, gear_name

STAYS = Outcome("race.shift", "stays", "{who} stays in {gear}.")
SHIFTS = Outcome("race.shift", "shifts", "{who} shifts to {gear}.")
SLAMS = Outcome("race.shift", "slams", "{who} drops two gears to {gear}, and takes 1 damage.")
TOO_HIGH = Outcome("race.shift", "too-high", "{who}'s car goes no higher than gear {top}.")
TOO_LOW = Outcome("race.shift", "too-low", "There is no gear below reverse.")
DOUBLES = Outcome("race.double-shift", "used", "{who} uses Double Shift to go to {gear}.")


class Shift(NamedTuple):
    by: int
    outcome: Outcome


SHIFT_OPTIONS = {
    "stay": Shift(0, STAYS),
    "up": Shift(1, SHIFTS),
    "down": Shift(-1, SHIFTS),
    "down-2": Shift(-2, SLAMS),
    "double-up": Shift(2, DOUBLES),
    "double-down": Shift(-2, DOUBLES),
}


def shift(s: State) -> None:
    s.step = "shift"
    if not any(module.skips_shift(s) for module in s.modules):
        _ask(s)


def _ask(s: State) -> None:
    decide(s, "shift", _shifts(s), between_steps(s), _ask)


def _shifts(s: State) -> Iterator[Offer | Refusal]:
    top = top_gear(s.car.damage)
    for option, (by, outcome) in SHIFT_OPTIONS.items():
        if outcome is DOUBLES and not s.car.can_use(DOUBLE_SHIFT):
            continue
        if REVERSE <= s.car.gear + by <= top:
            yield Offer(option, _shift, (by, outcome))
        else:
            yield Refusal(option, s.event(TOO_HIGH if by > 0 else TOO_LOW, top=top))


def _shift(s: State, by: int, outcome: Outcome) -> None:
    if outcome is SLAMS:
        s.car.hits += 1
    elif outcome is DOUBLES:
        s.car.spend(DOUBLE_SHIFT)
    set_gear(s.car, s.car.gear + by)
    s.tell(outcome, gear=gear_name(s.car.gear))


def set_gear(car: Car, gear: int) -> None:
    """A die gained shows 1. Those lost are the unlocked first, and the lowest first."""
    car.gear = gear
    surplus = len(car.dice) + len(car.locked) - dice_in(gear)
    if surplus < 0:
        car.dice = together(car.dice, [1] * -surplus)
    else:
        car.locked = car.locked[max(0, surplus - len(car.dice)) :]
        car.dice = car.dice[surplus:]

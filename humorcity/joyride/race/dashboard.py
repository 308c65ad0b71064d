"""A car's dashboard: its limits, and how damage lowers them."""

from humorcity.joyride.position import Slot
from humorcity.joyride.state import Car

STARTING_GEAR, TOP_GEAR = 2, 5
SLOTS: dict[Slot, int] = {"lock": 4, "item": 2, "gear": 3}
HARD_TURN, DOUBLE_SHIFT, SECOND_CHANCE = "hard-turn", "double-shift", "second-chance"
STANDARD_ABILITIES = (HARD_TURN, DOUBLE_SHIFT, SECOND_CHANCE)


def free_slots(damage: tuple[Slot, ...], slot: Slot) -> int:
    return SLOTS[slot] - damage.count(slot)


def top_gear(damage: tuple[Slot, ...]) -> int:
    return TOP_GEAR - damage.count("gear")


def dice_in(gear: int) -> int:
    return max(gear, 1)


def jolt(car: Car) -> None:
    """Add a hit and a forced downshift, as a crash, head-on collision or explosion does."""
    car.hits += 1
    car.owes_downshift = True

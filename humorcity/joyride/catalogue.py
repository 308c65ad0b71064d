"""All that a race can have in it: the base race's pieces together with those of the modules."""

from collections.abc import Collection

from humorcity.joyride.downtown import spikes, taxi, trashcans
from humorcity.joyride.hooks import Module
from humorcity.joyride.position import Driver
from humorcity.joyride.race import dashboard, road, supply

MODULES = {m.name: m for m in (taxi.Taxi(), trashcans.Trashcans(), spikes.SpikeStrip())}
ITEMS = (*supply.ITEMS, *(item for module in MODULES.values() for item in module.items))
TOKENS = (*road.TOKENS, *(kind for module in MODULES.values() for kind in module.tokens))
ABILITIES = (*dashboard.STANDARD_ABILITIES, *taxi.ABILITIES)
HIDDEN_UNDER = {trashcans.TRASHCAN: trashcans.SIDES, supply.FACE_DOWN: ITEMS}
ALL = "all"  # among the abilities that are spent


def modules_named(names: Collection[str]) -> tuple[Module, ...]:
    return tuple(module for name, module in MODULES.items() if name in names)


def abilities_of(player: Driver) -> tuple[str, ...]:
    return taxi.ABILITIES if taxi.has_meter(player) else dashboard.STANDARD_ABILITIES


def gear_of(player: Driver) -> int:
    return (len(player.dice) or dashboard.STARTING_GEAR) if player.gear is None else player.gear

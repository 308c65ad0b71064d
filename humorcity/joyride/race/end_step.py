"""The End step, which settles every car: damage, forced downshifts and what no longer fits."""

from humorcity.core.events import Outcome
from humorcity.core.prompts import Option, Question
from humorcity.joyride.dice import in_words, together
from humorcity.joyride.race.dashboard import SLOTS, free_slots, top_gear
from humorcity.joyride.race.shifting import set_gear
from humorcity.joyride.state import State, gear_name, one_fewer, title_of

MIRROR = Outcome("race.end", "mirror", "{who}'s dice go back on the mirror: {dice}.")
DAMAGED = Outcome("race.damage", "blocks", "Damage blocks one of {who}'s {slot} slots.")
WRECK = Outcome("race.damage", "ignored", "{who} has no slot left for more damage.")
DOWNSHIFTS = Outcome("race.downshift", "down", "{who} is forced down to {gear}.")
TOO_SLOW = Outcome("race.downshift", "none", "{who} is in {gear}, so no gear is lost.")
CAPPED = Outcome("race.end", "top-gear", "{who} can no longer use that gear, and drops to {gear}.")
DISCARDS = Outcome("race.end", "discards", "{who} has lost a slot, and discards the {item}.")


def end(s: State) -> None:
    s.step = "end"
    s.car.dice, s.car.locked = together(s.car.dice, s.car.locked), ()
    s.tell(MIRROR, dice=in_words(s.car.dice))
    for seat in reversed([s.turn, *(seat for seat in s.order if seat != s.turn)]):
        s.then(_settle, seat)


def _settle(s: State, seat: int) -> None:
    car = s.cars[seat]
    if car.hits and (free := tuple(slot for slot in SLOTS if free_slots(car.damage, slot))):
        s.then(_settle, seat)
        s.ask(seat, Question("damage", free), _block, seat)
        return
    if car.hits:
        car.hits = 0
        s.tell_of(seat, WRECK)
    downshifted = car.owes_downshift and car.gear > 1
    if downshifted:
        set_gear(car, car.gear - 1)
    if car.owes_downshift:
        car.owes_downshift = False
        s.tell_of(seat, DOWNSHIFTS if downshifted else TOO_SLOW, gear=gear_name(car.gear))
    if car.gear > top_gear(car.damage):
        set_gear(car, top_gear(car.damage))
        s.tell_of(seat, CAPPED, gear=gear_name(car.gear))
    _shed_items(s, seat, downshifted)


def _block(s: State, slot: Option, seat: int) -> None:
    car = s.cars[seat]
    car.hits -= 1
    car.damage = tuple(sorted([*car.damage, *(known for known in SLOTS if known == slot)]))
    s.tell_of(seat, DAMAGED, slot=slot)


def _shed_items(s: State, seat: int, downshifted: bool) -> None:
    items, room = s.cars[seat].items, free_slots(s.cars[seat].damage, "item")
    if len(items) > room:
        s.then(_shed_items, seat, downshifted)
        choice = tuple(dict.fromkeys(items)) if room else items[:1]  # no choice, if all must go
        s.ask(seat, Question("discard", choice), _discard, seat)
        return
    for module in s.modules:
        module.on_end_phase(s, seat, downshifted)


def _discard(s: State, item: Option, seat: int) -> None:
    s.cars[seat].items = one_fewer(s.cars[seat].items, item)
    s.tell_of(seat, DISCARDS, item=title_of(str(item)))

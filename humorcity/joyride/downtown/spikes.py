"""The Spike Strip."""

from humorcity.core.events import Outcome
from humorcity.joyride.hexes import Hex, neighbours
from humorcity.joyride.hooks import Module, Moment, Offers
from humorcity.joyride.position import Position
from humorcity.joyride.state import State, gear_name

SPIKE_STRIP = "spike-strip"
_SPIKED = "spiked"  # the seats that have triggered a strip this turn

DROPS = Outcome("spikes.drop", "drops", "{who} drops a Spike Strip.")
USED_UP = Outcome("spikes.drop", "used-up", "The Spike Strip is used up.")
IMMUNE = Outcome("spikes.drop", "immune", "{who} dropped this Spike Strip, and is safe from it.")
ENTERS = Outcome("spikes.enter", "enters", "{who} runs on to a Spike Strip.")
AGAIN = Outcome("spikes.enter", "again", "{who} is already spiked this turn, and is no worse off.")
PUSHED = Outcome("spikes.pushed", "pushed", "{who} is pushed on to a Spike Strip.")
FOLLOWS = Outcome(
    "spikes.follow", "follows", "The other half of {who}'s car follows, and triggers nothing."
)
SKIPS = Outcome("spikes.shift", "skips", "{who} is spiked, and skips Shift.")
STILL_DOWN = Outcome(
    "spikes.downshift", "still", "A Spike Strip doesn't spare {who} that forced downshift."
)
ALL_ONES = Outcome("spikes.dice", "faces", "The Spike Strip sets all of {who}'s dice to 1.")
ONE_DIE = Outcome("spikes.dice", "one-die", "The Spike Strip leaves {who} one die, in {gear}.")


def is_spiked(s: State, seat: int) -> bool:
    return seat in s.notes.get(_SPIKED, ())


class SpikeStrip(Module):
    name = SPIKE_STRIP
    items = tokens = (SPIKE_STRIP,)

    def set_up(self, s: State, position: Position) -> None:
        s.notes[_SPIKED] = frozenset()

    def offers(self, s: State, moment: Moment) -> Offers:
        if moment != "between-steps" or SPIKE_STRIP not in s.car.items:
            return ()
        around = sorted({at for half in s.car.pose.hexes for at in neighbours(half)})
        choice = around if s.rulings.strip_placed == "beside" else None
        return [s.base.offer_drop(s, SPIKE_STRIP, DROPS, choice)]

    def on_token_covered(self, s: State, seat: int, at: Hex, pushed: bool) -> None:
        if s.rulings.strip_owner_immune and s.tokens[at].owner == seat:
            s.tell_of(seat, IMMUNE)
            return
        s.tell_of(seat, PUSHED if pushed else ENTERS)
        if is_spiked(s, seat):
            s.tell_of(seat, AGAIN)
        s.notes[_SPIKED] |= {seat}
        if not s.rulings.strip_stays:
            del s.tokens[at]
            s.tell_at(at, USED_UP)

    def on_token_followed_onto(self, s: State, seat: int, at: Hex) -> None:
        s.tell_of(seat, FOLLOWS)

    def skips_shift(self, s: State) -> bool:
        if skips := is_spiked(s, s.turn):
            s.tell(SKIPS)
        return skips

    def on_end_phase(self, s: State, seat: int, downshifted: bool) -> None:
        if not is_spiked(s, seat):
            return
        s.notes[_SPIKED] -= {seat}
        car = s.cars[seat]
        if downshifted:
            s.tell_of(seat, STILL_DOWN)
        if s.rulings.spiked_dice == "faces":
            car.dice = (1,) * len(car.dice)
            s.tell_of(seat, ALL_ONES)
        else:
            car.gear, car.dice = min(car.gear, 1), car.dice[-1:]
            s.tell_of(seat, ONE_DIE, gear=gear_name(car.gear))

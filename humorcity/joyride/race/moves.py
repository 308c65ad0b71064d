"""The two moves of a turn, Lock and Roll, and the opening run."""

from collections.abc import Iterator

from humorcity.core.events import Outcome
from humorcity.core.prompts import Option
from humorcity.joyride import dice
from humorcity.joyride.dice import Dice
from humorcity.joyride.hooks import Offer, Refusal
from humorcity.joyride.race import steering
from humorcity.joyride.race.choices import carry_on, decide, from_modules
from humorcity.joyride.race.dashboard import SECOND_CHANCE, free_slots
from humorcity.joyride.race.driving import drive
from humorcity.joyride.race.items import between_steps
from humorcity.joyride.state import State

NONE, PASS, DRIVE, RETHROW = "none", "pass", "drive", "rethrow-"

LOCKS = Outcome("race.lock", "locks", "{who} locks {dice}.")
LOCKS_NONE = Outcome("race.lock", "none", "{who} locks no dice.")
TOO_MANY = Outcome("race.lock", "too-many", "{who} can lock no more than {most} of the dice.")
THROWS = Outcome("race.roll", "throws", "{who} throws {dice}.")
NO_DICE = Outcome("race.roll", "no-dice", "{who} has no unlocked dice, so there is no Roll move.")
RETHROWS = Outcome("race.second-chance", "used", "{who} uses Second Chance to rethrow {dice}.")


def lock(s: State) -> None:
    s.step = "lock"
    decide(s, "lock", _locks(s), between_steps(s), lock)


def _locks(s: State) -> Iterator[Offer | Refusal]:
    yield Offer(NONE, _lock_none)
    most = free_slots(s.car.damage, "lock")
    for some in dice.handfuls_of(s.car.dice):
        if len(some) > most:
            yield Refusal(dice.dice_option(some), s.event(TOO_MANY, most=most))
        else:
            yield Offer(dice.dice_option(some), _lock, (some,))


def _lock_none(s: State) -> None:
    s.tell(LOCKS_NONE)


def _lock(s: State, some: Dice) -> None:
    s.car.locked, s.car.dice = some, dice.without(s.car.dice, some)
    s.tell(LOCKS, dice=dice.in_words(some))
    s.then(_confirm_locked)
    _steer_locked(s)


def _steer_locked(s: State) -> None:
    ways = steering.ways(s, steering.ban(s))
    decide(s, "steer", ways, from_modules(s, "locked"), _steer_locked)


def _confirm_locked(s: State) -> None:
    # Only a steer can have changed anything since the same was last on offer.
    extras = from_modules(s, "locked") if s.steered else ()
    decide(s, DRIVE, [Offer(DRIVE, drive, (sum(s.car.locked),))], extras, _confirm_locked)


def roll(s: State) -> None:
    s.step = "roll"
    instead = from_modules(s, "instead-of-roll")
    if s.car.dice:
        ways = [
            Offer(way.option, _steer_and_throw, (way,)) if isinstance(way, Offer) else way
            for way in steering.ways(s, steering.ban(s))
        ]
        decide(s, "roll", [*ways, *instead], between_steps(s), roll)
    elif any(isinstance(offer, Offer) for offer in instead):
        decide(s, "roll", [Offer(PASS, _stand), *instead], between_steps(s), roll)
    else:  # items are on offer next in any case
        _stand(s)


def _stand(s: State) -> None:
    s.tell(NO_DICE)


def _steer_and_throw(s: State, way: Offer) -> None:
    s.then(_confirm_thrown)
    s.then(_throw, s.car.dice)
    way.take(s, *way.args)


def _throw(s: State, some: Dice) -> None:
    s.ask(s.turn, dice.throw(len(some)), _thrown, dice.without(s.car.dice, some))


def _thrown(s: State, option: Option, kept: Dice) -> None:
    s.car.dice = dice.together(kept, dice.option_dice(option))
    s.tell(THROWS, dice=dice.in_words(dice.option_dice(option)))


def _confirm_thrown(s: State) -> None:
    extras = from_modules(s, "thrown")
    if s.car.can_use(SECOND_CHANCE):
        for some in dice.handfuls_of(s.car.dice):
            extras.append(Offer(f"{RETHROW}{dice.dice_option(some)}", _rethrow, (some,)))
    decide(s, DRIVE, [Offer(DRIVE, drive, (sum(s.car.dice),))], extras, _confirm_thrown)


def _rethrow(s: State, some: Dice) -> None:
    s.car.spend(SECOND_CHANCE)
    s.tell(RETHROWS, dice=dice.in_words(some))
    _throw(s, some)


def last_items(s: State) -> None:
    decide(s, "end", [Offer("end", carry_on)], between_steps(s), last_items)


def fixed_move(s: State, points: int, extra_steer: bool, must_steer: Outcome | None) -> None:
    ways = steering.ways(s, steering.ban(s, extra=extra_steer))
    if must_steer and any(isinstance(way, Offer) for way in ways[1:]):
        ways[0] = Refusal(steering.STRAIGHT, s.event(must_steer))
    s.then(drive, points)
    decide(s, "steer", ways)


def opening_run(s: State) -> None:
    s.step, s.car.oiled = "roll", False
    s.then(_drive_thrown)
    _throw(s, s.car.dice)


def _drive_thrown(s: State) -> None:
    drive(s, sum(s.car.dice))

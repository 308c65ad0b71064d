"""The Taxi: Fare Coins, Gig Economy, Here Please and the Rate Card."""

from collections.abc import Iterator

from humorcity.core.errors import Problem
from humorcity.core.events import Outcome
from humorcity.core.machine import Step
from humorcity.joyride.dice import FACES, Dice, together, without
from humorcity.joyride.hooks import Module, Moment, Offer, Offers, Refusal
from humorcity.joyride.position import Driver, Position
from humorcity.joyride.state import State

COINS = 7
HERE_PLEASE, BUY_ITEM, CHANGE = "here-please", "buy-item", "change-"
ABILITIES = (HERE_PLEASE,)  # Gig Economy and the Rate Card are permanent, so never spent
LOCKED_DIE_PRICE, ITEM_PRICE, ROLLED_DIE_PRICE = 2, 3, 4
_LAP_FARES = {"once": 1, "twice": 2, "never": 0}
_METER = "taxi meter"  # its seat, and the coins on it

_METER_NOW = " The meter shows {fares:$}."
READY = Outcome("taxi.meter", "ready", "{who} drives the Taxi, with {fares:$} on the meter.")
STANDARD = Outcome("taxi.meter", "standard", "{who}'s Taxi has standard abilities, so no coins.")
TOO_DEAR = Outcome("taxi.meter", "too-dear", "That costs {price:$}, and {who} has {fares:$}.")
FULL = Outcome("taxi.cap", "full", "{who}'s meter is full, so a coin is lost.")
FARE = Outcome("taxi.checkpoint", "pays", "The checkpoint pays {who} {pay:$}." + _METER_NOW)
LAP_FARE = Outcome("taxi.lap", "pays", "The lap pays {who} {pay:$}." + _METER_NOW)
PULLS_IN = Outcome("taxi.here-please", "used", "{who} uses Here Please instead of the Roll move.")
MUST_STEER = Outcome("taxi.here-please", "must-steer", "With Here Please, {who} must steer.")
TIP = Outcome("taxi.here-please", "pays", "Here Please pays {who} {pay:$}." + _METER_NOW)
_CHANGES = "{who} pays {price:$} to change a {old} to a {new}." + _METER_NOW
CHANGES_LOCKED = Outcome("taxi.locked-die", "changes", _CHANGES)
CHANGES_ROLLED = Outcome("taxi.rolled-die", "changes", _CHANGES)
BUYS = Outcome("taxi.buy-item", "buys", "{who} pays {price:$} for an item." + _METER_NOW)


def has_meter(player: Driver) -> bool:
    return player.car == "taxi" and player.abilities == "own"


def fares(s: State, seat: int) -> int | None:
    """The coins on this car's meter, or None if it has no meter."""
    owner, coins = s.notes.get(_METER, (None, None))
    return int(coins) if owner == seat else None


class Taxi(Module):
    name = "taxi"

    def problems(self, position: Position) -> Iterator[Problem]:
        taxis = [n for n, player in enumerate(position.players) if player.car == "taxi"]
        for number in taxis[1:]:
            yield Problem("There is only one Taxi.", ("players", number, "car"))
        for number, player in enumerate(position.players):
            if player.fares > COINS:
                reason = f"{player.name}'s meter holds {COINS} coins at most, not {player.fares}."
                yield Problem(reason, ("players", number, "fares"))

    def set_up(self, s: State, position: Position) -> None:
        for seat, player in enumerate(position.players):
            if has_meter(player):
                s.notes[_METER] = seat, player.fares
                s.tell_of(seat, READY, fares=player.fares)
            elif player.car == "taxi":
                s.tell_of(seat, STANDARD)

    def on_gate_passed(self, s: State, seat: int, lap: bool) -> None:
        if fares(s, seat) is not None:
            pay = _LAP_FARES[s.rulings.lap_fare] if lap else 1
            _earn(s, pay, LAP_FARE if lap else FARE)

    def offers(self, s: State, moment: Moment) -> Offers:
        if fares(s, s.turn) is None:
            return ()
        match moment:
            case "instead-of-roll":
                return [Offer(HERE_PLEASE, _here_please)] if s.car.can_use(HERE_PLEASE) else ()
            case "locked":
                return _priced(s, LOCKED_DIE_PRICE, _changes(s.car.locked, _change_locked))
            case "thrown":
                return _priced(s, ROLLED_DIE_PRICE, _changes(s.car.dice, _change_rolled))
            case "between-steps":
                why = s.base.no_item_for(s, s.turn)
                buy = [Offer(BUY_ITEM, _buy_item)]
                return [Refusal(BUY_ITEM, why)] if why else _priced(s, ITEM_PRICE, buy)


def _earn(s: State, pay: int, outcome: Outcome) -> None:
    seat, coins = s.notes[_METER]
    s.notes[_METER] = seat, min(coins + pay, COINS)
    s.tell_of(seat, outcome, pay=pay, fares=fares(s, seat))
    if coins + pay > COINS:
        s.tell_of(seat, FULL)


def _pay(s: State, price: int, outcome: Outcome, **facts: int) -> None:
    seat, coins = s.notes[_METER]
    s.notes[_METER] = seat, coins - price
    s.tell(outcome, price=price, fares=coins - price, **facts)


def _priced(s: State, price: int, offers: list[Offer]) -> Offers:
    _, coins = s.notes[_METER]
    if coins >= price:
        return offers
    why = s.event(TOO_DEAR, price=price, fares=coins)
    return [Refusal(offer.option, why) for offer in offers]


def _here_please(s: State) -> None:
    s.car.spend(HERE_PLEASE)
    s.tell(PULLS_IN)
    s.then(_earn, 1, TIP)
    must_steer = MUST_STEER if s.rulings.here_please_steer == "compulsory" else None
    s.base.fixed_move(s, 1, s.rulings.here_please_extra_steer, must_steer)


def _changes(dice: Dice, change: Step) -> list[Offer]:
    pairs = ((old, new) for old in dict.fromkeys(dice) for new in FACES if new != old)
    return [Offer(f"{CHANGE}{old}-to-{new}", change, (old, new)) for old, new in pairs]


def _change_locked(s: State, old: int, new: int) -> None:
    s.car.locked = together(without(s.car.locked, (old,)), (new,))
    _pay(s, LOCKED_DIE_PRICE, CHANGES_LOCKED, old=old, new=new)


def _change_rolled(s: State, old: int, new: int) -> None:
    s.car.dice = together(without(s.car.dice, (old,)), (new,))
    _pay(s, ROLLED_DIE_PRICE, CHANGES_ROLLED, old=old, new=new)


def _buy_item(s: State) -> None:
    _pay(s, ITEM_PRICE, BUYS)
    s.base.gain_item(s, s.turn)

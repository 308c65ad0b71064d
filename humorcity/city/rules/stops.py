"""Businesses, friends and cash: what a driver stops for."""

from __future__ import annotations

from typing import TYPE_CHECKING

from humorcity.city.rules import driving, hazards, jokes, pullover, turn
from humorcity.city.state import Car, State
from humorcity.core.dice import one_die
from humorcity.core.events import END, FREE_ROLL, JOKE, Outcome
from humorcity.core.prompts import Question

if TYPE_CHECKING:
    from humorcity.city.plan import Feature

OFFERED = Outcome("stop.offer", "offered", "{who} lands right by {what}, and may stop.")
STOPS_SHORT = Outcome("stop.offer", "short", "{who} gives up {pips:#pip} to stop at {what}.")
DECLINED = Outcome("stop.decline", "declined", "{who} doesn't stop for {what}.", FREE_ROLL)
UNUSABLE = Outcome("stop.unusable", "declined", "That counts as choosing not to stop.", FREE_ROLL)
UNUSABLE_PLAIN = Outcome("stop.unusable", "plain", "With no stop to make, this square is plain.")
OCCUPIED = Outcome("stop.unusable", "occupied", "{who} can't get into {what}: it is occupied.")
JUST_LEFT = Outcome("stop.unusable", "just-left", "{who} has only just left {what}.")
ABOARD = Outcome("stop.unusable", "aboard", "{who} already has the pin for {what}.")
SHUT_OUT = Outcome("pullover.blocks", "shut-out", "A pullover keeps {who} out of {what}.")
TOO_DEAR = Outcome(
    "store.minimum", "refused", "It takes {minimum:$} to enter {what}, and {who} has {cash:$}."
)
PICKS_UP = Outcome("friend.pick-up", "aboard", "{who} picks up {what}.", FREE_ROLL)
WITHDRAWS = Outcome("atm.withdraw", "first", "{who} rolls {roll} and withdraws {amount:$}.")
WITHDRAWS_AGAIN = Outcome(
    "atm.withdraw", "second", "{who} rolls {roll} and withdraws another {amount:$}.", END
)
LEAVES_ATM = Outcome("atm.withdraw", "leave", "{who} takes the cash and leaves.", FREE_ROLL)
STAYS_AT_ATM = Outcome("atm.withdraw", "stay", "{who} stays to try for a second withdrawal.", JOKE)
BUYS = Outcome("store.buy", "bought", "{who} rolls {roll} and pays {price:$} for {goods}.", END)
CANT_PAY = Outcome(
    "store.short", "short", "{who} rolls {roll} and can't pay {price:$}: no sale.", END
)
FILLS_UP = Outcome("gas.fill", "filled", "{who} has to fill up, and pays {price:$}.", END)
GAS_NO_CASH = Outcome("gas.waived", "no-cash", "{who} has no cash, so doesn't stop for gas.")
GAS_CLOSED = Outcome("gas.waived", "closed", "The pump is out of reach, so {who} needn't fill up.")
GAS_PURSUED = Outcome("gas.waived", "pursued", "Nobody fills up in the middle of a chase.")
FINDS_WALLET = Outcome(
    "wallet.claim", "driver", "{who} rolls {roll} and finds {amount:$} in the wallet.", JOKE
)

VISIT = Question("visit", ("park", "decline"))
PICK_UP = Question("pick-up", ("pick-up", "decline"))
STAY = Question("stay", ("leave", "stay"))
STOP_SHORT = Question("stop-short", ("stop", "drive-on"))
WITHDRAW, PRICE, WALLET = one_die("withdraw"), one_die("price"), one_die("wallet")


def obstacle(s: State) -> Outcome | None:
    """Why the driver can't use the stop on this square, if they can't."""
    car, square, drive = s.car, s.car.at, s.move
    if _has_pin(car, square.site):
        return ABOARD
    if square.kind == "friend":
        return None
    if drive.set_out_from == "inside" and len(drive.route) == 1:
        return JUST_LEFT
    if s.parked_in(square):
        return OCCUPIED
    if square in pullover.blocked(s):
        return SHUT_OUT
    if square.site.spec.sells and car.cash < s.house.store_minimum * square.site.multiplier:
        return TOO_DEAR
    return GAS_NO_CASH if square.kind == "gas" and not car.cash else None


def _has_pin(car: Car, stop: Feature) -> bool:
    return (
        stop.colour in car.friends
        or (stop.kind == "grocery" and car.groceries)
        or (stop.kind == "beverage" and car.beverages)
    )


def land(s: State, *, bang: bool = False) -> None:
    """Play the ATM, store, pump or friend on this square. After a BANG, its rule decides more."""
    car, stop = s.car, s.car.at.site
    if why := obstacle(s):
        minimum = s.house.store_minimum * stop.multiplier
        s.tell(why, what=stop.title, minimum=minimum, cash=car.cash)
        if stop.kind == "gas" and why in (OCCUPIED, SHUT_OUT):
            s.tell(GAS_CLOSED)
        _go_without(s, bang=bang)
    elif stop.kind == "gas":
        price = min(s.house.gas_price, car.cash)
        car.cash -= price
        car.leave_road("inside")
        turn.conclude(s, FILLS_UP, price=price)
    elif stop.kind == "friend" and bang:
        car.opening = "pick-up"
        turn.conclude(s, hazards.BANG_AT_FRIEND)
    elif s.move.stopped_short:
        _chosen(s, "stop", bang)
    else:
        s.tell(OFFERED, what=stop.title)
        s.ask(s.turn, PICK_UP if stop.kind == "friend" else VISIT, _chosen, bang)


def _go_without(s: State, *, bang: bool) -> None:
    if bang:
        hazards.slow_after_bang(s)
    elif s.rulings.unusable_stop == "joke":
        s.tell(UNUSABLE_PLAIN)
        turn.plain_square(s)
    else:
        turn.conclude(s, UNUSABLE)


def offer_waiting_friend(s: State) -> None:
    s.car.opening = "roll"
    if _has_pin(s.car, s.car.at.site):  # by a correction, since the BANG
        driving.roll(s)
    else:
        s.ask(s.turn, PICK_UP, _chosen, False)


def _chosen(s: State, choice: str, bang: bool) -> None:
    car, stop = s.car, s.car.at.site
    if choice == "decline":
        if bang:
            hazards.decline_after_bang(s)
        else:
            turn.conclude(s, DECLINED, what=stop.title)
    elif stop.colour:
        car.friends = tuple(sorted((*car.friends, stop.colour)))
        s.tell(PICKS_UP, what=stop.title)
        if len(car.friends) == car.friends_needed:
            turn.note_if_loaded(s, s.turn)
        turn.finish(s, PICKS_UP.badge)
    else:
        car.leave_road("inside")
        car.opening = "withdraw" if stop.kind == "atm" else "shop"
        if bang:
            turn.conclude(s, hazards.BANG_PARKING, what=stop.title)
            return
        s.drive = None  # a free roll won on the way is no use indoors
        (withdraw if stop.kind == "atm" else shop)(s)


def offer_to_stop_short(s: State) -> bool:
    """Under the stop-short ruling, ask at each usable stop on the way. True if asked."""
    car = s.car
    if not s.rulings.stop_short or not s.move.pips or car.pursuers:
        return False
    if car.at.kind == "gas" or not (car.at.holds_one_car or car.at.kind == "friend") or obstacle(s):
        return False
    s.ask(s.turn, STOP_SHORT, _stop_short_decided)
    return True


def _stop_short_decided(s: State, choice: str) -> None:
    if choice == "stop":
        s.tell(STOPS_SHORT, pips=s.move.pips, what=s.car.at.site.title)
        s.move.pips, s.move.stopped_short = 0, True
    driving.drive_on(s)


def withdraw(s: State, outcome: Outcome = WITHDRAWS) -> None:
    s.ask(s.turn, WITHDRAW, _withdrawn, outcome)


def _withdrawn(s: State, roll: int, outcome: Outcome) -> None:
    amount = roll * s.car.at.site.multiplier
    s.car.cash += amount
    s.tell(outcome, roll=roll, amount=amount)
    if outcome is WITHDRAWS:
        s.ask(s.turn, STAY, _stay_decided)
    else:
        turn.end(s)


def _stay_decided(s: State, choice: str) -> None:
    if choice == "leave":
        turn.conclude(s, LEAVES_ATM)
    else:
        s.tell(STAYS_AT_ATM)
        jokes.ask(s, _withdraw_again)


def _withdraw_again(s: State) -> None:
    withdraw(s, WITHDRAWS_AGAIN)


def shop(s: State) -> None:
    if _has_pin(s.car, s.car.at.site):  # by a correction, since parking
        s.car.opening = "roll"
        driving.roll(s)
    else:
        s.ask(s.turn, PRICE, _priced)


def _priced(s: State, roll: int) -> None:
    car, store = s.car, s.car.at.site
    price = roll * store.multiplier
    car.opening = "roll"
    if car.cash < price:
        turn.conclude(s, CANT_PAY, roll=roll, price=price)
        return
    car.cash -= price
    goods = str(store.spec.sells)
    setattr(car, goods, True)
    s.tell(BUYS, roll=roll, price=price, goods=goods)
    turn.note_if_loaded(s, s.turn)
    turn.end(s)


def find_wallet(s: State) -> None:
    s.ask(s.turn, WALLET, _wallet_opened)


def _wallet_opened(s: State, roll: int) -> None:
    amount = roll * s.car.at.site.multiplier
    s.car.cash += amount
    turn.conclude(s, FINDS_WALLET, roll=roll, amount=amount)

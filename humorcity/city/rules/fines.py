"""Fines and other debts: paying at once, the escort, and raising the money."""

from humorcity.city.rules import (
    chase,
    garages,
    helping,
    jokes,
    nearest,
    pullover,
    stops,
    turn,
)
from humorcity.city.square import Square
from humorcity.city.state import State
from humorcity.core.dice import one_die
from humorcity.core.events import END, JOKE, Outcome

FINED = Outcome("fine.speeding", "rolled", "{cop} rolls {roll}: the fine is {fine:$}.")
PAYS_SPEEDING = Outcome("fine.speeding", "paid", "{who} pays {cop} {fine:$}.", END)
OWES = Outcome("fine.speeding", "owed", "{who} has only {cash:$}, so pays nothing yet.", END)
PAYS_TEXTING = Outcome("texting.guilty", "paid", "{who} pays {cop} {fine:$}.")
RELEASED = Outcome("pullover.park", "released", "The pullover is over, and {who} may drive on.")
LEAVES_PAID = Outcome(
    "pullover.park", "cruiser-leaves", "With the fine paid, the cruiser leaves {who} standing."
)
ESCORTED = Outcome(
    "fine.escort", "escorted", "Owing {owes:$}, {who} is escorted to the nearest open ATM.", END
)
NO_ATM = Outcome("fine.escort", "waits", "No ATM is open, so both cars wait at the roadside.", END)
PAYS_IN_THE_END = Outcome(
    "fine.raise", "paid", "{who} now has enough, and pays {cop} {fine:$}.", END
)
# A withdrawal toward a debt: one that covers it, a first that falls short, and a second.
RAISES = {
    opening: (
        Outcome(rule, "raised", "{who} rolls {roll} and withdraws {amount:$}."),
        Outcome(rule, "first", "{who} rolls {roll} for {amount:$}: still {short:$} short.", JOKE),
        Outcome(rule, "second", "{who} rolls {roll} for {amount:$}: still {short:$} short.", END),
    )
    for opening, rule in (
        ("raise-fine", "fine.raise"),
        ("raise-bill", "garage.short"),
        ("raise-hint", "table.helping"),
    )
}

FINE = one_die("fine")


def fine_for_speeding(s: State, trap: int) -> None:
    # Under the at-once ruling, whether there is a pullover depends on the roll.
    if s.rulings.escort == "next-turn":
        pullover.pull_over(s, trap)
    s.ask(s.cruisers[trap].cop, FINE, _fine_rolled, trap)


def _fine_rolled(s: State, roll: int, trap: int) -> None:
    car = s.car
    car.owes = s.house.speeding_fine + s.house.speeding_fine_per_pip * roll
    s.tell(FINED, cop=s.names[s.cruisers[trap].cop], roll=roll, fine=car.owes)
    if car.cash >= car.owes:
        if s.rulings.escort == "at-once":
            pullover.pull_over(s, trap)
        car.opening = "release"
        _pay_cop(s, PAYS_SPEEDING)
        if s.rulings.cruiser_leaves == "when-paid":
            s.tell(LEAVES_PAID)
            _let_go(s)
    else:
        car.opening = "escort"
        s.tell(OWES, cash=car.cash)
        if s.rulings.escort == "at-once":
            escort(s)


def fine_for_texting(s: State, trap: int, fine: int) -> None:
    car = s.car
    car.owes, car.held_by = fine, trap
    waiting = s.cruisers[trap]
    s.cruisers[trap] = waiting._replace(cop=s.shotgun)
    if car.cash >= fine:
        _pay_cop(s, PAYS_TEXTING)
        car.held_by, s.cruisers[trap] = None, waiting
    else:
        escort(s)


def _holding_cruiser(s: State) -> int:
    if s.car.held_by is None:
        raise LookupError("no cruiser is holding the driver")
    return s.car.held_by


def _pay_cop(s: State, outcome: Outcome) -> None:
    car, cop = s.car, s.cruisers[_holding_cruiser(s)].cop
    s.tell(outcome, cop=s.names[cop], fine=car.owes)
    s.cars[cop].cash += car.owes
    car.cash, car.owes = car.cash - car.owes, 0


def _let_go(s: State) -> None:
    chase.send_home(s, _holding_cruiser(s))
    s.car.held_by, s.car.opening = None, "roll"


def release(s: State) -> None:
    s.tell(RELEASED)
    _let_go(s)


def escort_unless_covered(s: State) -> None:
    if s.car.cash >= s.car.owes:
        _settle(s)
    else:
        s.then(turn.end)
        escort(s)


def _open_atms(s: State) -> list[Square]:
    empty = [atm for atm in s.board.atms if not s.parked_in(atm)]
    others = [car for car in s.cars if car is not s.car]
    closed = {atm for car in others for atm in pullover.blocked_by(s, car)}
    if open_atms := [atm for atm in empty if atm not in closed]:
        return open_atms
    # Two debtors parked at the door of one ATM would otherwise wait for each other for ever.
    closed = {atm for car in others if not car.owes for atm in pullover.blocked_by(s, car)}
    return [atm for atm in pullover.blocked_by(s, s.car) if atm in empty and atm not in closed]


def escort(s: State) -> None:
    if atms := _open_atms(s):
        nearest.choose(s, "atm", atms, _park_at_atm)
        return
    trap = _holding_cruiser(s)
    s.car.opening = "escort"
    s.tell(NO_ATM)
    if s.cruisers[trap].place != "roadside":
        pullover.pull_over(s, trap)


def _park_at_atm(s: State, atm: Square) -> None:
    trap = _holding_cruiser(s)
    s.car.leave_road("inside", atm)
    s.car.opening = "raise-fine"
    s.cruisers[trap] = s.cruisers[trap]._replace(at=atm, place="inside")
    s.tell(ESCORTED, owes=s.car.owes)
    s.tell(turn.CARRIED)


def raise_debt(s: State, first: bool = True) -> None:
    """Every debt is raised alike: one withdrawal, and a joke for a second."""
    if s.car.cash >= s.car.owes:
        _settle(s)
    else:
        s.ask(s.turn, stops.WITHDRAW, _withdrawn, first)


def _withdraw_again(s: State) -> None:
    raise_debt(s, first=False)  # a hint at the joke may have paid enough


def _withdrawn(s: State, roll: int, first: bool) -> None:
    car, site = s.car, s.car.at.site
    covered, short_once, short_twice = RAISES[car.opening]
    amount = roll * (site.atm if site.kind == "garage" else site.multiplier)
    car.cash += amount
    short = car.owes - car.cash
    if short <= 0:
        s.tell(covered, roll=roll, amount=amount)
        _settle(s)
    elif first:
        s.tell(short_once, roll=roll, amount=amount, short=short)
        jokes.ask(s, _withdraw_again)
    else:
        turn.conclude(s, short_twice, roll=roll, amount=amount, short=short)


def _settle(s: State) -> None:
    if s.car.opening == "raise-bill":
        garages.pay_bill(s)
    elif s.car.opening == "raise-hint":
        helping.settle(s)
    else:
        _pay_cop(s, PAYS_IN_THE_END)
        _let_go(s)
        turn.end(s)

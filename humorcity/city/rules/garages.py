"""Garages: getting there, the bottles on the way, and the bill."""

from humorcity.city.rules import chase, fines, moments, nearest, turn
from humorcity.city.square import Square
from humorcity.city.state import State
from humorcity.core.dice import DiceTable, Row, one_die
from humorcity.core.events import END, FREE_ROLL, Outcome

GOES_TO = Outcome("garage.nearest", "in", "{who} goes to {garage}, the nearest with room.", END)
WAITS = Outcome("garage.full", "waits", "With no bay free, {who} waits at the roadside.", END)
MOVES_IN = Outcome("garage.full", "moves-in", "A bay has come free for {who}.")
TOWED_IN = Outcome("garage.tow", "in", "{who} is towed into {garage}.", END)
TO_FIRST, TO_SECOND = (
    Outcome("garage.tow", name, "{who} rolls {roll}: a {fee:$} tow to {garage}.")
    for name in ("first", "second")
)
TOW: DiceTable = DiceTable(
    "tow",
    "Tow from the highway",
    Row(1, 3, "first", "To the first garage (Rex's)", TO_FIRST),
    Row(4, 6, "second", "To the second garage (Greasy Joe's)", TO_SECOND),
)
BOTTLES_LOST = Outcome("garage.bottles", "lost", "{who} rolls {roll}: the beverages are smashed.")
BOTTLES_SAFE = Outcome("garage.bottles", "safe", "{who} rolls {roll}: the beverages survive.")
BOTTLES: DiceTable = DiceTable(
    "bottles",
    "Bottles after a broken axle",
    Row(1, 3, "lost", "Smashed: the beverage pin is lost", BOTTLES_LOST),
    Row(4, 6, "safe", "They survive", BOTTLES_SAFE),
)
BILLED = Outcome(
    "garage.bill", "billed", "{who} rolls {roll}: with {fees:$} of fees, the bill is {bill:$}."
)
PAYS = Outcome("garage.bill", "paid", "{who} pays the {bill:$} bill and may drive out.", FREE_ROLL)
SHORT = Outcome("garage.short", "short", "{who} has only {cash:$}, and moves to the garage's ATM.")

BILL = one_die("bill")


def break_axle(s: State, *, on_highway: bool = False) -> None:
    moments.reach(s, "broken-axle", on_highway)


def take_for_repair(s: State, *, on_highway: bool) -> None:
    s.then(turn.finish, END)
    s.then(check_bottles)
    if on_highway:
        _call_tow(s)
    else:
        seek_bay(s)


def blow_engine(s: State) -> None:
    s.then(turn.finish, END)
    _call_tow(s)


def _call_tow(s: State) -> None:
    chase.call_off(s, s.turn)
    s.ask(s.turn, TOW.question, _tow_rolled)


def _tow_rolled(s: State, roll: int) -> None:
    outcome = s.look_up(TOW, roll)
    garage = s.car.towed_to = s.board.garages[0 if outcome is TO_FIRST else 1]
    s.tell(outcome, roll=roll, fee=s.house.tow_fee, garage=garage.site.title)
    seek_bay(s)


def _with_room(s: State) -> list[Square]:
    garages = (s.car.towed_to,) if s.car.towed_to else s.board.garages
    return [garage for garage in garages if not garage.full_with(s.parked_in(garage))]


def seek_bay(s: State) -> None:
    if garages := _with_room(s):
        nearest.choose(s, "garage", garages, _move_in)
    else:
        s.car.leave_road("roadside")
        s.car.opening = "await-bay"
        s.tell(WAITS)


def await_bay(s: State) -> None:
    s.then(turn.end)
    if _with_room(s):
        s.tell(MOVES_IN)
    seek_bay(s)


def _move_in(s: State, garage: Square) -> None:
    s.car.leave_road("inside", garage)
    s.car.opening = "bill"
    s.tell(TOWED_IN if s.car.towed_to else GOES_TO, garage=garage.site.title)
    s.tell(turn.CARRIED)


def check_bottles(s: State) -> None:
    if s.car.beverages:
        s.ask(s.turn, BOTTLES.question, _bottles_rolled)


def _bottles_rolled(s: State, roll: int) -> None:
    outcome = s.look_up(BOTTLES, roll)
    s.car.beverages = outcome is BOTTLES_SAFE
    s.tell(outcome, roll=roll)


def present_bill(s: State) -> None:
    s.ask(s.turn, BILL, _bill_rolled)


def _bill_rolled(s: State, roll: int) -> None:
    car, garage = s.car, s.car.at.site
    fees = garage.inspection + (s.house.tow_fee if car.towed_to else 0)
    car.owes, car.towed_to = fees + roll * garage.multiplier, None
    s.tell(BILLED, roll=roll, fees=fees, bill=car.owes)
    if car.cash >= car.owes:
        pay_bill(s)
    else:
        car.place, car.opening = "garage-atm", "raise-bill"
        s.tell(SHORT, cash=car.cash)
        fines.raise_debt(s)


def pay_bill(s: State) -> None:
    car, bill = s.car, s.car.owes
    car.cash, car.owes, car.opening = car.cash - bill, 0, "roll"
    turn.conclude(s, PAYS, bill=bill)

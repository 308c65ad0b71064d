"""A hint at a joke's answer: the helper pays the table, or goes to the slums to raise it."""

from humorcity.city.rules import chase, jokes, nearest, pullover, turn
from humorcity.city.square import Square
from humorcity.city.state import Car, State
from humorcity.core.events import END, Outcome
from humorcity.core.prompts import Question

CALLED = Outcome("table.helping", "called", "{who} gave a hint, so a new joke is drawn.")
PAYS = Outcome("table.helping", "paid", "{who} pays every other player {each:$} for hinting.")
OWES = Outcome("table.helping", "owed", "{who} can't find {owes:$} for the others yet.")
GOES_TO_ATM = Outcome("table.helping", "to-atm", "{who} goes to an ATM to raise {owes:$}.")
WAITS = Outcome("table.helping", "waits", "No ATM is open to {who}, who waits at the roadside.")
SETTLED = Outcome("table.helping", "settled", "Paying up takes the rest of {who}'s turn.", END)


def due(s: State) -> int:
    return s.house.helping_price * (len(s.cars) - 1)


def call(s: State, seat: int) -> None:
    car = s.cars[seat]
    s.tell_of(seat, CALLED)
    jokes.draw_another(s)
    if car.cash >= due(s) or car.place == "cottage":
        pay_table(s, seat, due(s))
        return
    s.tell_of(seat, OWES, owes=due(s))
    if car.opening == "raise-hint":
        car.owes += due(s)
    else:
        car.owes_table += due(s)
        seek_atm(s, seat)


def pay_table(s: State, seat: int, amount: int) -> None:
    """Share out the amount, or all that the helper has if that is less."""
    helper = s.cars[seat]
    each = min(amount, helper.cash) // (len(s.cars) - 1)
    for car in s.cars:
        if car is not helper:
            car.cash += each
            helper.cash -= each
    s.tell_of(seat, PAYS, each=each)


def can_go(car: Car) -> bool:
    """The police and the garage finish with a car first."""
    return not (car.owes or car.held_by is not None or car.opening in ("bill", "await-bay"))


def open_turn(s: State) -> None:
    """For a helper who is free to go, but is not yet in an ATM."""
    car = s.car
    if car.cash >= car.owes_table:
        settle(s)
    else:
        s.then(turn.end)
        seek_atm(s, s.turn)


def settle(s: State) -> None:
    car = s.car
    pay_table(s, s.turn, car.debt)
    car.owes = car.owes_table = 0
    if car.opening == "raise-hint":
        car.opening = "roll"
    turn.conclude(s, SETTLED)


def seek_atm(s: State, seat: int) -> None:
    car = s.cars[seat]
    if not (car.owes_table and can_go(car)):
        return
    chase.call_off(s, seat)
    car.leave_road("roadside")  # which opens an ATM that the car itself was in, or blocking
    car.sick, car.opening = False, "roll"
    atms = [atm for atm in s.board.atms if "slum" in (atm.zone or "")] or list(s.board.atms)
    blocked = pullover.blocked(s)
    if open_atms := tuple(atm for atm in atms if not s.parked_in(atm) and atm not in blocked):
        options = tuple(map(nearest.option_for, open_atms))
        s.ask(seat, Question("atm", options), _atm_chosen, seat, open_atms)
    else:
        s.tell_of(seat, WAITS)


def _atm_chosen(s: State, option: str, seat: int, atms: tuple[Square, ...]) -> None:
    car = s.cars[seat]
    car.leave_road("inside", nearest.named(option, atms))
    car.owes, car.owes_table, car.opening = car.owes_table, 0, "raise-hint"
    s.tell_of(seat, GOES_TO_ATM, owes=car.owes)
    s.tell_of(seat, turn.CARRIED)


def choosing(s: State) -> int | None:
    """The helper's seat, if the prompt is their choice of ATM."""
    return s.steps[1][0] if s.steps and s.steps[0] is _atm_chosen else None

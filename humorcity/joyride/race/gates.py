"""Checkpoints, laps and the win."""

from humorcity.core.events import Outcome
from humorcity.core.prompts import Option, Question
from humorcity.joyride.race.supply import gain_item
from humorcity.joyride.state import State, one_fewer, title_of

PASSES = Outcome("race.checkpoint", "passes", "{who} touches checkpoint {number}.")
LAPS = Outcome("race.lap", "lap", "{who} completes lap {lap} of {laps}.")
WINS = Outcome("race.lap", "wins", "{who} wins the race!")
RECHARGES = Outcome("race.recharge", "recharges", "{who} was beaten to it, and recharges {what}.")


def pass_gate(s: State, seat: int) -> None:
    """The car has touched the gate that it needs next."""
    car, checkpoints = s.cars[seat], s.track.checkpoints
    if lap := car.passed == len(checkpoints):
        car.passed, car.laps = 0, car.laps + 1
        s.tell_of(seat, LAPS, lap=car.laps, laps=s.track.laps)
        ahead = sum(other.laps >= car.laps for other in s.cars if other is not car)
        s.then(*((_win, seat) if car.laps == s.track.laps else (_recharge, seat, ahead)))
    else:
        if checkpoints[car.passed].item:
            s.then(gain_item, seat)
        car.passed += 1
        s.tell_of(seat, PASSES, number=car.passed)
    for module in s.modules:
        module.on_gate_passed(s, seat, lap)


def _win(s: State, seat: int) -> None:
    s.winner, s.left = seat, 0
    s.tell_of(seat, WINS)
    s.drop_steps()


def _recharge(s: State, seat: int, count: int) -> None:
    spent = s.cars[seat].spent
    if count and spent:
        s.then(_recharge, seat, count - 1)
        choice = spent if count < len(spent) else spent[:1]  # no choice, if all come back
        s.ask(seat, Question("recharge", choice), _ready, seat)


def _ready(s: State, ability: Option, seat: int) -> None:
    s.cars[seat].spent = one_fewer(s.cars[seat].spent, ability)
    s.tell_of(seat, RECHARGES, what=title_of(str(ability)))

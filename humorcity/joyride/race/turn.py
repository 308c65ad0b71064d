"""The start of the race, the order of a round and the five steps of a turn."""

from humorcity.core.events import Outcome
from humorcity.core.prompts import Option, Question
from humorcity.joyride.hexes import Pose
from humorcity.joyride.hooks import BaseRaceActions
from humorcity.joyride.race import end_step, items, moves, shifting, supply
from humorcity.joyride.state import State, gear_name

FEWEST_PLAYERS, MOST_PLAYERS = 2, 4

BASE = BaseRaceActions(
    supply.no_item_for,
    supply.gain_item,
    supply.lay_face_down_item,
    items.offer_drop,
    moves.fixed_move,
)

LINED_UP = Outcome("race.start", "lined-up", "The cars line up in gear 2: {order}.")
PULLS_AWAY = Outcome("race.start", "turn", "{who} pulls away, straight ahead.")
ROUND = Outcome("race.order", "round", "Round {round}, highest gear first: {order}.")
BEGINS = Outcome("race.turn", "turn", "It is {who}'s turn, in {gear}.")


def line_up(s: State, grid: tuple[Pose, ...], placed: int) -> None:
    """The first `placed` of the order are settled, and the rest are drawn by chance."""
    s.round = 0
    for seat, pose in zip(s.order, grid, strict=False):
        s.cars[seat].pose = pose
    if waiting := tuple(s.names[seat] for seat in s.order[placed:]):
        s.ask(s.order[0], Question("order", waiting, (1,) * len(waiting)), _drawn, grid, placed)
        return
    s.turn = s.order[0]
    s.tell(LINED_UP, order=_order_in_words(s))
    s.then(_new_round)
    for seat in reversed(s.order):
        s.then(_pull_away, seat)


def _drawn(s: State, name: Option, grid: tuple[Pose, ...], placed: int) -> None:
    seat = s.names.index(str(name))
    s.order = (*s.order[:placed], seat, *(other for other in s.order[placed:] if other != seat))
    line_up(s, grid, placed + 1)


def _order_in_words(s: State) -> str:
    return ", ".join(s.names[seat] for seat in s.order)


def _hand_to(s: State, seat: int) -> None:
    s.turn, s.step, s.steered, s.moved = seat, "start", False, False


def _pull_away(s: State, seat: int) -> None:
    _hand_to(s, seat)
    s.tell(PULLS_AWAY)
    s.then(end_step.end)
    moves.opening_run(s)


def _new_round(s: State) -> None:
    s.round += 1
    s.order = tuple(sorted(s.order, key=lambda seat: -s.cars[seat].gear))
    s.tell_of(s.order[0], ROUND, round=s.round, order=_order_in_words(s))
    begin(s, s.order[0])


def begin(s: State, seat: int) -> None:
    _hand_to(s, seat)
    s.tell(BEGINS, gear=gear_name(s.car.gear))
    for step in (_pass_on, end_step.end, moves.last_items, moves.roll, shifting.shift, moves.lock):
        s.then(step)


def _pass_on(s: State) -> None:
    if later := s.order[s.order.index(s.turn) + 1 :]:
        begin(s, later[0])
    else:
        _new_round(s)

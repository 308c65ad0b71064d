"""Table and turn: whose turn it is, how it opens, and the three ways a result ends."""

from humorcity.city.rules import (
    chase,
    driving,
    fines,
    garages,
    helping,
    jokes,
    moments,
    sickness,
    stops,
)
from humorcity.city.state import State
from humorcity.core.events import END, FREE_ROLL, JOKE, Badge, Outcome

FEWEST_PLAYERS, MOST_PLAYERS = 2, 6

STARTS = Outcome("table.start", "lined-up", "{first} is on START, with the rest queued behind.")
BEGINS = Outcome("table.shotgun", "turn", "It is {who}'s turn, with {shotgun} riding Shotgun.")
LOADED = Outcome("table.goal", "loaded", "{who} has {load}, and may take the highway.")
WINS = Outcome("table.finish", "wins", "{who} is first to the cottages, and wins!", END)
ARRIVES = Outcome("table.finish", "arrives", "{who} arrives and takes cottage {rank}.", END)
GAME_OVER = Outcome("table.finish", "game-over", "Everyone has arrived. {winner} won.")
PLAIN = Outcome("turn.plain", "joke", "Nothing happens to {who} on this square.", JOKE)
PLAIN_ENDS = Outcome("turn.plain", "end", "Nothing happens to {who} on this square.", END)
FREE_ROLL_SPENT = Outcome(
    "turn.order",
    "free-roll-spent",
    "The free roll that {who} won on the way replaces the joke.",
    FREE_ROLL,
)
FREE_ROLL_LOST = Outcome(
    "turn.order", "free-roll-lost", "A free roll can't undo an end, so {who} loses it."
)
CARRIED = Outcome(
    "turn.towed", "carried", "{who} isn't driving, so no square on the way is played."
)


def begin(s: State) -> None:
    if s.car.place == "cottage":
        _pass_on(s)
        return
    s.tell(BEGINS, shotgun=s.names[s.turn - 1])
    open_turn(s)


def open_turn(s: State, resumed: bool = False) -> None:
    """A turn that is `resumed`, after a correction, has had its new rules."""
    if s.car.owes_table and helping.can_go(s.car):
        helping.open_turn(s)
        return
    match s.car.opening:
        case "roll" | "crying" | "barfed":
            _first_roll(s, resumed)
        case "withdraw":
            stops.withdraw(s)
        case "shop":
            stops.shop(s)
        case "pick-up":
            stops.offer_waiting_friend(s)
        case "await-bay":
            garages.await_bay(s)
        case "bill":
            garages.present_bill(s)
        case "raise-bill" | "raise-fine" | "raise-hint":
            fines.raise_debt(s)
        case "release":
            fines.release(s)
            _first_roll(s, resumed)
        case "escort":
            fines.escort_unless_covered(s)
        case "health":
            sickness.check_health(s)


def _first_roll(s: State, resumed: bool) -> None:
    if s.new_rules is None or resumed:
        driving.roll(s)
    else:
        moments.reach(s, "turn")


def plain_square(s: State) -> None:
    # A driver just engaged is always owed a roll before the cruiser moves.
    ends = s.rulings.plain_square == "end" and s.car.at.town and not s.move.engaged
    s.tell(PLAIN_ENDS if ends else PLAIN)
    finish(s, END if ends else JOKE)


def conclude(s: State, outcome: Outcome, /, **facts: object) -> None:
    """Tell an outcome, and go on as its badge says."""
    s.tell(outcome, **facts)
    finish(s, outcome.badge)


def finish(s: State, badge: Badge | None) -> None:
    drive = s.drive
    s.drive = None
    if drive is not None and drive.free_roll and badge != FREE_ROLL:
        s.tell(FREE_ROLL_SPENT if badge == JOKE else FREE_ROLL_LOST)
        badge = FREE_ROLL if badge == JOKE else END
    if badge == JOKE:
        jokes.ask(s, driving.roll)
    elif badge == FREE_ROLL:
        driving.roll(s)
    else:
        end(s)


def end(s: State) -> None:
    s.drive = None
    s.jokes = 0
    s.then(_pass_on)
    for cruiser in reversed(s.car.pursuers):
        s.then(chase.roll, cruiser)


def is_over(s: State) -> bool:
    """Whether only the police have still to act before the next turn."""
    return s.will_run(_pass_on)


def _pass_on(s: State) -> None:
    if len(s.arrived) == len(s.cars):
        s.tell(GAME_OVER, winner=s.names[s.arrived[0]])
        return
    s.turn = (s.turn + 1) % len(s.cars)
    s.car = s.cars[s.turn]
    begin(s)


def note_if_loaded(s: State, seat: int) -> None:
    if s.cars[seat].loaded:
        s.tell_of(seat, LOADED, load=s.house.full_load)


def enter_finish(s: State) -> bool:
    """Takes over the move, as no exact roll is needed."""
    driving.come_to_rest(s, s.move)
    arrive(s)
    return True


def arrive(s: State) -> None:
    s.car.leave_road("cottage")
    s.arrived += (s.turn,)
    chase.call_off(s, s.turn)
    if s.car.owes_table:
        helping.pay_table(s, s.turn, s.car.owes_table)
        s.car.owes_table = 0
    s.tell(ARRIVES if len(s.arrived) > 1 else WINS, rank=len(s.arrived))
    end(s)

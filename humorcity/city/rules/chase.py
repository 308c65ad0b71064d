"""The chase: cruisers join it, follow the driver's trail, and catch or lose them."""

from humorcity.city.compass import Pose
from humorcity.city.rules import fines, moments, stops, traffic, turn
from humorcity.city.state import Car, Cruiser, State
from humorcity.core.dice import DiceTable, Row, one_die, two_dice
from humorcity.core.events import END, FREE_ROLL, JOKE, Outcome

JOINS = Outcome("chase.join", "joins", "{cop} joins the chase, driving cruiser number {count}.")
NO_MORE_COPS = Outcome(
    "chase.join", "full", "{most:#cruiser} {most:is|are} after {who}: no more can join."
)
FOLLOWS = Outcome(
    "chase.follow", "follows", "{cop} rolls {roll}. The cruiser ends {gap:#square} behind {who}."
)
CLOSES = Outcome("chase.follow", "closes", "{cop} rolls {roll}, and the cruiser reaches {who}.")
HELD_UP = Outcome("traffic.jam", "cruiser", "{cop}'s cruiser is stuck in a jam.")
LEVEL = Outcome("chase.catch", "level", "With no pip to spare, drawing level is not yet a catch.")
PASSES = Outcome("chase.catch", "caught", "{cop}'s cruiser passes {who}. Caught!")
DRAWS_LEVEL = Outcome("chase.catch", "caught-level", "{cop}'s cruiser is level with {who}. Caught!")
ESCAPES = Outcome("chase.escape", "escaped", "{who} is {gap} squares clear, and gets away.")
STILL_CLOSE = Outcome(
    "chase.escape", "not-yet", "{who} is {gap:#square} ahead, and needs {needed} to get away."
)
CALLED_OFF = Outcome("chase.escape", "called-off", "With {who} off the road, the chase is over.")
RED_X = Outcome("chase.red-x", "whole-chase", "{cop} lands on the red X, and the chase is off.")
RED_X_ONE = Outcome("chase.red-x", "that-cruiser", "{cop} lands on the red X, and drops out.")
COP_WALLET = Outcome("wallet.claim", "cop", "{cop} rolls {roll} and pockets {amount:$}.")
GOES_HOME = Outcome("trap.active", "home", "{cop}'s cruiser goes back to its own bay.")
POTHOLE_SKIPPED = Outcome("trap.engage", "pothole", "{who} takes off past the pothole: no roll.")
ROLLS_AFTER_BANG = Outcome(
    "trap.engage", "after-bang", "BANG or not, {who} rolls before the new cruiser does.", FREE_ROLL
)
SWERVES = Outcome("chase.pothole", "smooth", "{who} rolls {roll} and misses the pothole.", JOKE)
JOLTED = Outcome(
    "chase.pothole", "bang", "{who} rolls {roll}. BANG! {slow} comes off the next roll.", END
)
POTHOLE: DiceTable = DiceTable(
    "chase-pothole",
    "Pothole, while pursued",
    Row(1, 3, "smooth", "Smooth", SWERVES),
    Row(4, 6, "bang", "BANG: {chase_bang_slow_down} off your next roll", JOLTED),
    asks="pothole",
)

ONE_DIE, TWO_DICE = one_die("chase"), two_dice("chase")


def next_cop(s: State, driver: int) -> int | None:
    """The seat that drives the next cruiser to join, or None if there is no room for one."""
    pursuers = s.cars[driver].pursuers
    if len(pursuers) >= s.house.most_cruisers:
        return None
    cop = ((s.cruisers[pursuers[-1]].cop if pursuers else driver) - 1) % len(s.cars)
    return (cop - 1) % len(s.cars) if cop == driver else cop


def give_chase(s: State, trap: int, cop: int, since_checkpoint: tuple[Pose, ...]) -> None:
    checkpoint, heading = s.board.traps[trap], since_checkpoint[0][1]
    trail = ((checkpoint.cell, heading), *since_checkpoint)
    s.cruisers[trap] = Cruiser(checkpoint, heading, "bay", cop, s.turn, trail)
    s.car.pursuers += (trap,)
    if len(s.car.pursuers) > 1:
        s.tell_at(checkpoint, JOINS, cop=s.names[cop], count=len(s.car.pursuers))


def take_shortest_drive(s: State, trap: int, car: Car) -> bool:
    """The trail to a car that was set down, not driven there. False if no drive leads to it."""
    cruiser = s.cruisers[trap]
    if (trail := s.board.shortest_drive(cruiser.at, car.at)) is None:
        return False
    heading = trail[0][1] if trail else car.heading
    if cruiser.place == "bay":
        trail = ((cruiser.at.cell, heading), *trail)
    s.cruisers[trap] = cruiser._replace(heading=heading, trail=trail)
    return True


def extend_trails(s: State) -> None:
    drive = s.move
    # Off the roadside, the first pip is the square where the trail already ends.
    route = drive.route if drive.set_out_from == "road" else drive.route[1:]
    for trap in s.car.pursuers:
        at, heading, place, cop, chasing, trail = s.cruisers[trap]
        s.cruisers[trap] = Cruiser(at, heading, place, cop, chasing, trail + route)


def check_escape(s: State) -> None:
    car = s.car
    gap = min(len(s.cruisers[trap].trail) for trap in car.pursuers)
    if gap < s.rulings.escape_gap:
        s.tell(STILL_CLOSE, gap=gap, needed=s.rulings.escape_gap)
        return
    s.tell(ESCAPES, gap=gap)
    if car.at.trap in car.pursuers:
        s.move.returned_to = car.at
    send_home(s, *car.pursuers)


def call_off(s: State, seat: int) -> None:
    if pursuers := s.cars[seat].pursuers:
        s.tell_of(seat, CALLED_OFF)
        send_home(s, *pursuers)


def set_free(s: State, seat: int) -> None:
    """Send home every cruiser that is chasing or holding this seat's car."""
    car = s.cars[seat]
    send_home(s, *(car.pursuers if car.held_by is None else (car.held_by,)))
    car.held_by = None


def send_home(s: State, *traps: int) -> None:
    for trap in traps:
        cruiser = s.cruisers[trap]
        s.tell_at(s.board.traps[trap], GOES_HOME, cop=s.names[cruiser.cop])
        s.cruisers[trap] = s.all_in_bays[trap]
        if cruiser.chasing is not None:
            car = s.cars[cruiser.chasing]
            car.pursuers = tuple(other for other in car.pursuers if other != trap)


def hit_pothole(s: State) -> None:
    if s.move.began_chase or (s.move.engaged and s.rulings.second_cop_pothole == "passed"):
        s.tell(POTHOLE_SKIPPED)
        turn.finish(s, FREE_ROLL)
    else:
        s.ask(s.turn, POTHOLE.question, _pothole_rolled)


def _pothole_rolled(s: State, roll: int) -> None:
    outcome, slow = s.look_up(POTHOLE, roll), s.house.chase_bang_slow_down
    s.tell(outcome, roll=roll, slow=slow)
    if outcome is JOLTED:
        s.car.slowed += slow
    if outcome is JOLTED and s.move.engaged:
        turn.conclude(s, ROLLS_AFTER_BANG)
    else:
        turn.finish(s, outcome.badge)


def roll(s: State, trap: int) -> None:
    if trap in s.car.pursuers:  # an earlier cruiser's roll may have ended the chase
        cruiser = s.cruisers[trap]
        s.ask(cruiser.cop, TWO_DICE if cruiser.at.highway else ONE_DIE, _rolled, trap)


def _rolled(s: State, roll: int, trap: int) -> None:
    route, refusal = _follow_trail(s, trap, roll)
    cruiser = s.cruisers[trap]
    cop, gap = s.names[cruiser.cop], len(cruiser.trail)
    outcome = FOLLOWS if gap else CLOSES
    s.tell_at(cruiser.at, outcome, cop=cop, roll=roll, gap=gap, trap=trap, route=route)
    if refusal:
        s.tell_at(s.board.squares[cruiser.trail[0][0]], refusal, mover="The cruiser")
        s.tell_at(cruiser.at, HELD_UP, cop=cop)
    elif not gap and (roll > len(route) or s.rulings.catch == "draw-level"):
        s.tell(PASSES if roll > len(route) else DRAWS_LEVEL, cop=cop)
        moments.reach(s, "caught", (trap, cruiser.cop))
    else:
        if not gap:
            s.tell(LEVEL)
        s.then(_check_red_x, trap)
        if cruiser.at.kind == "wallet":
            s.ask(cruiser.cop, stops.WALLET, _wallet_opened, trap)


def _follow_trail(s: State, trap: int, pips: int) -> tuple[tuple[Pose, ...], Outcome | None]:
    """Drive the cruiser. Returns the squares it entered, and the rule that stopped it, if any."""
    cruiser = s.cruisers[trap]
    route, refusal = cruiser.trail[:pips], None
    if s.rulings.cruisers_obey_traffic:
        for driven, (cell, way) in enumerate(route):
            if refusal := traffic.refusal(s, cruiser, s.board.squares[cell], way):
                route = route[:driven]
                break
    if route:
        cell, heading = route[-1]
        at, left = s.board.squares[cell], cruiser.trail[len(route) :]
        s.cruisers[trap] = Cruiser(at, heading, "road", cruiser.cop, cruiser.chasing, left)
    return route, refusal


def _wallet_opened(s: State, roll: int, trap: int) -> None:
    cruiser = s.cruisers[trap]
    amount = roll * cruiser.at.site.multiplier
    s.cars[cruiser.cop].cash += amount
    s.tell_at(cruiser.at, COP_WALLET, cop=s.names[cruiser.cop], roll=roll, amount=amount)


def _check_red_x(s: State, trap: int) -> None:
    cruiser = s.cruisers[trap]
    if cruiser.at.red_x:
        alone = s.rulings.red_x == "that-cruiser"
        s.tell_at(cruiser.at, RED_X_ONE if alone else RED_X, cop=s.names[cruiser.cop])
        send_home(s, *((trap,) if alone else s.car.pursuers))


def arrest(s: State, trap: int, cop: int) -> None:
    """`cop` drove the cruiser, which a new rule may have sent home since the catch."""
    car = s.car
    send_home(s, *(other for other in car.pursuers if other != trap))
    car.pursuers, car.held_by = (), trap
    s.cruisers[trap] = s.cruisers[trap]._replace(chasing=None, cop=cop)
    fines.fine_for_speeding(s, trap)

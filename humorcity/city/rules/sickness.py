"""Car sickness: turning back toward town, and the ways of getting better."""

from humorcity.city.compass import Heading
from humorcity.city.rules import driving, turn
from humorcity.city.square import Square
from humorcity.city.state import State
from humorcity.core.dice import DiceTable, Row
from humorcity.core.events import END, FREE_ROLL, JOKE, Outcome

FALSE_ALARM = Outcome("sick.false-alarm", "fine", "{who} rolls {roll}: nobody is sick.", JOKE)
TURNS_BACK = Outcome(
    "sick.turn-back", "sick", "{who} rolls {roll}: a friend is carsick. Back toward town!"
)
SICKNESS: DiceTable = DiceTable(
    "sickness",
    "Car sickness",
    Row(1, 4, "false-alarm", "False alarm", FALSE_ALARM),
    Row(5, 6, "turn-back", "Turn round and drive two dice toward town", TURNS_BACK, END),
)
BETTER = Outcome(
    "sick.better", "cured", "{who} rolls {roll}: all better, and the car turns round.", JOKE
)
CRYING = Outcome(
    "sick.crying", "crying", "{who} rolls {roll}: the friend still wants to go home.", END
)
BARFS = Outcome("sick.barf", "barf", "{who} rolls {roll} and pulls over, just in time.", END)
HEALTH: DiceTable = DiceTable(
    "health",
    "Health check",
    Row(1, 2, "better", "Better: turn round", BETTER),
    Row(3, 5, "crying", "Still crying: next turn, drive toward town and check again", CRYING),
    Row(6, 6, "barf", "Barf at the roadside: next turn, drive toward town", BARFS),
)
GROOVY = Outcome(
    "sick.groovy", "cured", "Feeling Groovy! {who} is cured and turns round.", FREE_ROLL
)
STILL_SICK = Outcome("sick.turn-back", "drove", "A sick car doesn't play the square it is on.", END)
AT_CITY = Outcome("sick.turn-back", "at-city", "{who} stops on the first square of the highway.")
CURED_AT_CITY = Outcome(
    "sick.turn-back", "cured-at-city", "The sight of town cures {who}, who turns round.", END
)
CHECKS_AGAIN = Outcome("sick.crying", "check-again", "{who} checks on the friend again.")


def way_to_town(square: Square) -> Heading | None:
    """None on the first square of the highway, where a sick car stops."""
    way = square.townward
    return way if way and square.links[way].highway else None


def _face(s: State, *, town: bool) -> None:
    car = s.car
    back = car.at.way_back(car.heading)
    facing_town = back != car.at.townward if car.at.townward else car.heading not in car.at.links
    if facing_town != town:
        car.heading = back


def land(s: State) -> None:
    s.ask(s.turn, SICKNESS.question, _sickness_rolled)


def _sickness_rolled(s: State, roll: int) -> None:
    if s.look_up(SICKNESS, roll) is FALSE_ALARM:
        turn.conclude(s, FALSE_ALARM, roll=roll)
        return
    car = s.car
    car.sick, car.slowed, car.opening = True, 0, "health"
    s.drive = None
    _face(s, town=True)
    s.tell(TURNS_BACK, roll=roll)
    driving.roll(s)


def come_to_rest(s: State, *, jammed: bool) -> None:
    car = s.car
    crying, car.opening = car.opening == "crying", "health"
    at_city = way_to_town(car.at) is None
    if jammed:
        turn.end(s)
    elif car.at.kind == "groovy" and s.move.route:
        _cure(s, GROOVY)
    elif at_city and s.rulings.sick_at_city == "cured":
        _cure(s, CURED_AT_CITY)
    else:
        if at_city:
            s.tell(AT_CITY)
        if crying:
            s.drive = None
            s.tell(CHECKS_AGAIN)
            check_health(s)
        else:
            turn.conclude(s, STILL_SICK)


def _cure(s: State, outcome: Outcome, **facts: int) -> None:
    s.car.sick, s.car.opening = False, "roll"
    _face(s, town=False)
    turn.conclude(s, outcome, **facts)


def check_health(s: State) -> None:
    s.ask(s.turn, HEALTH.question, _health_rolled)


def _health_rolled(s: State, roll: int) -> None:
    outcome = s.look_up(HEALTH, roll)
    if outcome is BETTER:
        _cure(s, outcome, roll=roll)
        return
    s.car.opening = "crying" if outcome is CRYING else "barfed"
    if outcome is BARFS:
        s.car.leave_road("roadside")
    turn.conclude(s, outcome, roll=roll)

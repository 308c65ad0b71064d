"""Speed traps: driving off a checkpoint, and landing on one."""

from humorcity.city.rules import chase, fines, turn
from humorcity.city.state import State
from humorcity.core.dice import DiceTable, Row
from humorcity.core.events import END, FREE_ROLL, Outcome

EXEMPT = Outcome(
    "table.starter-exempt", "exempt", "As the starting player, {who} is spared this first trap."
)
EMPTY = Outcome("trap.active", "empty", "No cruiser is waiting at this trap, so it does nothing.")
JUST_BACK = Outcome(
    "trap.active", "just-back", "The cruiser has only just come home: no texting check for {who}."
)
WITHIN_LIMIT = Outcome(
    "trap.speeding", "within-limit", "{who} passes the trap at {speed} mph: the limit is {limit}."
)
SPEEDING = Outcome(
    "trap.speeding", "speeding", "{who} speeds past the trap at {speed} mph: the limit is {limit}."
)
BUSY = Outcome("trap.let-off", "busy", "{cop} rolls {roll}: the cop is looking away.", FREE_ROLL)
LENIENT = Outcome(
    "trap.let-off", "lenient", "{cop} rolls {roll}: the cop lets {speed} mph go.", FREE_ROLL
)
ENGAGED = Outcome(
    "trap.engage", "engaged", "{cop} rolls {roll}: lights on! {who} is pursued.", FREE_ROLL
)
ENGAGEMENT: DiceTable = DiceTable(
    "engage",
    "Engagement, after speeding",
    Row(1, 1, "let-off", "Let off", BUSY),
    Row(2, 2, "lenient", "Let off at {lenient_up_to} mph or less; any faster, pursued", LENIENT),
    Row(3, 6, "pursued", "Pursued", ENGAGED),
)
NOT_TEXTING = Outcome(
    "texting.clear", "not-texting", "{cop} rolls {roll}: {who} wasn't texting.", FREE_ROLL
)
NOT_SEEN = Outcome(
    "texting.clear", "not-seen", "{cop} rolls {roll}: {who} was texting, unseen.", FREE_ROLL
)
GUILTY = Outcome(
    "texting.guilty", "guilty", "{cop} rolls {roll}: {who} is fined {fine:$} for texting.", END
)
TEXTING: DiceTable = DiceTable(
    "texting",
    "Texting check",
    Row(1, 2, "clear", "Not texting", NOT_TEXTING),
    Row(3, 3, "unseen", "Texting, but not seen", NOT_SEEN),
    Row(4, 6, "guilty", "Guilty: pay the Shotgun {texting_fine:$}", GUILTY),
)


def drive_off(s: State, trap: int) -> None:
    car, drive = s.car, s.move
    limit = car.at.site.limit
    if car.sick:
        return
    if car.exempt:
        car.exempt = False
        s.tell(EXEMPT)
    elif not s.cruisers[trap].waiting:
        s.tell(EMPTY)
    elif drive.speed > limit:
        drive.sped_past += ((trap, len(drive.route)),)
    else:
        s.tell(WITHIN_LIMIT, speed=drive.speed, limit=limit)


def roll_engagement(s: State, trap: int, left_at: int) -> None:
    if not s.cruisers[trap].waiting:  # passed twice in one move, and already called out
        return
    checkpoint = s.board.traps[trap]
    s.tell_at(checkpoint, SPEEDING, speed=s.move.speed, limit=checkpoint.site.limit)
    if (cop := chase.next_cop(s, s.turn)) is None:
        s.tell(chase.NO_MORE_COPS, most=s.house.most_cruisers)
    else:
        s.ask(cop, ENGAGEMENT.question, _engagement_rolled, trap, left_at, cop)


def _engagement_rolled(s: State, roll: int, trap: int, left_at: int, cop: int) -> None:
    drive, outcome = s.move, s.look_up(ENGAGEMENT, roll)
    if outcome is LENIENT and drive.speed > s.house.lenient_up_to:
        outcome = ENGAGED
    s.tell(outcome, cop=s.names[cop], roll=roll, speed=drive.speed)
    drive.free_roll = True
    if outcome is ENGAGED:
        drive.engaged = True
        drive.began_chase = drive.began_chase or not s.car.pursuers
        chase.give_chase(s, trap, cop, drive.route[left_at:])


def land_on_checkpoint(s: State) -> None:
    square = s.car.at
    if s.car.exempt:
        s.tell(EXEMPT)
    elif s.move.returned_to is square:
        s.tell(JUST_BACK)
    elif square.trap is None or not s.cruisers[square.trap].waiting:
        s.tell(EMPTY)
    else:
        s.ask(s.shotgun, TEXTING.question, _texting_rolled, square.trap)
        return
    turn.plain_square(s)


def _texting_rolled(s: State, roll: int, trap: int) -> None:
    outcome = s.look_up(TEXTING, roll)
    s.tell(outcome, cop=s.names[s.shotgun], roll=roll, fine=s.house.texting_fine)
    s.then(turn.finish, outcome.badge)
    if outcome is GUILTY:
        fines.fine_for_texting(s, trap, s.house.texting_fine)

"""The highway: Dead Man's Curve, the bridge, showers and engine trouble."""

from humorcity.city.rules import driving, garages, landing, turn
from humorcity.city.state import State
from humorcity.core.dice import DiceTable, Row
from humorcity.core.events import END, FREE_ROLL, JOKE, Outcome

TOO_FAST = Outcome("curve.test", "too-fast", "{who} hits Dead Man's Curve at {speed} mph.")
HOLDS_ON = Outcome("curve.test", "holds-on", "{who} rolls {roll} and holds the road.", FREE_ROLL)
SKIDS = Outcome("curve.skid", "skid", "{who} rolls {roll} and skids to the roadside.", END)
WIPES_OUT = Outcome(
    "curve.wipe-out", "wipe-out", "{who} rolls {roll} and wipes out, breaking an axle.", END
)
CURVE: DiceTable = DiceTable(
    "curve",
    "Dead Man's Curve",
    Row(1, 3, "hold", "Hold the road and finish the move", HOLDS_ON),
    Row(4, 5, "skid", "Skid to the roadside", SKIDS),
    Row(6, 6, "wipe-out", "Wipe out: a broken axle and a tow", WIPES_OUT),
    due="above {curve_limit} mph",
)
WIND = Outcome(
    "bridge.slow", "slowed", "The wind on the bridge takes {slow} off {who}'s next roll."
)
RAIN = Outcome("showers.slow", "slowed", "The showers take {slow} off {who}'s next roll.")
FALSE_ALARM = Outcome("engine.false-alarm", "fine", "{who} rolls {roll}: the engine is fine.", JOKE)
CHECKS = Outcome("engine.check", "check", "{who} rolls {roll} and pulls over for a look.", END)
BLOWN = Outcome("engine.blown", "blown", "{who} rolls {roll}: the engine is blown.", END)
ENGINE: DiceTable = DiceTable(
    "engine",
    "Engine trouble",
    Row(1, 3, "false-alarm", "False alarm", FALSE_ALARM),
    Row(4, 5, "check", "Pull over to look", CHECKS),
    Row(6, 6, "blown", "Blown engine: a tow", BLOWN),
)


def enter_curve(s: State) -> bool:
    """Call for the curve roll if it is due. True if it is."""
    drive = s.move
    if drive.speed <= s.house.curve_limit:
        return False
    if drive.curve_tested or (drive.origin.kind == "curve" and s.rulings.curve_start == "exempt"):
        return False
    drive.curve_tested = True
    s.tell(TOO_FAST, speed=drive.speed)
    s.ask(s.turn, CURVE.question, _curve_rolled)
    return True


def _curve_rolled(s: State, roll: int) -> None:
    outcome = s.look_up(CURVE, roll)
    if outcome is HOLDS_ON:
        s.tell(outcome, roll=roll)
        s.move.free_roll = True
        driving.drive_on(s)
        return
    driving.come_to_rest(s, s.move)
    s.tell(outcome, roll=roll)
    if outcome is SKIDS:
        s.car.leave_road("roadside")
        landing.resolve(s, "skidded")
    else:
        garages.break_axle(s, on_highway=True)


def enter_showers(s: State) -> bool:
    if not s.move.showered:
        s.move.showered = True
        _slow_down(s, RAIN)
    return False


def land_on_bridge(s: State) -> None:
    _slow_down(s, WIND)


def _slow_down(s: State, outcome: Outcome) -> None:
    s.car.slowed += s.car.at.site.slow
    s.tell(outcome, slow=s.car.at.site.slow)


def land_on_engine_trouble(s: State) -> None:
    s.ask(s.turn, ENGINE.question, _engine_rolled)


def _engine_rolled(s: State, roll: int) -> None:
    outcome = s.look_up(ENGINE, roll)
    s.tell(outcome, roll=roll)
    if outcome is BLOWN:
        garages.blow_engine(s)
        return
    if outcome is CHECKS:
        s.car.leave_road("roadside")
    turn.finish(s, outcome.badge)

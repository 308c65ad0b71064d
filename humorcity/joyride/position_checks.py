"""Checks a position, and lists every problem with it."""

from collections import Counter
from collections.abc import Iterator

from humorcity.core.errors import Problem, suggest
from humorcity.core.seating import seating_problems
from humorcity.joyride import catalogue
from humorcity.joyride.dice import FACES
from humorcity.joyride.downtown import spikes, taxi
from humorcity.joyride.hexes import Hex, Pose
from humorcity.joyride.position import Driver, Laid, Position
from humorcity.joyride.race import dashboard, supply, turn
from humorcity.joyride.state import gear_name, title_of
from humorcity.joyride.track import Track

_Fault = tuple[str, str]  # a key, and what is wrong with it
_FIT_UNDER_A_CAR = (supply.FACE_DOWN, spikes.SPIKE_STRIP)


def poses_of(track: Track, position: Position) -> list[Pose | None]:
    """Where each car stands, or in a new race the places on the grid."""
    if position.new_game:
        start = track.start
        grid = [Pose.with_front(front, start.heading) for front in start.fronts] if start else []
        return [*grid[: len(position.players)]]
    return [p.at and Pose.with_front(p.at, p.heading or 0) for p in position.players]


def position_problems(track: Track, position: Position) -> list[Problem]:
    players = turn.FEWEST_PLAYERS, turn.MOST_PLAYERS
    problems = [*seating_problems(position.names, position.turn, *players)]
    problems += _start_problems(track, position)
    cars: dict[Hex, str] = {}
    poses = poses_of(track, position)
    for number, player in enumerate(position.players):
        faults = [
            *_place_faults(track, position, player, poses[number : number + 1], cars),
            *_dashboard_faults(player),
            *_progress_faults(track, position, player),
        ]
        problems += [Problem(reason, ("players", number, key)) for key, reason in faults]
    laid: set[Hex] = set()
    for number, token in enumerate(position.tokens or ()):
        reasons = _token_faults(track, position, token, cars, laid)
        problems += [Problem(reason, ("tokens", number)) for reason in reasons]
        laid.add(token.at)
    for module in catalogue.modules_named(position.modules):
        problems += module.problems(position)
    return [*problems, *_supply_problems(position)]


def _start_problems(track: Track, position: Position) -> Iterator[Problem]:
    if position.order and sorted(position.order) != sorted(position.names):
        names = ", ".join(map(str, position.names))
        yield Problem(f"The order must name each player once: {names}.", ("order",))
    if not position.new_game:
        return
    if (room := len(poses_of(track, position))) < len(position.players) <= turn.MOST_PLAYERS:
        reason = f"This track's start has room for {room} cars. Add to it, or give each an 'at'."
        yield Problem(reason, ("players",))
    if position.turn:
        yield Problem("A new race has no 'turn'. Say who starts with 'order'.", ("turn",))


def _place_faults(
    track: Track, position: Position, player: Driver, pose: list[Pose | None], cars: dict[Hex, str]
) -> Iterator[_Fault]:
    name = player.name
    if player.at is None and not position.new_game:
        yield "at", f"{name} has no hex. Give every player an 'at', or none for a new race."
    elif player.at is None and (player.dice or (player.heading, player.gear) != (None, None)):
        yield "at", f"{name} needs an 'at' to be given a heading, a gear or dice."
    for half, at in zip(("back", "front"), pose[0].hexes if pose and pose[0] else (), strict=False):
        if at not in track.open:
            yield "at", f"The {half} of {name}'s car is in a wall, at {list(at)}."
        elif at in cars:
            yield "at", f"{name}'s car overlaps {cars[at]}'s, at {list(at)}."
        cars[at] = name


def _dashboard_faults(player: Driver) -> Iterator[_Fault]:
    name, gear, damage = player.name, catalogue.gear_of(player), player.damage
    if overfull := [slot for slot in dashboard.SLOTS if dashboard.free_slots(damage, slot) < 0]:
        for slot in overfull:
            yield "damage", f"{name} has only {dashboard.SLOTS[slot]} {slot} slots to damage."
    else:
        if gear > (top := dashboard.top_gear(damage)):
            yield "gear", f"{name}'s car goes no higher than gear {top}, so can't be in {gear}."
        if len(player.items) > (room := dashboard.free_slots(damage, "item")):
            yield "items", f"{name} has more items than slots for them, of which {room} work."
    if player.dice and len(player.dice) != (count := dashboard.dice_in(gear)):
        needed = "1 die" if count == 1 else f"{count} dice"
        yield "dice", f"In {gear_name(gear)}, {name} has {needed}, not {len(player.dice)}."
    if odd := [face for face in player.dice if face not in FACES]:
        yield "dice", f"{name} has a die that shows {odd[0]}, and a die shows 1, 2 or 3."
    own = catalogue.abilities_of(player)
    for ability in player.spent:
        if ability not in (*own, catalogue.ALL):
            yield "spent", f"{name} has no {title_of(ability)} to spend. {suggest(ability, own)}"
    if player.fares and not taxi.has_meter(player):
        yield "fares", f"{name} has fares, which only a Taxi with its own abilities earns."


def _progress_faults(track: Track, position: Position, player: Driver) -> Iterator[_Fault]:
    name = player.name
    if player.laps >= track.laps:
        yield "laps", f"{name} would have won already: the race ends with lap {track.laps}."
    if player.passed > (count := len(track.checkpoints)):
        yield "passed", f"{name} can't have passed checkpoint {player.passed}: there are {count}."
    if player.car == "taxi" and taxi.Taxi.name not in position.modules:
        yield "car", f"{name}'s Taxi needs 'taxi' among the modules."
    for item in player.items:
        yield from (("items", reason) for reason in _needs_module(position, item))


def _needs_module(position: Position, thing: str | None) -> Iterator[str]:
    for name, module in catalogue.MODULES.items():
        if thing in (*module.items, *module.tokens) and name not in position.modules:
            yield f"A {thing} needs '{name}' among the modules."


def _token_faults(
    track: Track, position: Position, token: Laid, cars: dict[Hex, str], laid: set[Hex]
) -> Iterator[str]:
    it = f"The {token.kind} at {list(token.at)}"
    if token.at not in track.open:
        yield f"{it} is in a wall."
    if token.at in laid:
        yield f"{it} shares its hex, and a hex holds one token."
    if token.at in cars and token.kind not in _FIT_UNDER_A_CAR:
        yield f"{it} can't be under {cars[token.at]}'s car."
    can_hide = catalogue.HIDDEN_UNDER.get(token.kind, ())
    if token.hides and token.hides not in can_hide:
        yield f"{it} can't hide '{token.hides}'. " + (
            suggest(token.hides, can_hide) if can_hide else "It lies face up."
        )
    elif token.kind == supply.FACE_DOWN:
        yield from _needs_module(position, token.hides)
    if token.owner is not None and token.owner not in position.names:
        yield f"{it} can't be {token.owner}'s. {suggest(token.owner, position.names)}"
    yield from _needs_module(position, token.kind)


def _supply_problems(position: Position) -> Iterator[Problem]:
    out = Counter(item for player in position.players for item in player.items)
    out.update(token.hides or token.kind for token in position.tokens or ())
    kinds = [item for item in catalogue.ITEMS if not any(_needs_module(position, item))]
    path = ("tokens",) if position.tokens else ("players",)
    for item in kinds:
        if out[item] > supply.EACH:
            reason = f"There are {supply.EACH} of the {title_of(item)}, and this uses {out[item]}."
            yield Problem(reason, path)
    left = sum(max(0, supply.EACH - out[item]) for item in kinds)
    if out[supply.FACE_DOWN] > left:
        yield Problem(f"Only {left} items are left to lie face down.", path)

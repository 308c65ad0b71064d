"""Turning a position into a race that can be played, or into a state that is only for drawing."""

from dataclasses import replace
from functools import lru_cache

from humorcity.core.errors import InvalidInput, Problem
from humorcity.core.seating import seating_problems
from humorcity.joyride import catalogue
from humorcity.joyride.dice import FACES, together
from humorcity.joyride.hexes import Hex, Pose
from humorcity.joyride.position import Driver, Position
from humorcity.joyride.position_checks import poses_of, position_problems
from humorcity.joyride.race import dashboard, supply, turn
from humorcity.joyride.race.dashboard import TOP_GEAR
from humorcity.joyride.race.turn import FEWEST_PLAYERS, MOST_PLAYERS
from humorcity.joyride.rulings import Rulings
from humorcity.joyride.state import Car, Setting, State, Token
from humorcity.joyride.track import Area, Track
from humorcity.joyride.track_checks import area_problems


def set_up(track: Track, position: Position, rulings: Rulings) -> State:
    track = track_for(track, position)
    if problems := position_problems(track, position):
        raise InvalidInput(problems)

    s = laid_out(track, position, rulings)
    if position.new_game:
        s.then(turn.line_up, tuple(car.pose for car in s.cars), len(position.order))
    else:
        s.then(turn.begin, s.turn)
    for at, token in s.tokens.items():
        if token.kind == supply.FACE_DOWN and not token.hides:
            s.then(supply.lay_face_down_item, at)
    s.start(lambda s: set_up_modules(s, position))
    return s


def track_for(track: Track, position: Position) -> Track:
    """With the position's own walls and laps."""
    if problems := list(area_problems(position.walls, ("walls",))):
        raise InvalidInput(problems)
    return _altered(track, position.walls, position.laps or track.laps)


def laid_out(track: Track, position: Position, rulings: Rulings) -> State:
    """The cars and tokens in their places, with nothing yet under way."""
    names, poses = position.names, filter(None, poses_of(track, position))
    modules = catalogue.modules_named(position.modules)
    cars = list(map(_car, position.players, poses))
    s = State(Setting(track, rulings, turn.BASE, modules), names, cars)
    s.order = tuple(map(names.index, position.order or names))
    s.turn = names.index(position.turn) if position.turn else s.order[0]
    for token in reversed(position.tokens or ()):
        owner = None if token.owner is None else names.index(token.owner)
        s.tokens[token.at] = Token(token.kind, token.hides, owner)
    return s


def set_up_modules(s: State, position: Position) -> None:
    for module in s.modules:
        module.set_up(s, position)


@lru_cache(maxsize=32)
def _altered(track: Track, walls: Area, laps: int) -> Track:
    return replace(track, walls=track.walls + walls, laps=laps)


def _car(player: Driver, pose: Pose) -> Car:
    gear, abilities = catalogue.gear_of(player), catalogue.abilities_of(player)
    return Car(
        pose,
        gear,
        together(player.dice or [1] * dashboard.dice_in(gear)),
        player.car,
        abilities,
        tuple(sorted(abilities if catalogue.ALL in player.spent else set(player.spent))),
        tuple(sorted(player.damage)),
        tuple(sorted(player.items)),
        player.laps,
        player.passed,
        player.oiled,
    )


def sketch(track: Track, position: Position, rulings: Rulings) -> tuple[State, list[Problem]]:
    """A state that can't be played, and all that is wrong with the position.

    Raises InvalidInput if it can't even be drawn, as when a car has no hex.
    """
    track = track_for(track, position)
    problems = position_problems(track, position)
    if not _can_be_drawn(track, position, problems):
        raise InvalidInput(problems)
    players = tuple(_within_bounds(track, player) for player in position.players)
    s = laid_out(track, replace(position, players=players), rulings)
    if position.new_game:
        for seat, pose in zip(s.order, [car.pose for car in s.cars], strict=True):
            s.cars[seat].pose = pose
    s.start(lambda s: set_up_modules(s, position))
    return s, problems


def hexes_at_fault(s: State, position: Position, problem: Problem) -> tuple[Hex, ...]:
    """Those of the car or token that a problem is about, if it is about just one."""
    match problem.path:
        case ("players", int(seat), *_):
            return s.cars[seat].pose.hexes[::-1]
        case ("tokens", int(number), *_) if position.tokens:
            return (position.tokens[number].at,)
    return ()


def _can_be_drawn(track: Track, position: Position, problems: list[Problem]) -> bool:
    names = position.names
    return (
        not any(problem.path[0] in ("order", "turn") for problem in problems)
        and not any(seating_problems(names, position.turn, FEWEST_PLAYERS, MOST_PLAYERS))
        and sum(pose is not None for pose in poses_of(track, position)) == len(names)
        and all(token.owner in (None, *names) for token in position.tokens or ())
    )


def _within_bounds(track: Track, player: Driver) -> Driver:
    return replace(
        player,
        gear=min(catalogue.gear_of(player), TOP_GEAR),
        dice=tuple(face for face in player.dice if face in FACES),
        passed=min(player.passed, len(track.checkpoints)),
    )

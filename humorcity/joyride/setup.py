"""Turning a position into a race that waits on its first prompt."""

from dataclasses import replace
from functools import lru_cache

from humorcity.core.errors import InvalidInput
from humorcity.joyride import catalogue
from humorcity.joyride.dice import together
from humorcity.joyride.hexes import Pose
from humorcity.joyride.position import Driver, Position
from humorcity.joyride.position_checks import poses_of, position_problems
from humorcity.joyride.race import dashboard, supply, turn
from humorcity.joyride.state import Car, Setting, State, Token
from humorcity.joyride.track import Area, Track
from humorcity.joyride.track_checks import area_problems


def set_up(track: Track, position: Position) -> State:
    track = track_for(track, position)
    if problems := position_problems(track, position):
        raise InvalidInput(problems)

    s = laid_out(track, position)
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


def laid_out(track: Track, position: Position) -> State:
    """The cars and tokens in their places, with nothing yet under way."""
    names, poses = position.names, filter(None, poses_of(track, position))
    modules = catalogue.modules_named(position.modules)
    cars = list(map(_car, position.players, poses))
    s = State(Setting(track, position.rulings, turn.BASE, modules), names, cars)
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

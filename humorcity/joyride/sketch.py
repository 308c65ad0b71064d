"""A position as it has been set out, for drawing, even if the rules don't allow it."""

from dataclasses import replace

from humorcity.core.errors import InvalidInput, Problem
from humorcity.core.seating import seating_problems
from humorcity.joyride import catalogue
from humorcity.joyride.dice import FACES
from humorcity.joyride.hexes import Hex
from humorcity.joyride.position import Driver, Position
from humorcity.joyride.position_checks import poses_of, position_problems
from humorcity.joyride.race.dashboard import TOP_GEAR
from humorcity.joyride.race.turn import FEWEST_PLAYERS, MOST_PLAYERS
from humorcity.joyride.setup import laid_out, set_up_modules, track_for
from humorcity.joyride.state import State
from humorcity.joyride.track import Track


def sketch(track: Track, position: Position) -> tuple[State, list[Problem]]:
    """A state that can't be played, and all that is wrong with the position.

    Raises InvalidInput if it can't even be drawn, as when a car has no hex.
    """
    track = track_for(track, position)
    problems = position_problems(track, position)
    if not _can_be_drawn(track, position, problems):
        raise InvalidInput(problems)
    players = tuple(_within_bounds(track, player) for player in position.players)
    s = laid_out(track, replace(position, players=players))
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

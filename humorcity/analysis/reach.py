"""Where each roll of the movement dice could take the driver, found by playing it on a copy."""

from collections.abc import Iterator

from humorcity.city.rules.driving import DRIVES
from humorcity.core.errors import Cell
from humorcity.core.prompts import Move
from humorcity.games.base import state_of
from humorcity.games.city import Game

MOST_ROUTES = 200  # a board full of U-turn marks has thousands


def reach(game: Game) -> dict[Cell, tuple[Move, ...]]:
    """For each square a move could end on, the lowest roll and the turns that lead there."""
    found: dict[Cell, tuple[Move, ...]] = {}
    if game.prompt and game.prompt.asks in ("move", "direction"):
        for _, (cell, moves) in zip(range(MOST_ROUTES), _endings(game, ()), strict=False):
            found.setdefault(cell, moves)
    return found


def _endings(game: Game, moves: tuple[Move, ...]) -> Iterator[tuple[Cell, tuple[Move, ...]]]:
    for option in game.prompt.options if game.prompt else ():
        twin = game.copy()
        drove = [event for event in twin.apply(option) if event.kind is DRIVES]
        if drove:
            yield drove[0].at, (*moves, option)
        elif twin.prompt and twin.prompt.asks == "direction":
            yield from _endings(twin, (*moves, option))
        elif (state := state_of(twin)).drive and state.drive.route:  # held up for another prompt
            yield state.car.at.cell, (*moves, option)

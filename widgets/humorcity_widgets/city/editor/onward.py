"""The scenario that takes an edited board on to the other tools."""

from dataclasses import replace

from humorcity.city.plan import Plan
from humorcity.city.position import Player, Position
from humorcity.city.setup import setup_problems
from humorcity.files.city import boards
from humorcity.games.city import Scenario

_NAMES = ("Ann", "Bo", "Cy", "Di")


def scenario_on(plan: Plan, came_with: Scenario | None) -> Scenario:
    """The position that the board came with, if it still stands; or a new game; or two cars.

    The plan must be valid.
    """
    board = boards.build(plan)
    if came_with and came_with.board.plan == plan:
        return came_with
    blank = Scenario(plan.name, plan, Position(()))
    base = replace(blank, position=came_with.position, deck=came_with.deck) if came_with else blank
    # Any board has room for the last of these: the two lanes of one square.
    square = min(board.squares.values(), key=lambda s: (s.kind == "finish", bool(s.features)))
    line_ups = [tuple(map(Player, _NAMES[:cars])) for cars in (4, 3, 2)]
    line_ups.append(tuple(Player(n, square.cell, square.headings()[0]) for n in _NAMES[:2]))
    positions = [
        base.position,
        *(Position(cars, rulings=base.position.rulings) for cars in line_ups),
    ]
    fitting = (p for p in positions if not setup_problems(board, p, base.deck))
    return replace(base, position=next(fitting, positions[-1]))

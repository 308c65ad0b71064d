"""A position as it has been set out, for drawing, even if the rules don't allow it."""

from dataclasses import replace

from humorcity.city.board import Board
from humorcity.city.deck import Deck
from humorcity.city.position import Position
from humorcity.city.setup import laid_out, setup_problems
from humorcity.city.state import Cruiser, State
from humorcity.core.errors import InvalidInput, Problem


def sketch(board: Board, position: Position, deck: Deck) -> tuple[State, list[Problem]]:
    """A state that can't be played, and all that is wrong with the position.

    Raises InvalidInput if it can't even be drawn, as when a car is off the road.
    """
    problems = setup_problems(board, position, deck)
    if not _can_be_drawn(board, position, deck, problems):
        raise InvalidInput(problems)
    faulty = {problem.path[:2] for problem in problems}
    players = tuple(
        replace(player, owes=0) if ("players", seat) in faulty else player
        for seat, player in enumerate(position.players)
    )
    strays = [out for n, out in enumerate(position.cruisers) if ("cruisers", n) in faulty]
    cruisers = tuple(
        out for n, out in enumerate(position.cruisers) if ("cruisers", n) not in faulty
    )
    s = laid_out(board, replace(position, players=players, cruisers=cruisers), deck)
    for car, player in zip(s.cars, position.players, strict=True):
        car.owes = player.owes
    for out in strays:
        square, trap = board.squares[out.at or out.trap], board.squares[out.trap]
        s.cruisers[board.traps.index(trap)] = Cruiser(square, square.headings()[0], "road")
    return s, problems


def _can_be_drawn(board: Board, position: Position, deck: Deck, problems: list[Problem]) -> bool:
    players, traps = position.players, {trap.cell for trap in board.traps}
    return (
        all(len(problem.path) > 1 for problem in problems)  # the rest are about the whole table
        and len({name for name in position.names if name.strip()}) == len(players)
        and (position.new_game or all(player.at in board.squares for player in players))
        and all(card in deck.by_id for player in players for card in player.cards)
        and all(c.trap in traps and (c.at or c.trap) in board.squares for c in position.cruisers)
    )

"""Letting bots play a game or a race out, for the benchmarks and the tests."""

from collections import Counter
from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from humorcity.analysis.balance.city.trial import MAX_TURNS
from humorcity.analysis.balance.joyride import MAX_ROUNDS
from humorcity.city.rules.turn import BEGINS
from humorcity.games.base import state_of
from humorcity.games.bots import Bot, next_move
from humorcity.games.city import Game
from humorcity.games.joyride import Race

# A driver who never misses a joke can go round an empty ring road in one turn for ever.
MAX_MOVES_IN_A_TURN = 2_000


class Playout(NamedTuple):
    finished: bool  # False if a cap stopped it
    winner: str | None
    winning_round: int | None  # the turns that the winner took in this playout
    turns: int
    moves: int


def play_out(
    game: Game,
    bots: Mapping[str, Bot[Game]],
    rng: Random,
    *,
    max_turns: int = MAX_TURNS,
    until_won: bool = False,
) -> Playout:
    """Play this game on, with a bot for each name, until all have arrived or just the winner."""
    s = state_of(game)
    if missing := [name for name in s.names if name not in bots]:
        raise ValueError(f"There is no bot to play for {', '.join(missing)}.")
    enough = 1 if until_won else len(s.names)
    turns_of = Counter([s.names[s.turn]] if game.prompt else [])
    turns, moves, turn_began = turns_of.total(), 0, 0
    while len(s.arrived) < enough and turns <= max_turns:
        if moves - turn_began >= MAX_MOVES_IN_A_TURN:
            break
        if (move := next_move(game, bots, rng)) is None:
            break
        moves += 1
        for event in game.apply(move):
            if event.kind is BEGINS:
                turns_of[event.who] += 1
                turns, turn_began = turns + 1, moves
    winner = s.names[s.arrived[0]] if s.arrived else None
    winning_round = None if winner is None else turns_of[winner]
    return Playout(len(s.arrived) >= enough, winner, winning_round, min(turns, max_turns), moves)


class Result(NamedTuple):
    winner: str | None  # None if the cap stopped it
    rounds: int


def race_out(
    race: Race, bots: Mapping[str, Bot[Race]], rng: Random, *, max_rounds: int = MAX_ROUNDS
) -> Result:
    """Play this race on, with a bot for each name."""
    s = state_of(race)
    if missing := [name for name in s.names if name not in bots]:
        raise ValueError(f"There is no bot to race for {', '.join(missing)}.")
    while s.round <= max_rounds and (move := next_move(race, bots, rng)) is not None:
        race.apply(move)
    return Result(None if s.winner is None else s.names[s.winner], min(s.round, max_rounds))

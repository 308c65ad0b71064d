"""How the bots fare on the bundled city, and how fast they play.

    python benchmarks/bot_games.py [games]

Every game has its own seed, so all but the speeds are the same on any machine.
"""

import sys
from collections.abc import Callable, Sequence
from random import Random
from statistics import median, quantiles
from time import process_time

from playouts import Playout, play_out

from humorcity import Game
from humorcity.games.city import CITY

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")
Kind = str


def play(seed: int, kinds: Sequence[Kind], *, until_won: bool = False) -> Playout:
    rng = Random(seed)
    bots = {name: CITY.bot(kind, rng, 0.5) for name, kind in zip(NAMES, kinds, strict=False)}
    return play_out(Game.new(list(bots)), bots, rng, until_won=until_won)


def winning_rounds(games: int) -> list[int]:
    """Four sensible bots: the round in which the first car arrives."""
    playouts = [play(seed, ["sensible"] * 4, until_won=True) for seed in range(games)]
    return [playout.winning_round or sys.maxsize for playout in playouts]


def wins_against_random(games: int) -> int:
    """One sensible bot and three random ones, taking each seat in turn."""
    wins = 0
    for seed in range(games):
        kinds = ["sensible" if seat == seed % 4 else "random" for seat in range(4)]
        wins += play(seed, kinds, until_won=True).winner == NAMES[seed % 4]
    return wins


def whole_games(games: int) -> list[Playout]:
    """Two to six sensible bots, until every car has arrived."""
    return [play(seed, ["sensible"] * (2 + seed % 5)) for seed in range(games)]


def sensible_playout(seed: int) -> int:
    return play(seed, ["sensible"] * 4).moves


def random_playout(seed: int) -> int:
    """The bare loop, with no bots to slow it, for about as long as a sensible game lasts."""
    game, rng, moves = Game.new(NAMES[:4]), Random(seed), 0
    while moves < 1_200 and (prompt := game.prompt):
        options, weights = prompt.options, prompt.weights
        game.apply(rng.choices(options, weights)[0] if weights else rng.choice(options))
        moves += 1
    return moves


def moves_per_second(playout: Callable[[int], int], seconds: float = 1.0) -> float:
    """Four players, in CPU time, with dice counted as moves."""
    start, moves, seed = process_time(), 0, 0
    while (spent := process_time() - start) < seconds:
        moves += playout(seed)
        seed += 1
    return moves / spent


def main(games: int = 2_000) -> None:
    start = process_time()
    play(0, ["sensible"] * 4)
    print(f"First game, with its distance tables: {process_time() - start:.2f} s")

    rounds = winning_rounds(games)
    low, *_, high = quantiles(rounds, n=10)
    print(f"First arrival of four: median round {median(rounds):g}, 80% in {low:g} to {high:g}")

    wins = wins_against_random(games)
    print(f"Sensible against three random: {wins:,} of {games:,} won ({wins / games:.1%})")

    playouts = whole_games(games)
    finished, longest = sum(p.finished for p in playouts), max(p.turns for p in playouts)
    print(f"Two to six sensible: {finished:,} of {games:,} finish, the longest in {longest} turns")

    runs = [
        (moves_per_second(sensible_playout), moves_per_second(random_playout)) for _ in range(3)
    ]
    sensible, random = map(median, zip(*runs, strict=True))
    print(f"Moves a second: sensible {sensible:,.0f}, random {random:,.0f}", end=" ")
    print(f"({sensible / random:.2f} of it)")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

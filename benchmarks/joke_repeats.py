"""How many jokes a game of four hears, and how often it hears one twice.

    python benchmarks/joke_repeats.py [games]

Sensible bots at joke skill 0.5 stand in for people. Every game has its own seed, so the figures are
the same on any machine.
"""

import sys
from random import Random
from statistics import median
from typing import NamedTuple

from humorcity import Game
from humorcity.games.base import state_of
from humorcity.games.bots import next_move
from humorcity.games.city import CITY
from humorcity.jokes.bundled import bundled_jokes
from humorcity.jokes.deck import JokeDeck, pile_at

NAMES = ("Ann", "Bo", "Cy", "Di")


class Evening(NamedTuple):
    to_first_arrival: list[str]  # the ids of the jokes heard
    to_the_end: list[str]


def play(seed: int, deck: JokeDeck) -> Evening:
    dice, shuffle, game = Random(seed), Random(seed), Game.new(NAMES)
    s, bots = state_of(game), {name: CITY.bot("sensible", dice, 0.5) for name in NAMES}
    evening = Evening([], [])
    while prompt := game.prompt:
        if prompt.asks == "joke":
            joke = deck.draw(pile_at(s.board, s.car.at), evening.to_the_end, shuffle)
            evening.to_the_end.append(joke.id)
            if not s.arrived:
                evening.to_first_arrival.append(joke.id)
        game.apply(next_move(game, bots, dice))
    return evening


def main(games: int = 200) -> None:
    for name, deck in (("All", bundled_jokes()), ("Children's", bundled_jokes().for_children())):
        evenings = [play(seed, deck) for seed in range(games)]
        print(f"{name}: {len(deck.jokes)} jokes")
        for span, heard in zip(Evening._fields, zip(*evenings, strict=True), strict=True):
            counts, fresh = list(map(len, heard)), sum(len(set(ids)) == len(ids) for ids in heard)
            print(
                f"  {span.replace('_', ' ')}: median {median(counts):g} heard, most {max(counts)};"
                f" no repeat in {fresh} of {games} games"
            )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

"""A deck of jokes, and which of them is read next."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Final, Literal

from humorcity.city.board import Board
from humorcity.city.plan import COLOURS, Colour
from humorcity.city.square import Square

HIGHWAY: Final = "highway"
Pile = Colour | Literal["highway"]
PILES: tuple[Pile, ...] = (*COLOURS, HIGHWAY)


@dataclass(frozen=True, slots=True)
class Joke:
    id: str
    question: str
    punch_line: str
    also: tuple[str, ...] = ()  # other answers that count as exact
    pile: Pile | None = None  # None: it may be read anywhere


@dataclass(frozen=True, slots=True)
class JokeDeck:
    name: str
    jokes: tuple[Joke, ...]
    note: str | None = None

    def find(self, joke_id: str) -> Joke | None:
        """None if the id is from some other deck, as a saved game's may be."""
        return next((joke for joke in self.jokes if joke.id == joke_id), None)

    def jokes_for(self, pile: Pile | None) -> list[Joke]:
        """That pile and the jokes for anywhere; failing those, the town's; failing those, all."""
        own = [joke for joke in self.jokes if joke.pile in (pile, None)] if pile else []
        return own or [joke for joke in self.jokes if joke.pile != HIGHWAY] or list(self.jokes)


def pile_at(board: Board, square: Square) -> Pile | None:
    """The road in, like any square with no colour, takes that of the nearest one that has."""
    if square.highway:
        return HIGHWAY
    colours = {zone.name: c for zone in board.plan.zones for c in COLOURS if zone.colour == c}
    queue, seen = [square], {square}
    for here in queue:
        if here.zone in colours:
            return colours[here.zone]
        queue += [there for there in here.links.values() if there not in seen]
        seen.update(here.links.values())
    return None


def next_joke(
    deck: JokeDeck, board: Board, square: Square, read: Sequence[str], rng: Random
) -> Joke:
    """The joke for a driver on this square, given the ids of those read so far, oldest first.

    None comes again until its pile is used up, and even then not twice running.
    """
    jokes, times = deck.jokes_for(pile_at(board, square)), Counter(read)
    ids = {joke.id for joke in jokes}
    latest = next((joke_id for joke_id in reversed(read) if joke_id in ids), None)
    jokes = [joke for joke in jokes if joke.id != latest] or jokes
    fewest = min(times[joke.id] for joke in jokes)
    return rng.choice([joke for joke in jokes if times[joke.id] == fewest])

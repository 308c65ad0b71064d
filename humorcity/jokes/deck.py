"""A deck of jokes, and which of them is read next."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, field, fields, replace
from itertools import chain
from operator import not_
from random import Random
from typing import TYPE_CHECKING, Final, Literal

from humorcity.city.board import Board
from humorcity.city.plan import COLOURS, Colour
from humorcity.city.square import Square
from humorcity.core.errors import InvalidInput, Problem
from humorcity.drawing.tables import as_frame, as_html, brief

if TYPE_CHECKING:
    from pandas import DataFrame

HIGHWAY: Final = "highway"
Pile = Colour | Literal["highway"]
PILES: tuple[Pile, ...] = (*COLOURS, HIGHWAY)

# A saved game holds its own deck, written by pydantic, which takes these as its settings.
_SAVED_IF_SET = {"exclude_if": not_}
_NEVER_SAVED = {"exclude": True}


@dataclass(frozen=True, slots=True)
class Joke:
    id: str
    question: str
    punch_line: str
    also: tuple[str, ...] = ()  # other answers that count as exact
    pile: Pile | None = None  # None: it may be read anywhere
    children: bool = field(default=False, metadata=_SAVED_IF_SET)


@dataclass(frozen=True, slots=True)
class JokeDeck:
    name: str
    jokes: tuple[Joke, ...]
    note: str | None = None
    # Never dealt, but saved games may name them.
    retired: tuple[Joke, ...] = field(default=(), metadata=_SAVED_IF_SET)
    # What looked wrong in the file that it was read from.
    warnings: tuple[str, ...] = field(default=(), compare=False, metadata=_NEVER_SAVED)
    # That file's name and bytes, so that an edition's maker gets their own workbook back.
    file: tuple[str, bytes] | None = field(default=None, compare=False, metadata=_NEVER_SAVED)

    def __repr__(self) -> str:
        warned = f", warnings: {len(self.warnings)}" if self.warnings else ""
        return f"<JokeDeck {brief(self.name)!r}, jokes: {len(self.jokes):,}{warned}>"

    def _repr_html_(self) -> str:
        rows = ((joke.pile or "any", joke.question, joke.punch_line) for joke in self.jokes)
        notes = filter(None, (self.note, *self.warnings))
        return as_html(("Pile", "Question", "Punch line"), rows, notes)

    def to_frame(self) -> "DataFrame":
        """A row for each joke in play."""
        return as_frame([column.name for column in fields(Joke)], map(astuple, self.jokes))

    def find(self, joke_id: str) -> Joke | None:
        """None if the id is from some other deck, as a saved game's may be."""
        return next((joke for joke in chain(self.jokes, self.retired) if joke.id == joke_id), None)

    def for_children(self) -> "JokeDeck":
        """A deck that deals only the jokes marked for children, and still finds the rest."""
        marked = tuple(joke for joke in self.jokes if joke.children)
        if not marked:
            reason = f"No joke in '{self.name}' is marked for children. Add a Children column."
            raise InvalidInput([Problem(reason)])
        others = tuple(joke for joke in self.jokes if not joke.children)
        return replace(self, jokes=marked, retired=self.retired + others)

    def jokes_for(self, pile: Pile | None) -> list[Joke]:
        """That pile and the jokes for anywhere; failing those, the town's; failing those, all."""
        own = [joke for joke in self.jokes if joke.pile in (pile, None)] if pile else []
        return own or [joke for joke in self.jokes if joke.pile != HIGHWAY] or list(self.jokes)

    def draw(self, pile: Pile | None, heard: Sequence[str], rng: Random) -> Joke:
        """An unheard joke of that pile; or else of any pile; or else the one heard longest ago.

        `heard` has ids, oldest first. One that is there twice counts from its later place.
        """
        last_heard = {joke_id: place for place, joke_id in enumerate(heard)}
        for jokes in (self.jokes_for(pile), self.jokes):
            if unheard := [joke for joke in jokes if joke.id not in last_heard]:
                return rng.choice(unheard)
        return min(self.jokes, key=lambda joke: last_heard[joke.id])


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

"""An edition of Humor City: everything but the position, as one value."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import TYPE_CHECKING, Any

from humorcity.city.board import Board
from humorcity.city.deck import Deck
from humorcity.city.plan import Feature, Plan
from humorcity.city.ruleset import Ruleset
from humorcity.core.seating import NAMES
from humorcity.drawing.tables import brief
from humorcity.files.city import boards, decks
from humorcity.files.document import Document
from humorcity.jokes.deck import JokeDeck

if TYPE_CHECKING:
    from humorcity.games.city import Scenario

OUR_TITLE = "Humor City"


@dataclass(frozen=True)
class Enclosed:
    """A FAQ entry or a lesson, as a file that names no other.

    It is read when it is used, so that it plays by the edition's rules as they then are.
    """

    name: str  # of its file, without the folder
    text: str
    documents: Sequence[Document] = field(compare=False, repr=False)


@dataclass(frozen=True, kw_only=True, repr=False)
class Edition(Ruleset):
    """A board, cards, jokes and rules. Hand it on whole, and change it with `replace`.

    >>> edition = our_edition().replace(rulings={"plain-square": "end"})
    >>> edition.scenario(["Ann", "Bo"]).edition == edition
    True
    """

    title: str = OUR_TITLE
    by: str | None = None
    id: str | None = field(default=None, compare=False)  # browsers keep its site's saves under this
    plan: Plan = field(default_factory=lambda: boards.bundled("city").plan)
    features: tuple[Feature, ...] = ()  # added to the plan's own
    deck: Deck = field(default_factory=decks.bundled)
    jokes: JokeDeck | None = field(default=None, hash=False)  # None for ours
    faq: tuple[Enclosed, ...] = ()
    lessons: tuple[Enclosed, ...] = ()

    @property
    def board(self) -> Board:
        return boards.build(self.plan.adding(self.features))

    def scenario(self, names: Iterable[str] = NAMES[:4]) -> "Scenario":
        """A new game. The order given is the start order."""
        from humorcity.games.city import new_game  # a scenario holds an edition

        return new_game(self, names)

    def replace(self, /, **keys: Any) -> "Edition":
        """With these keys of its file in place of its own. None takes a key out."""
        from humorcity.games.edition_files import with_keys_replaced

        return with_keys_replaced(self, keys)

    def to_zip(self) -> bytes:
        """Its folder as a zip, which `load_edition` and `--edition` take."""
        from humorcity.games.edition_files import to_zip

        return to_zip(self)

    def as_in_a_link(self) -> "Edition":
        """Without what a scenario's file or link has no place for."""
        return replace(self, plan=self.plan.with_picture(None), jokes=None, faq=(), lessons=())

    def with_extras_of(self, other: "Edition") -> "Edition":
        """With what `as_in_a_link` leaves out, taken from another edition.

        Its picture comes only to a board that has the same roads, and no picture of its own.
        """
        fits = self.plan.picture is None and self.plan.roads == other.plan.roads
        own = replace(self, plan=self.plan.with_picture(other.plan.picture)) if fits else self
        return replace(own, id=other.id, jokes=other.jokes, faq=other.faq, lessons=other.lessons)

    def __repr__(self) -> str:
        return f"<Edition {brief(self.title)!r} on {brief(self.plan.name)!r}>"


@cache
def our_edition() -> Edition:
    """Our stand-in city, cards and jokes, with the default reading of every rule."""
    return Edition()

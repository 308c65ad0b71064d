"""Deck files of Knock-Knock cards, and the deck that comes with humorcity."""

import re
from functools import cache
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from humorcity.city.deck import KEEP, Card, CardColour, Deck
from humorcity.core.errors import Problem
from humorcity.core.events import JOKE, Badge
from humorcity.files.bundled import DATA
from humorcity.files.city.effects import Effects, effects_of
from humorcity.files.composer import keyword
from humorcity.files.document import Document, only_document
from humorcity.files.kinds import require_kind
from humorcity.files.limits import MAX_CARDS, MAX_COPIES, MAX_EFFECTS, MAX_WORDING
from humorcity.files.schema import Format, Positive, Schema, at_most, one_of, validate
from humorcity.files.text import decode, read_text

BUNDLED = ("cards",)


def _usable(card: str) -> bool:
    """An id is also a move, so it mustn't read as a number, a heading or `keep`."""
    return card != KEEP and bool(re.fullmatch(r"[^\W\d_][\w-]+", card))


def _checked_id(card: str) -> str:
    if not _usable(card := keyword(card)):
        raise ValueError(
            f"'{card}' can't be an id. Start with a letter, go on with letters, digits "
            f"or hyphens, and don't use '{KEEP}'."
        )
    return card


def _id_from(title: str) -> str:
    words = re.sub(r"[\W_]+", "-", re.sub("['’]", "", keyword(title))).strip("-")
    return keyword(words if _usable(words) else f"card-{words}")


class CardSchema(Schema):
    id: Annotated[str, AfterValidator(_checked_id)] | None = None
    title: Annotated[str, Field(min_length=1, max_length=80)]
    colour: Annotated[CardColour, one_of(CardColour)]
    text: Annotated[str, Field(max_length=MAX_WORDING)] = ""
    effects: Effects
    then: Annotated[Badge, one_of(Badge)] = JOKE
    copies: Annotated[Positive, Field(le=MAX_COPIES)] = 1

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if not 1 <= len(self.effects) <= MAX_EFFECTS:
            raise ValueError(f"'{self.title}' needs 1 to {MAX_EFFECTS} effects.")
        if self.colour == "purple" and self.then != JOKE:
            raise ValueError(f"'{self.title}' is purple, so a roll follows it. Delete its 'then'.")
        return self

    def card(self) -> Card:
        effects = effects_of(self.effects)
        card = self.id or _id_from(self.title)
        return Card(card, self.title, self.colour, effects, self.text, self.then, self.copies)


class DeckSchema(Schema):
    format: Format = 1
    name: str = "Untitled deck"
    note: str | None = None
    cards: Annotated[tuple[CardSchema, ...], at_most(MAX_CARDS, "cards")]


def read_deck(document: Document) -> Deck:
    require_kind(document, "deck")
    file = validate(DeckSchema, document)
    cards = tuple(card.card() for card in file.cards)
    first: dict[str, int] = {}
    problems = [
        Problem(
            f"Two cards are called '{card.id}'. Give one another title or id, or use 'copies'.",
            ("cards", number),
        )
        for number, card in enumerate(cards)
        if first.setdefault(card.id, number) != number
    ]
    if problems:
        raise document.refuse(problems)
    return Deck(file.name, cards, file.note)


def deck_from_upload(content: bytes | str, name: str | None = None) -> Deck:
    """Raises InvalidInput with every reason, and its line, that the deck can't be read."""
    text = content if isinstance(content, str) else decode(content, name)
    return read_deck(only_document(text, name, "deck"))


@cache
def bundled(name: str = BUNDLED[0]) -> Deck:
    path = DATA / f"{name}.yaml"
    return deck_from_upload(read_text(path), str(path))

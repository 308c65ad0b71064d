"""Knock-Knock cards as data, and the effects that they share with custom squares and new rules."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from humorcity.core.errors import Cell
from humorcity.core.events import JOKE, Badge

CardColour = Literal["red", "purple"]
EffectKind = Literal[
    "gain", "pay", "take", "give", "slow", "lose-friends", "lose", "get", "clear", "go-to"
]
Whom = Literal["me", "target", "others", "shotgun", "cop"]
KEEP = "keep"  # the answer that plays no card, so no card may have it as its id

_WHOM = {
    "me": "you",
    "target": "a player of your choice",
    "others": "every other player",
    "shotgun": "the Shotgun",
    "cop": "the cop",
}
_WORDS = {
    "gain": "The bank pays {whom} ${amount:,}.",
    "pay": "The bank takes ${amount:,} from {whom}.",
    "take": "Take ${amount:,} from {whom}.",
    "give": "Give ${amount:,} to {whom}.",
    "slow": "{amount} off the next roll for {whom}.",
    "lose-friends": "{amount} {friends} fewer for {whom}.",
    "lose": "No more {what} for {whom}.",
    "get": "Free {what} for {whom}.",
    "clear": "No more {what} for {whom}.",
    "go-to": "Straight to the roadside at {to} for {whom}.",
}


@dataclass(frozen=True, slots=True)
class Effect:
    kind: EffectKind
    amount: int = 0  # dollars, pips or friends
    what: str = ""  # groceries or beverages; for `clear`, slow-downs or chase
    who: Whom = "me"
    to: Cell | None = None  # for `go-to`

    @property
    def welcome(self) -> bool:
        """Whether those it falls on are glad of it."""
        return self.kind in ("gain", "give", "get", "clear")

    @property
    def text(self) -> str:
        friends = "friend" if self.amount == 1 else "friends"
        return _WORDS[self.kind].format(
            amount=self.amount,
            what=self.what,
            whom=_WHOM[self.who],
            friends=friends,
            to=list(self.to or ()),
        )


def effects_in_words(effects: tuple[Effect, ...]) -> str:
    return " ".join(effect.text for effect in effects)


@dataclass(frozen=True)
class Card:
    id: str
    title: str
    colour: CardColour
    effects: tuple[Effect, ...]
    text: str = ""
    then: Badge = JOKE  # how the square ends once a red card has been played
    copies: int = 1
    on_square: bool = False  # it stands for a custom square, and is in no deck
    of_rule: str = ""  # or for the effects of the new rule that is cited by this

    @cached_property
    def aimed(self) -> bool:
        return any(effect.who == "target" for effect in self.effects)

    @property
    def kind(self) -> Literal["bonus", "penalty", "harm"]:
        if any(effect.who != "me" and not effect.welcome for effect in self.effects):
            return "harm"
        gains = any(effect.who == "me" and effect.welcome for effect in self.effects)
        return "bonus" if gains else "penalty"

    @property
    def summary(self) -> str:
        """What it does, worded from its effects."""
        return effects_in_words(self.effects)


@dataclass(frozen=True, slots=True)
class Deck:
    """Never changes, so games and their copies share it. `deck[id]` is a card."""

    name: str
    cards: tuple[Card, ...]
    note: str | None = None
    by_id: dict[str, Card] = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "by_id", {card.id: card for card in self.cards})

    def __getitem__(self, card: str) -> Card:
        return self.by_id[card]

    @property
    def size(self) -> int:
        """How many cards there are, counting each copy."""
        return sum(card.copies for card in self.cards)

    def without(self, held: list[str]) -> tuple[str, ...]:
        """The id of each card that nobody holds, once for each copy."""
        return tuple(c.id for c in self.cards for _ in range(c.copies - held.count(c.id)))


NO_CARDS = Deck("No cards", ())

"""New rules as data: a moment, a condition, a choice, a dice table and effects.

`rules/moments.py` plays them.
"""

from dataclasses import dataclass, fields
from functools import cached_property
from typing import TYPE_CHECKING, Literal, get_args

from humorcity.city.deck import Effect, effects_in_words
from humorcity.core.dice import faces_in_words
from humorcity.core.events import JOKE, Badge
from humorcity.core.wording import as_sentence, capitalised, counted, listed

if TYPE_CHECKING:
    from humorcity.city.plan import Feature

Moment = Literal["turn", "land", "missed-joke", "broken-axle", "caught"]
MOMENTS: tuple[Moment, ...] = get_args(Moment)
USE, PASS = "use", "pass"  # the answers to a `use-rule` prompt
FACES = (1, 2, 3, 4, 5, 6)

MOMENT_WORDS: dict[Moment, str] = {
    "turn": "your turn opens with a roll to drive",
    "land": "you land on a square",
    "missed-joke": "you miss a joke",
    "broken-axle": "you break an axle",
    "caught": "a cruiser catches you",
}
REPLACED_WORDS: dict[Moment, str] = {
    "turn": "that roll",
    "land": "playing the square",
    "missed-joke": "the end of your turn",
    "broken-axle": "the garage, the tow and the bottles",
    "caught": "the pullover and the fine",
}
_THEN = {"joke": "play on for a joke", "free-roll": "roll again", "end": "your turn ends"}
_THEN_AFTER_A_JOKE = {
    **_THEN,
    "joke": "try another joke",
    "free-roll": "go on as if you had got it",
}
_NUMBERS = {
    "cash": ("you have {}", "${:,}"),
    "friends": ("you have {} of the friends", "{}"),
    "slowed": ("you are slowed by {}", "{}"),
    "speed": ("your last move was {}", "{} mph"),
}
_FLAGS = {
    "groceries": ("you have no groceries", "you have groceries"),
    "beverages": ("you have no beverages", "you have beverages"),
    "pursued": ("you aren't pursued", "you are pursued"),
    "sick": ("you aren't carsick", "you are carsick"),
}
_ROADS = {"street": "a street", "entry": "the entry to the highway", "highway": "the highway"}


@dataclass(frozen=True, slots=True)
class Span:
    """The numbers between two ends, which count. An exact number is both ends."""

    at_least: int | None = None
    at_most: int | None = None

    def in_words(self, number: str = "{}") -> str:
        if self.at_least == self.at_most:
            return f"exactly {number.format(self.at_least)}"
        ends = (("at least", self.at_least), ("at most", self.at_most))
        return listed([f"{word} {number.format(end)}" for word, end in ends if end is not None])


@dataclass(frozen=True, slots=True)
class Conditions:
    """A rule's `if`. All that isn't None must hold."""

    cash: Span | None = None
    friends: Span | None = None
    slowed: Span | None = None
    speed: Span | None = None  # of the driver's last move, in mph
    groceries: bool | None = None
    beverages: bool | None = None
    pursued: bool | None = None
    sick: bool | None = None
    zone: str | None = None
    road: str | None = None  # street, entry or highway

    def given(self) -> dict[str, Span | bool | str]:
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        return {name: value for name, value in values.items() if value is not None}

    def in_words(self) -> str:
        return listed([_condition_in_words(*given) for given in self.given().items()])


ALWAYS = Conditions()


def _condition_in_words(name: str, value: Span | bool | str) -> str:
    if isinstance(value, Span):
        phrase, number = _NUMBERS[name]
        return phrase.format(value.in_words(number))
    if isinstance(value, bool):
        return _FLAGS[name][value]
    return f"you are on {_ROADS[value]}" if name == "road" else f"you are in the {value} zone"


@dataclass(frozen=True, slots=True)
class TableRow:
    faces: tuple[int, ...]  # sorted
    text: str = ""
    effects: tuple[Effect, ...] = ()
    then: Badge | None = None  # None for the rule's own

    @property
    def faces_in_words(self) -> str:
        return faces_in_words(tuple("this" if f in self.faces else "" for f in FACES), "this")


@dataclass(frozen=True)
class NewRule:
    id: str
    title: str
    when: Moment
    text: str = ""  # as its author wrote it: show `wording`
    square: str | None = None  # a kind of feature, or the name of one
    conditions: Conditions = ALWAYS
    optional: bool = False
    times: int | None = None  # for each player in a game
    effects: tuple[Effect, ...] = ()
    table: tuple[TableRow, ...] = ()
    instead: bool = False
    then: Badge = JOKE

    @property
    def rule_id(self) -> str:
        """What its events cite."""
        return f"house.{self.id}"

    @property
    def wording(self) -> str:
        return self.text or self.sentence

    @property
    def all_effects(self) -> tuple[Effect, ...]:
        """Its own, and those of its table."""
        return (*self.effects, *(effect for row in self.table for effect in row.effects))

    def names(self, feature: "Feature") -> bool:
        """Whether `square` is this feature's kind, or its name in any letter case."""
        wanted = (self.square or "").casefold()
        return bool(wanted) and wanted in (feature.kind, (feature.name or "").casefold())

    def row_for(self, face: int) -> TableRow:
        return next(row for row in self.table if face in row.faces)

    def ending(self, row: TableRow | None = None) -> Badge | None:
        """How the turn goes on, or None if the printed rule follows."""
        if not self.instead:
            return None
        return "end" if self.when == "caught" else (row.then if row else None) or self.then

    @cached_property
    def sentence(self) -> str:
        """What it does, worded from its keys."""
        parts = [self._opening(), effects_in_words(self.effects)]
        if self.table:
            parts.append("Roll a die.")
            parts += [f"On {row.faces_in_words}: {self.row_in_words(row)}" for row in self.table]
        if self.instead:
            parts.append(f"This replaces {REPLACED_WORDS[self.when]}.")
        if not self.table:
            parts.append(self._ending_in_words(None))
        return " ".join(filter(None, parts))

    def row_in_words(self, row: TableRow) -> str:
        parts = (as_sentence(row.text), effects_in_words(row.effects), self._ending_in_words(row))
        return " ".join(filter(None, parts)) or "Nothing happens."

    def _opening(self) -> str:
        moment = (
            f"you land on {self._square_in_words()}" if self.square else MOMENT_WORDS[self.when]
        )
        times = self.times and {1: "once", 2: "twice"}.get(self.times, counted(self.times, "time"))
        condition = self.conditions.in_words()
        parts = (
            times and f"{times} a game",
            f"when {moment}",
            condition and f"if {condition}",
            self.optional and "you may choose this",
        )
        return (
            capitalised(", ".join(part for part in parts if isinstance(part, str) and part)) + ":"
        )

    def _square_in_words(self) -> str:
        from humorcity.city.kinds import KINDS  # the kinds are made of the rules that play this
        from humorcity.city.plan import kind_title

        return f"any {kind_title(self.square)}" if self.square in KINDS else str(self.square)

    def _ending_in_words(self, row: TableRow | None) -> str:
        ending = self.ending(row)
        words = _THEN_AFTER_A_JOKE if self.when == "missed-joke" else _THEN
        return f"Then {words[ending]}." if ending else ""

"""Every house rule that there is, for files, forms, the lab and the rulebook to list."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from humorcity.city.house import USUAL, HouseRules
from humorcity.city.kinds import KINDS
from humorcity.city.rules import custom_squares
from humorcity.core.dice import DiceTable, Faces, faces_in_words, runs
from humorcity.core.events import Event
from humorcity.core.wording import listed

Unit = Literal["$", "mph", ""]
MOST_DOLLARS = 1_000_000


class Number(NamedTuple):
    key: str
    title: str
    unit: Unit
    most: int
    step: int  # a change that is big enough to be felt
    outcomes: tuple[str, ...]  # where it is at work: each a rule, or "rule:outcome"
    least: int = 0

    @property
    def field(self) -> str:
        """Its name in `HouseRules`."""
        return self.key.replace("-", "_")

    @property
    def by_seat(self) -> bool:
        return isinstance(getattr(USUAL, self.field), tuple)

    @property
    def default(self) -> int:
        return self.values(USUAL)[0]

    @property
    def rules(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(outcome.partition(":")[0] for outcome in self.outcomes))

    def values(self, house: HouseRules) -> tuple[int, ...]:
        """Just one, unless it differs by seat."""
        value = getattr(house, self.field)
        return value if isinstance(value, tuple) else (value,)

    def shown(self, value: int) -> str:
        return f"${value:,}" if self.unit == "$" else f"{value} {self.unit}".strip()


def _dollars(key: str, title: str, step: int, *outcomes: str) -> Number:
    return Number(key, title, "$", MOST_DOLLARS, step, outcomes)


def _mph(key: str, title: str, *outcomes: str) -> Number:
    return Number(key, title, "mph", 120, 10, outcomes)


def _count(key: str, title: str, most: int, *outcomes: str) -> Number:
    return Number(key, title, "", most, 1, outcomes)


NUMBERS = {
    number.key: number
    for number in (
        _dollars("starting-cash", "Starting cash", 100, "table.start:lined-up"),
        _count("friends-needed", "Friends needed", 5, "table.goal", "move.burbs"),
        _dollars("texting-fine", "Texting fine", 200, "texting.guilty"),
        _dollars("speeding-fine", "Speeding fine, flat part", 200, "fine.speeding:rolled"),
        _dollars("speeding-fine-per-pip", "Speeding fine, each pip", 50, "fine.speeding:rolled"),
        _dollars("gas-price", "Price of gas", 50, "gas.fill"),
        _dollars("tow-fee", "Tow fee", 100, "garage.tow:first", "garage.tow:second"),
        _count("store-minimum", "Cash to enter a store, times its amount", 20, "store.minimum"),
        _mph("turning-limit", "Top speed for a turn", "move.forty"),
        _mph(
            "lenient-up-to",
            "Top speed a lenient cop lets go",
            "trap.let-off:lenient",
            "trap.engage:engaged",
        ),
        _mph("curve-limit", "Safe speed on Dead Man's Curve", "curve.test:too-fast"),
        _count("most-cruisers", "Most cruisers in a chase", 10, "chase.join"),
        _count(
            "bang-slow-down",
            "Slow-down after a BANG",
            12,
            "pothole.bang:slowed",
            "pothole.bang:slowed-end",
            "pothole.bang:declined",
        ),
        _count(
            "chase-bang-slow-down", "Slow-down after a BANG in a chase", 12, "chase.pothole:bang"
        ),
        _count(
            "handgun-grace",
            "Taken off the handgun roll",
            6,
            "handgun.flee:none",
            "handgun.flee:panic",
        ),
        _dollars(
            "helping-price",
            "Price of a hint, to each player",
            50,
            "table.helping:paid",
            "table.helping:owed",
        ),
    )
}
TABLES = {table.name: table for spec in KINDS.values() for table in spec.tables}


class Change(NamedTuple):
    """One house rule in words."""

    key: str
    title: str
    now: str
    usually: str
    rules: tuple[str, ...]


def faces_of(house: HouseRules, table: str) -> Faces:
    """The result that each face brings at this table, from 1 to 6."""
    return dict(house.tables).get(table, TABLES[table].faces)


def changes(house: HouseRules) -> list[Change]:
    """All that differs from the printed rules: the numbers, then the tables."""
    numbers = [
        Change(n.key, n.title, in_words(n, house), in_words(n, USUAL), n.rules)
        for n in NUMBERS.values()
        if n.values(house) != n.values(USUAL)
    ]
    return numbers + [_table_change(TABLES[name], faces) for name, faces in house.tables]


def in_words(number: Number, house: HouseRules) -> str:
    values = [number.shown(value) for value in number.values(house)]
    return f"{listed(values, 'or')}, in order of play" if len(values) > 1 else values[0]


def _table_change(table: DiceTable, faces: Faces) -> Change:
    now, usually = (
        "; ".join(
            f"{result.replace('-', ' ')} on {faces_in_words(given, result)}"
            for result in table.results
            if result in given
        )
        for given in (faces, table.faces)
    )
    return Change(table.name, table.title, now, usually, table.rules)


def at_work(house: HouseRules, event: Event) -> list[str]:
    """The keys of the house rules behind an event, so that a story can mark it."""
    if event.rule == custom_squares.RULE:
        return ["custom"]
    cited = {event.rule, f"{event.rule}:{event.outcome}"}
    numbers = [n for n in NUMBERS.values() if not cited.isdisjoint(n.outcomes)]
    keys = [n.key for n in numbers if n.values(house) != n.values(USUAL)]
    tables = [name for name, _ in house.tables if event.rule in TABLES[name].rules]
    return keys + (tables if "roll" in event.facts else [])


def steps(house: HouseRules) -> Iterator[tuple[str, str]]:
    """Each house rule a step down and a step up, as a setting and its value.

    A table's step hands one face from its first result to its last, or back.
    """
    for number in NUMBERS.values():
        for step in (-number.step, number.step):
            values = [value + step for value in number.values(house)]
            if number.least <= min(values) and max(values) <= number.most:
                yield number.key, "/".join(map(str, values))
    for name, table in TABLES.items():
        order, faces = list(table.results), faces_of(house, name)
        for loses, gains in ((order[-1], order[0]), (order[0], order[-1])):
            if loses in faces:
                stepped = [*faces, gains]
                stepped.remove(loses)
                yield name, as_setting(name, tuple(sorted(stepped, key=order.index)))


def as_setting(table: str, faces: Faces) -> str:
    """As the lab writes a table: `1-3/4-5/6`."""
    return "/".join("+".join(spans(faces, result)) or "none" for result in TABLES[table].results)


def spans(faces: Faces, result: str) -> list[str]:
    """A result's faces, as numbers and ranges."""
    found = (run for run in runs(faces) if run[2] == result)
    return [str(low) if low == high else f"{low}-{high}" for low, high, _ in found]

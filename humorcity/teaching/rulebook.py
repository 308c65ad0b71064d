"""The rules in plain words, by chapter, with their switches and the engine's own dice tables."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from typing import Any, Literal

import yaml

from humorcity.city.house import USUAL, HouseRules
from humorcity.core.dice import DiceTable, Row
from humorcity.files.bundled import DATA
from humorcity.games import SPECS, AnyEdition, spec_of
from humorcity.games.names import GameName
from humorcity.teaching.city.house_words import DICE_TABLES, as_played, filled

Basis = Literal["printed", "reviews", "ruling", "stand-in", "house-rule"]
BASES: dict[Basis, str] = {
    "printed": "printed",
    "reviews": "from reviews",
    "ruling": "our ruling",
    "stand-in": "stand-in",
    "house-rule": "house rule",
}
SwitchValue = str | int | bool
Entries = Mapping[str, Mapping[str, Any]]  # the rules as their file has them, by id
_JOYRIDE_IDS = ("race.", "taxi.", "trash.", "spikes.")


@dataclass(frozen=True, slots=True)
class Clause:
    text: str
    basis: Basis
    heading: str = ""  # what a printed clause stands under in the publisher's rules


@dataclass(frozen=True, slots=True)
class Rule:
    id: str
    title: str
    basis: Basis  # of the rule as a whole; a clause may differ
    clauses: tuple[Clause, ...]
    switches: tuple[str, ...]
    table: DiceTable | None
    words: tuple[str, ...]  # what else players call it
    aid: Clause | None  # its line on the player aid

    @property
    def text(self) -> str:
        return " ".join(clause.text for clause in self.clauses)


@dataclass(frozen=True, slots=True)
class Chapter:
    title: str
    rules: tuple[Rule, ...]


@dataclass(frozen=True, slots=True)
class Reading:
    value: SwitchValue
    text: str


@dataclass(frozen=True, slots=True)
class Switch:
    name: str
    question: str
    readings: tuple[Reading, ...]  # the default comes first

    @property
    def field(self) -> str:
        """Its name in `Rulings`."""
        return self.name.replace("-", "_")


@dataclass(frozen=True, slots=True)
class Rulebook:
    chapters: tuple[Chapter, ...]
    rules: Mapping[str, Rule]
    switches: Mapping[str, Switch]


def rulebook(of: GameName | AnyEdition = "city") -> Rulebook:
    """Every page reads this, so it is checked by the tests and not as it loads.

    A game's name gives its usual rules. What an edition rewords has the basis "house-rule".

    >>> rulebook().rules["move.forty"].title
    'The 40 mph rule'
    """
    if isinstance(of, str):
        return _read_rulebook(of, USUAL)
    return _read_rulebook(spec_of(of).name, of.house or USUAL)


def game_with(rule_id: str) -> GameName:
    """No id is in both games."""
    return "joyride" if rule_id.startswith(_JOYRIDE_IDS) else "city"


def rule_called(rule_id: str, edition: AnyEdition | None = None) -> Rule:
    """From whichever game has it. It follows the edition, if that is of the same game."""
    game = game_with(rule_id)
    return rulebook(edition if edition and spec_of(edition).name == game else game).rules[rule_id]


@cache
def _rule_data(game: GameName) -> Any:
    return read_data(f"{SPECS[game].folder}rules.yaml")


@lru_cache(maxsize=32)
def _read_rulebook(game: GameName, house: HouseRules) -> Rulebook:
    data = _rule_data(game)
    entries = {rule["id"]: rule for chapter in data["chapters"] for rule in chapter["rules"]}
    tables: dict[str, DiceTable] = {}
    for table in (table for table in DICE_TABLES if table.rules[0] in entries):
        tables |= dict.fromkeys(table.rules, as_played(table, house, partial(_annotated, entries)))
    chapters = tuple(
        Chapter(
            chapter["title"],
            tuple(_rule(rule["id"], entries, tables, house) for rule in chapter["rules"]),
        )
        for chapter in data["chapters"]
    )
    return Rulebook(
        chapters,
        {rule.id: rule for chapter in chapters for rule in chapter.rules},
        {name: _switch(name, switch, house) for name, switch in data["switches"].items()},
    )


def read_data(name: str) -> Any:
    """A YAML file that comes with humorcity, read by the fastest loader there is."""
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return yaml.load((DATA / name).read_bytes(), loader)


def _rule(rule: str, entries: Entries, tables: Mapping[str, DiceTable], house: HouseRules) -> Rule:
    data, aid = entries[rule], entries[rule].get("aid")
    clauses = tuple(_clause(*_marked(it), house, it.get("under", "")) for it in data["clauses"])
    changed = any(clause.basis == "house-rule" for clause in clauses)
    return Rule(
        data["id"],
        filled(data["title"], house),
        "house-rule" if changed else data.get("basis", "printed"),
        clauses,
        tuple(data.get("switches", ())),
        tables.get(data["id"]),
        tuple(map(str, data.get("words", ()))),
        aid and _clause(_basis_of(aid["from"], rule, entries), aid["says"], house),
    )


def _marked(clause: Mapping[str, str]) -> tuple[Basis, str]:
    """A clause in the file is `basis: wording`, and may also have `under: heading`."""
    return next((basis, clause[basis]) for basis in BASES if basis in clause)


def _annotated(entries: Entries, row: Row) -> Row:
    """The engine's row, with what its rule says of it under `rows`."""
    notes = entries[row.outcome.rule].get("rows", {}).get(row.result, {})
    basis = _basis_of(notes.get("from", ()), row.outcome.rule, entries)
    return row._replace(ruled=basis != "printed", endings=tuple(notes.get("ends", {}).items()))


def _basis_of(quotes: Iterable[str | Mapping[str, str]], rule: str, entries: Entries) -> Basis:
    """Printed only if every clause quoted is. A quote from another rule is `{its id: words}`."""
    bases: list[Basis] = []
    for quote in quotes:
        ((source, words),) = ({rule: quote} if isinstance(quote, str) else quote).items()
        clauses = map(_marked, entries[source]["clauses"])
        if not (quoted := [basis for basis, text in clauses if words in text]):
            raise LookupError(f"No clause of {source} says '{words}'.")
        bases.append(quoted[0])
    return next((basis for basis in bases if basis != "printed"), "printed")


def _clause(basis: Basis, wording: str, house: HouseRules, heading: str = "") -> Clause:
    text = filled(wording, house)
    return (
        Clause(text, basis, heading)
        if text == filled(wording, USUAL)
        else Clause(text, "house-rule")
    )


def _switch(name: str, data: Mapping[str, Any], house: HouseRules) -> Switch:
    readings = tuple(Reading(value, text) for value, text in data["readings"].items())
    return Switch(name, filled(data["question"], house), readings)

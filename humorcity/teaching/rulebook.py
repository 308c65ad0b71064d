"""The rules in plain words, by chapter, with their switches and the engine's own dice tables."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache, partial
from typing import Any, Literal

import yaml

from humorcity.city.new_rules import NewRule
from humorcity.core.dice import DiceTable, Row
from humorcity.core.wording import worded
from humorcity.files.bundled import DATA
from humorcity.games import SPECS, AnyEdition, spec_of
from humorcity.games.names import GameName
from humorcity.teaching.city import new_rule_words
from humorcity.teaching.city.house_words import DICE_TABLES, Rows, as_played, worded_for
from humorcity.teaching.terms import Cause, Terms, Theirs, terms_of, usual_terms
from humorcity.teaching.wording import Wording

Basis = Literal["printed", "reviews", "ruling", "stand-in", "house-rule", "edition"]
BASES: dict[Basis, str] = {
    "printed": "printed",
    "reviews": "from reviews",
    "ruling": "our ruling",
    "stand-in": "stand-in",
    "house-rule": "house rule",
    "edition": "this edition",  # its own ruling, board or cards
}
THEIRS: tuple[Theirs, ...] = ("house-rule", "edition")
SwitchValue = str | int | bool
Entries = Mapping[str, Mapping[str, Any]]  # the rules as their file has them, by id
_JOYRIDE_IDS = ("race.", "taxi.", "trash.", "spikes.")


@dataclass(frozen=True, slots=True)
class Clause:
    text: str
    basis: Basis
    heading: str = ""  # what a printed clause stands under in the publisher's rules
    is_ruling: bool = False  # whoever's it is, and whatever house rule's number is in it
    see: str = ""  # the id of the new rule that it gives notice of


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
    in_play: bool = True  # if not, its one clause says why it never comes up
    new: NewRule | None = None  # if it is one of the edition's own

    @property
    def text(self) -> str:
        return " ".join(clause.text for clause in self.clauses)

    @property
    def theirs(self) -> Basis | None:
        """The mark of a clause that the edition has reworded, if it has reworded any."""
        bases = {clause.basis for clause in self.clauses if not clause.see}
        return next((basis for basis in THEIRS if basis in bases), None)


@dataclass(frozen=True, slots=True)
class Omission:
    """A clause of ours that is no longer true."""

    rule: str
    text: str  # as it usually reads
    why: str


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
    played: SwitchValue  # by the edition that this rulebook is of
    basis: Basis  # of the default
    any_number: str = "{0}."  # the words for one that isn't among them

    @property
    def field(self) -> str:
        """Its name in `Rulings`."""
        return self.name.replace("-", "_")

    def answer(self, value: SwitchValue) -> str:
        texts = (reading.text for reading in self.readings if reading.value == value)
        return next(texts, None) or worded(self.any_number, value)


@dataclass(frozen=True, slots=True, eq=False)
class Rulebook:
    game: GameName
    chapters: tuple[Chapter, ...]
    rules: Mapping[str, Rule]
    switches: Mapping[str, Switch]
    left_out: tuple[Omission, ...]


def rulebook(of: GameName | AnyEdition = "city") -> Rulebook:
    """Every page reads this, so it is checked by the tests and not as it loads.

    A game's name gives its usual rules. An edition's are stated as it plays them: what it rewords
    has one of the bases in `THEIRS`, and what it makes untrue is in `left_out`.

    >>> rulebook().rules["move.forty"].title
    'The 40 mph rule'
    """
    return _read_rulebook(_terms(of))


@lru_cache(maxsize=16)
def _terms(of: GameName | AnyEdition) -> Terms:
    return usual_terms(of) if isinstance(of, str) else terms_of(of)


def game_with(rule_id: str) -> GameName:
    """No id is in both games."""
    return "joyride" if rule_id.startswith(_JOYRIDE_IDS) else "city"


def is_new(rule_id: str) -> bool:
    """Whether only an edition can have a rule of this id."""
    return rule_id.startswith("house.") and rule_id not in rulebook().rules


def rule_called(rule_id: str, edition: AnyEdition | None = None) -> Rule:
    """From whichever game has it. It follows the edition, if that is of the same game."""
    game = game_with(rule_id)
    return rulebook(edition if edition and spec_of(edition).name == game else game).rules[rule_id]


@cache
def _rule_data(game: GameName) -> Any:
    return read_data(f"{SPECS[game].folder}rules.yaml")


def read_data(name: str) -> Any:
    """A YAML file that comes with humorcity, read by the fastest loader there is."""
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return yaml.load((DATA / name).read_bytes(), loader)


@lru_cache(maxsize=32)
def _read_rulebook(terms: Terms) -> Rulebook:
    data = _rule_data(terms.game)
    entries = {rule["id"]: rule for chapter in data["chapters"] for rule in chapter["rules"]}
    switches = {name: _switch(name, switch, terms) for name, switch in data["switches"].items()}
    wording = Wording(terms, _changed_rulings(switches.values()))
    rules, left_out = {}, []
    for rule_id in entries:
        rules[rule_id], omissions = _rule(rule_id, entries, wording)
        left_out += omissions
    for table in DICE_TABLES:
        if any(rule in rules and rules[rule].in_play for rule in table.rules):
            played = _table(table, entries, wording)
            rules |= {rule: replace(rules[rule], table=played) for rule in table.rules}
    for new in terms.new_rules:
        rules |= _with_notice_of(new, rules)
    chapters = tuple(
        Chapter(chapter["title"], tuple(rules[rule["id"]] for rule in chapter["rules"]))
        for chapter in data["chapters"]
    )
    if own := tuple(_new_rule(new.rule) for new in terms.new_rules):
        chapters += (Chapter(new_rule_words.CHAPTER, own),)
        rules |= {rule.id: rule for rule in own}
    return Rulebook(terms.game, chapters, rules, switches, tuple(left_out))


def _new_rule(new: NewRule) -> Rule:
    """Its author's words come first. They may be wrong, so the keys' own always follow."""
    said = filter(None, (new.text, new.sentence, " ".join(new_rule_words.fine_print(new))))
    return Rule(
        new.rule_id,
        new.title,
        "edition",
        tuple(Clause(text, "edition") for text in said),
        switches=(),
        table=new_rule_words.dice_table(new),
        words=new_rule_words.ALSO_CALLED[new.when],
        aid=Clause(f"{new.title}. {new_rule_words.in_brief(new)}", "edition"),
        new=new,
    )


def _with_notice_of(new: new_rule_words.Placed, rules: Mapping[str, Rule]) -> dict[str, Rule]:
    """The printed rules that it affects, each with a clause that says so."""
    notice = Clause(new_rule_words.notice(new.rule), "edition", see=new.rule.rule_id)
    # A square's table is spread over several rules.
    tables = [rules[rule].table for rule in new.affects if new.rule.when == "land"]
    ids = [*new.affects, *(rule for table in tables if table for rule in table.rules)]
    but = f" But see “{new.rule.title}”." * new.rule.instead
    return {
        rule.id: replace(
            rule,
            clauses=(*rule.clauses, notice),
            aid=rule.aid and replace(rule.aid, text=rule.aid.text + but),
        )
        for rule in map(rules.__getitem__, ids)
        if rule.in_play
    }


def _switch(name: str, data: Mapping[str, Any], terms: Terms) -> Switch:
    readings = tuple(Reading(value, text) for value, text in data["readings"].items())
    question = worded_for(data["question"], terms)
    played = getattr(terms.rulings, name.replace("-", "_"))
    return Switch(
        name,
        question,
        readings,
        played,
        data.get("basis", "ruling"),
        data.get("any-number", "{0}."),
    )


def _changed_rulings(switches: Iterable[Switch]) -> dict[str, Cause]:
    causes: dict[str, Cause] = {}
    for switch in switches:
        if (value := switch.played) != switch.readings[0].value:
            cause = Cause("edition", f"{switch.question} {switch.answer(value)}")
            causes |= {switch.name: cause, f"{switch.name}={str(value).lower()}": cause}
    return causes


def _rule(rule_id: str, entries: Entries, wording: Wording) -> tuple[Rule, list[Omission]]:
    data, aid = entries[rule_id], None
    said = [_clause(entry, wording) for entry in data["clauses"]]
    if isinstance(gone := said[0], Cause):
        said = [gone] * len(said)
        clauses = [Clause(f"This never comes up. {gone.why}", gone.basis)]
    else:
        clauses = [clause for clause in said if isinstance(clause, Clause)]
        if line := data.get("aid"):
            aid = _clause(
                {_basis_of(line["from"], rule_id, entries): line["says"], **line}, wording
            )
    title, _ = wording.variant(data.get("title-if", {})) or (data["title"], None)
    rule = Rule(
        rule_id,
        wording.filled(title),
        _basis_of_the_whole(data.get("basis", "printed"), clauses),
        tuple(clauses),
        tuple(data.get("switches", ())),
        None,
        tuple(map(str, data.get("words", ()))),
        aid if isinstance(aid, Clause) else None,
        in_play=not isinstance(gone, Cause),
    )
    usual = usual_terms(wording.terms.game)
    return rule, [
        Omission(rule_id, worded_for(marked[1], usual), cause.why)
        for entry, cause in zip(data["clauses"], said, strict=True)
        if isinstance(cause, Cause) and (marked := _marked(entry))
    ]


def _basis_of_the_whole(usual: Basis, clauses: Sequence[Clause]) -> Basis:
    """A ruling on a detail doesn't make a printed rule the edition's."""
    if any(clause.basis == "house-rule" for clause in clauses):
        return "house-rule"
    return "edition" if clauses[0].basis == "edition" else usual


def _marked(clause: Mapping[str, str]) -> tuple[Basis, str] | None:
    """A clause in the file is `basis: wording`. One that only some editions have is not."""
    return next(((basis, clause[basis]) for basis in BASES if basis in clause), None)


def _clause(entry: Mapping[str, Any], wording: Wording) -> Clause | Cause | None:
    """As the edition has it; or why it is left out; or None, if it is for other editions."""
    marked = _marked(entry)
    if chosen := wording.variant(entry.get("if", {})):
        variant, cause = chosen
        marked = (cause.basis, variant) if isinstance(variant, str) else _marked(variant)
    if marked is None:
        return None
    basis, words = marked
    is_ruling = "ruling" in entry or (basis == "edition" and wording.is_by_a_ruling(entry))
    if ruled_out := wording.ruled_out(words, entry.get("unless", "")):
        return ruled_out
    if basis != "house-rule":
        basis = wording.filled_by(words) or basis
    heading = entry.get("under", "") if basis == "printed" else ""
    return Clause(wording.filled(words), basis, heading, is_ruling)


def _table(table: DiceTable, entries: Entries, wording: Wording) -> DiceTable:
    def under(wording: Wording) -> tuple[str, Rows]:
        return as_played(table, wording.terms, partial(_annotated, entries, wording))

    usual = usual_terms(wording.terms.game)
    title, rows = under(wording)
    by_the_house = under(Wording(replace(usual, house=wording.terms.house), {}))
    changed_by: Theirs | None = None
    if by_the_house != under(Wording(usual, {})):
        changed_by = "house-rule"
    elif by_the_house != (title, rows):
        changed_by = "edition"
    return DiceTable(table.name, title, *rows, asks=table.question.asks, changed_by=changed_by)


def _annotated(entries: Entries, wording: Wording, row: Row) -> Row:
    """The engine's row, with what its rule says of it under `rows`."""
    notes = entries[row.outcome.rule].get("rows", {}).get(row.result, {})
    notes, _ = wording.variant(notes.get("if", {})) or (notes, None)
    basis = _basis_of(notes.get("from", ()), row.outcome.rule, entries)
    endings = tuple(notes.get("ends", {}).items())
    return row._replace(
        label=notes.get("says", row.label), ruled=basis != "printed", endings=endings
    )


def _basis_of(quotes: Iterable[str | Mapping[str, str]], rule: str, entries: Entries) -> Basis:
    """Printed only if every clause quoted is. A quote from another rule is `{its id: words}`."""
    bases: list[Basis] = []
    for quote in quotes:
        ((source, words),) = ({rule: quote} if isinstance(quote, str) else quote).items()
        clauses = filter(None, map(_marked, entries[source]["clauses"]))
        if not (quoted := [basis for basis, text in clauses if words in text]):
            raise LookupError(f"No clause of {source} says '{words}'.")
        bases.append(quoted[0])
    return next((basis for basis in bases if basis != "printed"), "printed")

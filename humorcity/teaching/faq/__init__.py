"""An edition's FAQ: scenarios with a question and an answer, which are its regression tests too."""

import json
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from humorcity.core.errors import InvalidInput
from humorcity.core.wording import listed
from humorcity.files.document import Document
from humorcity.files.expectations import Difference, differences
from humorcity.files.kinds import kind_of
from humorcity.games import AnyEdition
from humorcity.games.city import Scenario
from humorcity.games.edition import Edition, Enclosed

_WORDS = ("question", "answer")


class Key(NamedTuple):
    """Which entry of an edition."""

    name: str  # of its file
    number: int  # among the documents in that file, from 0

    def __str__(self) -> str:
        return f"{self.name}~{self.number + 1}" if self.number else self.name


@dataclass(frozen=True, slots=True, eq=False)
class Entry:
    """One that holds under its edition."""

    key: Key
    question: str
    answer: str
    scenario: Scenario
    rules: tuple[str, ...]  # that its events cite, in order


@dataclass(frozen=True, slots=True, eq=False)
class Fault:
    """An entry that readers are not shown, and why."""

    key: Key
    question: str  # blank if it has none
    answer: str
    place: str  # its file and line
    reasons: tuple[str, ...]
    scenario: Scenario | None  # None if the file itself is at fault

    @property
    def verdict(self) -> str:
        return "no longer holds" if self.scenario else "can't be read"

    @property
    def heading(self) -> str:
        entry = f'The FAQ entry "{self.question}"' if self.question else "This FAQ entry"
        return f"{self.place}: {entry} {self.verdict}."

    def __str__(self) -> str:
        return "\n  ".join((self.heading, *self.reasons))


def entries(edition: AnyEdition) -> list[Entry]:
    """Those that hold, in the order of their files. Only these are for readers."""
    return [it for it in played(edition) if isinstance(it, Entry)]


def faults(edition: AnyEdition) -> list[Fault]:
    """Those that can't be read, can't be played, or don't end as they expect."""
    return [it for it in played(edition) if isinstance(it, Fault)]


def played(edition: AnyEdition) -> list[Entry | Fault]:
    """Every entry, played by the edition's rules. Only Humor City's editions have a FAQ."""
    if not isinstance(edition, Edition):
        return []
    rules = edition.as_in_a_link()
    return [it for file in edition.faq for it in _played_file(file, _path_of(file), rules)]


def _path_of(file: Enclosed) -> str:
    return next((document.file for document in file.documents if document.file), file.name)


# Every redraw of the reference asks. Two files with one name and text are equal, hence `path`.
@lru_cache(maxsize=512)
def _played_file(file: Enclosed, path: str, edition: Edition) -> tuple[Entry | Fault, ...]:
    if not file.documents:
        reason = "It is empty. An entry needs a 'question', an 'answer' and 'players'."
        return (Fault(Key(file.name, 0), "", "", path, (reason,), None),)
    return tuple(
        _played_entry(Key(file.name, number), document, edition)
        for number, document in enumerate(file.documents)
        if kind_of(document) == "scenario"  # its board or deck may lie beside it
    )


def _played_entry(key: Key, document: Document, edition: Edition) -> Entry | Fault:
    question, answer = (_words_under(name, document) for name in _WORDS)
    line = document.lines.get(())
    place = (document.file or key.name) + (f", line {line}" if line else "")
    missing = [f"'{name}'" for name in _WORDS if not _words_under(name, document)]
    reasons = [f"It has no {listed(missing, 'or')}. Every FAQ entry needs both."] if missing else []
    scenario = None
    try:
        scenario = Scenario.read(document, None, edition)
        report = scenario.game().report()
        reasons += map(_in_words, differences(scenario.expect, report))
    except InvalidInput as invalid:
        reasons += (str(problem._replace(file=None)) for problem in invalid.problems)
    if reasons or scenario is None:
        return Fault(key, question, answer, place, tuple(reasons), None if missing else scenario)
    rules = tuple(dict.fromkeys(event["rule"] for event in report["events"]))
    return Entry(key, question, answer, scenario, rules)


def _words_under(key: str, document: Document) -> str:
    return words.strip() if isinstance(words := document.get(key), str) else ""


def _in_words(difference: Difference) -> str:
    where, expected, got = difference
    if where == "rules":
        return f"rules: expected {expected}, which no event cites"
    was, now = (json.dumps(value, ensure_ascii=False) for value in (expected, got))
    return f"{where}: expected {was}, got {now}"

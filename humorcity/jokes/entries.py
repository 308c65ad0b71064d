"""From what a file says of each joke to the jokes, or to every reason for refusing them."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from hashlib import sha256
from typing import Annotated, NamedTuple

from pydantic import AfterValidator

from humorcity.city.board import Board
from humorcity.core.errors import InvalidInput, Problem, suggest
from humorcity.files.city import boards
from humorcity.files.composer import keyword
from humorcity.files.document import Document
from humorcity.files.limits import MAX_JOKES, MAX_LISTED, MAX_PROBLEMS, MAX_WORDING
from humorcity.files.schema import Schema, also_as, at_most, validate
from humorcity.files.text import CONTROL, refusal, the_first_of
from humorcity.jokes.deck import PILES, Joke, JokeDeck, Pile

_OTHER_HEADINGS = {
    "id": "joke-id",
    "neighbourhood": "neighborhood colour deck pile zone area district neighbourhood-colour",
    "question": "joke setup set-up q riddle joke-question joke-text",
    "punch-line": "punchline answer a joke-answer correct-answer",
    "also": "also-accept also-accepted accept accepted accepted-answers other-answers "
    "other-accepted-answers alternatives alternative-answers alternate-answers",
    "children": "for-children child kids for-kids kid-friendly child-friendly",
    "retired": "",
}
KEYS = {other: key for key, others in _OTHER_HEADINGS.items() for other in (key, *others.split())}
_MOST_WARNINGS = 20
_ANYWHERE = ("any", "anywhere", "all")
_RESTYLED = re.compile(r"[\s.'\"\u2010-\u2026-]")  # what a word processor changes as one types


def _tidy(text: str) -> str:
    text = " ".join(unicodedata.normalize("NFC", text).replace("\u200b", "").split())
    if not text:
        raise ValueError("this is blank. Fill it in.")
    if CONTROL.search(text):
        raise ValueError("this has an invisible control character in it. Type it again.")
    if len(text) > MAX_WORDING:
        raise ValueError(f"this is over {MAX_WORDING} characters long. Shorten it.")
    return text


def _answers(value: object) -> object:
    if not isinstance(value, str):
        return value
    return [answer for answer in re.split(r"[|;\n]", value) if answer.strip()]


Text = Annotated[str, AfterValidator(_tidy)]


class JokeSchema(Schema):
    other_keys = KEYS

    id: Text | None = None
    neighbourhood: str | None = None
    question: Text
    punch_line: Text
    also: Annotated[
        tuple[Text, ...], at_most(MAX_LISTED, "answers"), also_as(_answers, list[str] | str)
    ] = ()
    children: bool = False
    retired: bool = False


class Entry(NamedTuple):
    label: str
    data: object
    line: int | None = None
    fault: str | None = None
    warnings: tuple[str, ...] = ()


def deck_of(
    entries: list[Entry], note: str | None, name: str, file: str | None, board: Board | None
) -> JokeDeck:
    if len(entries) > MAX_JOKES:
        raise refusal(f"This is over the limit of {MAX_JOKES:,} jokes. Split it up.", file)
    piles = dict(_pile_names(board))
    in_play: list[Joke] = []
    retired: list[Joke] = []
    problems: list[Problem] = []
    first_with: dict[str, str] = {}
    for entry in entries:
        try:
            joke, is_retired = _read_joke(entry, piles)
            if (first := first_with.setdefault(joke.id, entry.label)) != entry.label:
                what, fix = ("id", "Change") if joke.id != _id_for(joke) else ("joke", "Remove")
                earlier = first[0].lower() + first[1:]
                raise refusal(f"{earlier} has the same {what}. {fix} one of them.", None)
            (retired if is_retired else in_play).append(joke)
        except InvalidInput as invalid:
            reasons = (f"{entry.label}: {problem.reason}" for problem in invalid.problems)
            problems += [Problem(reason, file=file, line=entry.line) for reason in reasons]
        if len(problems) > MAX_PROBLEMS:
            break
    if problems:
        raise the_first_of(problems)
    if retired and not in_play:
        raise refusal("Every joke here is retired, so there is none to read.", file)
    if not in_play:
        raise refusal("There are no jokes here. Each needs a question and a punch line.", file)
    return JokeDeck(name, tuple(in_play), note, tuple(retired), _warnings(entries))


def _warnings(entries: list[Entry]) -> tuple[str, ...]:
    told = [f"{entry.label}: {warning}" for entry in entries for warning in entry.warnings]
    if len(told) > _MOST_WARNINGS + 1:
        told[_MOST_WARNINGS:] = [f"{len(told) - _MOST_WARNINGS:,} more cells look wrong."]
    return tuple(told)


def _read_joke(entry: Entry, piles: dict[str, Pile | None]) -> tuple[Joke, bool]:
    """The joke, and whether it is retired."""
    if entry.fault:
        raise refusal(entry.fault, None)
    given = validate(JokeSchema, Document(entry.data))
    if (place := _place(given.neighbourhood or _ANYWHERE[0])) not in piles:
        shown = " ".join(CONTROL.sub("", given.neighbourhood or "").split())[:60]
        raise refusal(f"'{shown}' isn't a neighbourhood. {suggest(place, piles)}", None)
    joke = Joke("", given.question, given.punch_line, given.also, piles[place], given.children)
    return replace(joke, id=given.id or _id_for(joke)), given.retired


def _id_for(joke: Joke) -> str:
    """From its words alone, so that it outlasts sorting, and saving in another format."""
    words = _RESTYLED.sub("", f"{joke.question}|{joke.punch_line}")
    return f"joke-{sha256(words.casefold().encode()).hexdigest()[:12]}"


def _place(name: str) -> str:
    return keyword(name).replace("-", " ").removeprefix("the ")


def _pile_names(board: Board | None) -> Iterator[tuple[str, Pile | None]]:
    yield from ((pile, pile) for pile in PILES)
    yield from ((word, None) for word in _ANYWHERE)
    for zone in boards.bundled("city").plan.zones + (board.plan.zones if board else ()):
        pile = next((pile for pile in PILES if pile == zone.colour), None)
        yield from ((_place(name), pile) for name in (zone.name, zone.title))

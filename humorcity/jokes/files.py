"""Joke decks as CSV or YAML, and the deck that comes with humorcity."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from difflib import get_close_matches
from functools import cache
from hashlib import sha256
from itertools import islice
from pathlib import PurePath
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator

from humorcity.city.board import Board
from humorcity.core.errors import InvalidInput, Problem, suggest
from humorcity.files.bundled import DATA
from humorcity.files.city import boards
from humorcity.files.document import Document, keyword, only_document
from humorcity.files.kinds import require_kind
from humorcity.files.limits import MAX_JOKES, MAX_LISTED, MAX_PROBLEMS, MAX_WORDING
from humorcity.files.schema import Format, Schema, also_as, any_of, at_most, validate
from humorcity.files.text import CONTROL, decode, refusal, the_first_of, unwrapped
from humorcity.jokes.deck import PILES, Joke, JokeDeck, Pile
from humorcity.jokes.sheet import Row, read_sheet

MAX_LENGTH = MAX_WORDING

_OTHER_HEADINGS = {
    "id": "joke-id",
    "neighbourhood": "neighborhood colour deck pile zone area district neighbourhood-colour",
    "question": "joke setup set-up q riddle joke-question joke-text",
    "punch-line": "punchline answer a joke-answer correct-answer",
    "also": "also-accept also-accepted accept accepted accepted-answers other-answers "
    "other-accepted-answers alternatives alternative-answers alternate-answers",
}
_KEYS = {other: key for key, others in _OTHER_HEADINGS.items() for other in (key, *others.split())}
_ANYWHERE = ("any", "anywhere", "all")
_RESTYLED = re.compile(r"[\s.'\"\u2010-\u2026-]")  # what a word processor changes as one types
_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def _tidy(text: str) -> str:
    text = " ".join(unicodedata.normalize("NFC", text).replace("\u200b", "").split())
    if not text:
        raise ValueError("this is blank. Fill it in.")
    if CONTROL.search(text):
        raise ValueError("this has an invisible control character in it. Type it again.")
    if len(text) > MAX_WORDING:
        raise ValueError(f"this is over {MAX_WORDING} characters long. Shorten it.")
    return text


def _answers(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    return [answer for answer in re.split(r"[|;\n]", value) if answer.strip()]


Text = Annotated[str, AfterValidator(_tidy)]


class JokeSchema(Schema):
    other_keys = _KEYS

    id: Text | None = None
    neighbourhood: str | None = None
    question: Text
    punch_line: Text
    also: Annotated[
        tuple[Text, ...], at_most(MAX_LISTED, "answers"), also_as(_answers, list[str] | str)
    ] = ()


class DeckSchema(Schema):
    format: Format = 1
    name: str | None = None
    note: str | None = None
    # Checked one by one, so that every bad one is named.
    jokes: tuple[Annotated[Any, any_of(JokeSchema)], ...] = ()


class _Entry(NamedTuple):
    label: str
    data: Any
    line: int | None = None
    fault: str | None = None


def read_jokes(raw: bytes, file: str | None = None, board: Board | None = None) -> JokeDeck:
    """Raises InvalidInput with every bad row. `board` adds its own neighbourhoods' titles."""
    if raw.startswith(_WORKBOOK_MARKS):
        raise refusal("This is a workbook. Use Save As in your spreadsheet, and choose CSV.", file)
    text, path = unwrapped(decode(raw, file)), PurePath(file or "")
    name, suffix = path.stem or "Your jokes", path.suffix.lower()
    if suffix not in (".yaml", ".yml", ".json"):
        if sheet := read_sheet(text, _column_for, {"question", "punch-line"}):
            entries = list(map(_row_entry, islice(sheet.rows, MAX_JOKES + 1)))
            unused = ", ".join(f"'{heading[:60]}'" for heading in sheet.unused)
            note = f"These columns aren't used: {unused}." if unused else None
            return JokeDeck(name, _jokes(entries, file, board), note)
        if not re.search(r"""\bjokes["']? *:|^ *- .*:|\A\s*\[""", text, re.I | re.M):
            reason = "No row has the headings Question and Punch line. Add them above the jokes."
            raise refusal(reason, file)
    deck, entries = _read_yaml(text, file)
    return JokeDeck(deck.name or name, _jokes(entries, file, board), deck.note)


@cache
def bundled_jokes() -> JokeDeck:
    return read_jokes((DATA / "jokes.yaml").read_bytes(), "jokes.yaml")


def _column_for(heading: str) -> str | None:
    """Takes "Other answers 2 (optional)" and "Qestion:" for what they mean."""
    heading = re.sub(r"\(.*\)", " ", heading[:MAX_WORDING])
    if re.search(r":\s*\S", heading):  # part of a line of YAML
        return None
    word = keyword(re.sub(r"[\W\d_]", " ", heading))
    close = get_close_matches(word, _KEYS, n=1, cutoff=0.85)
    return _KEYS[close[0]] if close else None


def _row_entry(row: Row) -> _Entry:
    data: dict[str, str] = {}
    fault = row.fault
    for key, cell in row.cells:
        if key == "also":
            data[key] = f"{data.get(key, '')}|{cell}"
        elif data.setdefault(key, cell) != cell:
            fault = f"two columns give its '{key}'. Rename or remove one of them."
    return _Entry(f"Row {row.number}", data, fault=fault)


def _read_yaml(text: str, file: str | None) -> tuple[DeckSchema, list[_Entry]]:
    document = only_document(text, file, "deck")
    if isinstance(document.data, list):
        deck, listed = DeckSchema(), document
    else:
        require_kind(document, "joke deck")
        deck = validate(DeckSchema, document)
        listed = document.part("jokes", deck.jokes)
    return deck, [
        _Entry(f"Joke {place + 1}", _as_mapping(data), listed.lines.get((place,)))
        for place, data in enumerate(listed.data)
    ]


def _as_mapping(data: Any) -> Any:
    return data if isinstance(data, dict) else {"question": data}


def _jokes(entries: list[_Entry], file: str | None, board: Board | None) -> tuple[Joke, ...]:
    if not entries:
        raise refusal("There are no jokes here. Each needs a question and a punch line.", file)
    if len(entries) > MAX_JOKES:
        raise refusal(f"This is over the limit of {MAX_JOKES:,} jokes. Split it up.", file)
    piles = dict(_pile_names(board))
    jokes: list[Joke] = []
    problems: list[Problem] = []
    first_with: dict[str, str] = {}
    for entry in entries:
        joke, reasons = _read_joke(entry, piles)
        if joke and first_with.setdefault(joke.id, entry.label) != entry.label:
            what, fix = ("id", "Change") if joke.id != _id_for(joke) else ("joke", "Remove")
            reasons = [f"{first_with[joke.id].lower()} has the same {what}. {fix} one of them."]
        problems += [Problem(f"{entry.label}: {r}", file=file, line=entry.line) for r in reasons]
        jokes += [joke] if joke else []
        if len(problems) > MAX_PROBLEMS:
            break
    if problems:
        raise the_first_of(problems)
    return tuple(jokes)


def _read_joke(entry: _Entry, piles: dict[str, Pile | None]) -> tuple[Joke | None, list[str]]:
    if entry.fault:
        return None, [entry.fault]
    try:
        given = validate(JokeSchema, Document(entry.data))
    except InvalidInput as invalid:
        return None, [problem.reason for problem in invalid.problems]
    if (place := _place(given.neighbourhood or _ANYWHERE[0])) not in piles:
        shown = " ".join(CONTROL.sub("", given.neighbourhood or "").split())[:60]
        return None, [f"'{shown}' isn't a neighbourhood. {suggest(place, piles)}"]
    joke = Joke("", given.question, given.punch_line, given.also, piles[place])
    return replace(joke, id=given.id or _id_for(joke)), []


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

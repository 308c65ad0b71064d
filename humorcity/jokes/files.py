"""Joke decks as spreadsheets, Markdown tables or YAML."""

import re
from dataclasses import replace
from itertools import chain, islice
from os import PathLike
from pathlib import Path, PurePath
from typing import Annotated

from humorcity.city.board import Board
from humorcity.core.errors import InvalidInput, Problem
from humorcity.files.document import only_document
from humorcity.files.kinds import require_kind
from humorcity.files.limits import MAX_JOKES
from humorcity.files.schema import FORMAT, Format, Schema, any_of, validate
from humorcity.files.text import decode, read_bytes, refusal, unwrapped
from humorcity.files.writing import to_yaml, without_blanks
from humorcity.jokes.bundled import bundled_jokes
from humorcity.jokes.deck import JokeDeck
from humorcity.jokes.delimited import decode_sheet, readings
from humorcity.jokes.entries import Entry, JokeSchema, deck_of
from humorcity.jokes.sheet import Sheet, read_sheet
from humorcity.jokes.workbook import WORKBOOK_MARKS, read_workbook

SHEET_SUFFIXES = (".csv", ".tsv", ".xlsx", ".md")

_EDITIONS_OWN_FILES = ("edition", "board", "cards")
_NO_HEADINGS = "No row has the headings Question and Punch line. Add them above the jokes."


class DeckSchema(Schema):
    format: Format = 1
    name: str | None = None
    note: str | None = None
    # Checked one by one, so that every bad one is named.
    jokes: tuple[Annotated[object, any_of(JokeSchema)], ...] = ()


def load_jokes(path: str | PathLike[str] | None = None) -> JokeDeck:
    """The deck in a CSV, tab-separated, .xlsx, Markdown or YAML file; with no path, our own.

    Each of its `jokes` has a `question` and a `punch_line`. Its `warnings` name the cells that a
    spreadsheet seems to have changed, and the encoding if it had to be guessed. Raises
    InvalidInput with every bad row.
    """
    return bundled_jokes() if path is None else read_jokes(read_bytes(Path(path)), str(Path(path)))


def read_jokes(raw: bytes, file: str | None = None, board: Board | None = None) -> JokeDeck:
    """Raises InvalidInput with every bad row. `board` adds its own neighbourhoods' titles."""
    return replace(_read(raw, file, board), file=(PurePath(file or "").name, raw))


def jokes_file(deck: JokeDeck) -> tuple[str, bytes]:
    """The name and bytes of a file that reads back as this deck."""
    if deck.file and deck.file[0] and PurePath(deck.file[0]).stem not in _EDITIONS_OWN_FILES:
        return deck.file
    rows = [
        without_blanks(
            {
                "id": joke.id,
                "neighbourhood": joke.pile,
                "question": joke.question,
                "punch-line": joke.punch_line,
                "also": list(joke.also),
                "children": joke.children,
                "retired": retired,
            }
        )
        for retired, jokes in ((False, deck.jokes), (True, deck.retired))
        for joke in jokes
    ]
    data = without_blanks({"format": FORMAT, "name": deck.name, "note": deck.note, "jokes": rows})
    return "jokes.yaml", to_yaml(data).encode()


def _read(raw: bytes, file: str | None, board: Board | None) -> JokeDeck:
    path = PurePath(file or "")
    name = path.stem or "Your jokes"
    if raw.startswith(WORKBOOK_MARKS):
        return deck_of(*_from_workbook(raw, file), name, file, board)
    if path.suffix.lower() not in (".yaml", ".yml", ".json"):
        text, guess = decode_sheet(raw, file)
        try:
            if sheet := _sheet_in(unwrapped(text), file):
                deck = deck_of(*_from_sheets([sheet], []), name, file, board)
                return replace(deck, warnings=(guess, *deck.warnings)) if guess else deck
        except InvalidInput as invalid:
            if guess:  # which may be the cause
                raise InvalidInput([*invalid.problems, Problem(guess, file=file)]) from None
            raise
    listed, entries = _read_yaml(decode(raw, file), file)
    return deck_of(entries, listed.note, listed.name or name, file, board)


def _sheet_in(text: str, file: str | None) -> Sheet | None:
    """None if the text looks like YAML instead."""
    for delimiter, records in readings(text):
        if sheet := read_sheet(records, delimiter=delimiter):
            return sheet
    if re.search(r"""\bjokes["']? *:|^ *- .*:|\A\s*\[""", text, re.I | re.M):
        return None
    raise refusal(_NO_HEADINGS, file)


def _from_workbook(raw: bytes, file: str | None) -> tuple[list[Entry], str | None]:
    tabs = {title: tab for title, tab in read_workbook(raw, file).items() if any(tab.rows)}
    sheets = {
        title: read_sheet(tab.rows, title=title if len(tabs) > 1 else None, hidden=tab.hidden)
        for title, tab in tabs.items()
    }
    if not (found := [sheet for sheet in sheets.values() if sheet]):
        raise refusal(_NO_HEADINGS, file)
    return _from_sheets(found, [title for title, sheet in sheets.items() if not sheet])


def _from_sheets(sheets: list[Sheet], passed_over: list[str]) -> tuple[list[Entry], str | None]:
    """Their rows, and a note of what wasn't read."""
    entries = chain.from_iterable(sheet.entries for sheet in sheets)
    unused = {"columns": [h for sheet in sheets for h in sheet.unused], "sheets": passed_over}
    notes = [f"These {what} aren't used: {_listed(its)}." for what, its in unused.items() if its]
    if hidden := sum(sheet.hidden for sheet in sheets):
        notes.append(f"Rows that are hidden or filtered out aren't used: {hidden:,}.")
    return list(islice(entries, MAX_JOKES + 1)), " ".join(notes) or None


def _listed(names: list[str]) -> str:
    return ", ".join(f"'{name[:60]}'" for name in dict.fromkeys(names))


def _read_yaml(text: str, file: str | None) -> tuple[DeckSchema, list[Entry]]:
    document = only_document(text, file, "deck")
    if isinstance(document.data, list):
        deck, listed = DeckSchema(), document
    else:
        require_kind(document, "joke deck")
        deck = validate(DeckSchema, document)
        listed = document.part("jokes", deck.jokes)
    return deck, [
        Entry(f"Joke {place + 1}", _as_mapping(data), listed.lines.get((place,)))
        for place, data in enumerate(listed.data)
    ]


def _as_mapping(data: object) -> object:
    return data if isinstance(data, dict) else {"question": data}

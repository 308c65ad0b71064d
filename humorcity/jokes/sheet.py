"""The rows under a sheet's headings, wherever those are and however they are spelt."""

import re
from collections.abc import Collection, Iterable, Iterator
from difflib import get_close_matches
from itertools import islice, zip_longest
from typing import NamedTuple

from humorcity.files.composer import keyword
from humorcity.files.limits import MAX_COLUMNS, MAX_WORDING
from humorcity.jokes.delimited import Record
from humorcity.jokes.entries import KEYS, Entry

_ROWS_ABOVE_HEADER = 30
_OVERFLOWS = "it has more cells than headings. Put quotation marks round text with a comma."
_BROKEN_QUOTES = (
    "a quotation mark opens a cell but doesn't close it. "
    "Put the whole cell in quotation marks, and double any inside it."
)

_MARKS = ("children", "retired")
_YES = frozenset({"yes", "y", "true", "1", "x", "✓", "✔", "✅"})
_NO = frozenset({"no", "n", "false", "0", "-"})

_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec)"
_DATE_OR_TIME = (
    rf"\d\d?(-|\. ){_MONTH}(-\d\d(\d\d)?)?|{_MONTH}-\d\d"
    r"|(\d\d?[/.-]\d\d?[/.-]\d\d(\d\d)?|\d{4}[/-]\d\d?[/-]\d\d?)( [\d:]+( [ap]m)?)?"
    r"|\d+:\d\d:\d\d( [ap]m)?"
)
# What spreadsheets make of 1/2, of -ish and of a long number. The typed text is gone for good.
_CONVERSIONS = {
    "a date or time": re.compile(_DATE_OR_TIME, re.IGNORECASE),
    "an error": re.compile(r"#[¿¡]?[^\W\d_a-z]{3,}(/0)?[!?]|#N/A|#{4,}|Err:\d{3}"),
    "a rounded number": re.compile(r"\d([.,]\d+)?E[+-]\d\d"),
}


class Sheet(NamedTuple):
    entries: Iterator[Entry]
    unused: list[str]  # the headings of other columns
    hidden: int  # how many rows were left out for being hidden


def read_sheet(
    records: Iterable[Record],
    *,
    delimiter: str | None = None,
    title: str | None = None,
    hidden: Collection[int] = (),
) -> Sheet | None:
    """None if no row near the top heads both a question and a punch line.

    `hidden` has the numbers of rows to leave out. The headings count even if they are hidden.
    """
    rows = (
        (number, cells and [cell.strip() for cell in cells])
        for number, cells in enumerate(records, 1)
    )
    for top, cells in islice(rows, _ROWS_ABOVE_HEADER + 1):
        header = (cells or [])[:MAX_COLUMNS]
        columns = [column_for(cell) if cell else None for cell in header]
        if {"question", "punch-line"} <= set(columns):
            unused = [cell for cell, key in zip(header, columns, strict=True) if cell and not key]
            visible = (row for row in rows if row[0] not in hidden)
            entries = _entries(visible, header, columns, delimiter, title)
            return Sheet(entries, unused, sum(number > top for number in hidden))
    return None


def column_for(heading: str) -> str | None:
    """Takes "Other answers 2 (optional)" and "Qestion:" for what they mean."""
    heading = re.sub(r"\(.*\)", " ", heading[:MAX_WORDING])
    if re.search(r":\s*\S", heading):  # part of a line of YAML
        return None
    word = keyword(re.sub(r"[\W\d_]", " ", heading))
    close = get_close_matches(word, KEYS, n=1, cutoff=0.85)
    return KEYS[close[0]] if close else None


def _entries(
    rows: Iterator[tuple[int, Record]],
    header: list[str],
    columns: list[str | None],
    delimiter: str | None,
    title: str | None,
) -> Iterator[Entry]:
    width = max(place for place, heading in enumerate(header, 1) if heading)
    for number, cells in rows:
        label = f"Row {number} of '{title}'" if title else f"Row {number}"
        if cells is None:
            yield Entry(label, {}, fault=_BROKEN_QUOTES)
        elif not any(cells if delimiter else cells[:width]) or cells[:width] == header[:width]:
            continue
        elif delimiter and any(cells[width:]):
            yield Entry(label, {}, fault=_OVERFLOWS)
        else:
            known = [(key, cell) for key, cell in zip_longest(columns, cells) if key and cell]
            doubts = (_doubt(key, cell, delimiter, width) for key, cell in known)
            yield _entry(label, known)._replace(warnings=tuple(filter(None, doubts)))


def _entry(label: str, cells: list[tuple[str, str]]) -> Entry:
    data: dict[str, str | bool] = {}
    for key, cell in cells:
        if key == "also":
            data[key] = f"{data.get(key, '')}|{cell}"
        elif key in _MARKS:
            data[key] = data.get(key) or cell.casefold() in _YES
        elif data.setdefault(key, cell) != cell:
            fault = f"two columns give its '{key}'. Rename or remove one of them."
            return Entry(label, data, fault=fault)
    return Entry(label, data)


def _doubt(key: str, cell: str, delimiter: str | None, width: int) -> str | None:
    """Why this cell may not hold what its writer meant."""
    if key in _MARKS:
        understood = cell.casefold() in _YES | _NO
        return None if understood else f"{cell[:60]!r} under '{key}' is taken as no. Use yes or no."
    if delimiter and _holds_rows(cell, delimiter, width):
        return "one cell seems to hold the rows below it. Look for a stray quotation mark."
    for kind, pattern in _CONVERSIONS.items():
        if pattern.fullmatch(cell):
            return (
                f"the spreadsheet may have turned what was typed into {kind}, '{cell[:60]}'. "
                "If so, format the cell as text and type it again."
            )
    return None


def _holds_rows(cell: str, delimiter: str, width: int) -> bool:
    _, *later = cell.split("\n")
    whole_rows = cell.count(delimiter) == len(later) * (width - 1)
    return bool(later) and whole_rows and all(delimiter in line for line in later)

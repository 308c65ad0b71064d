"""The rows of a CSV file, however a spreadsheet saved it."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Set
from itertools import islice, zip_longest
from typing import NamedTuple

from humorcity.files.limits import MAX_COLUMNS
from humorcity.files.text import unwrapped

_DELIMITERS = ",;\t|"
_ROWS_ABOVE_HEADER = 30
_OVERFLOWS = "it has more cells than headings. Put quotation marks round text with a comma."
_BROKEN_QUOTES = (
    "a quotation mark opens a cell but doesn't close it. "
    "Put the whole cell in quotation marks, and double any inside it."
)


class Row(NamedTuple):
    number: int  # as the spreadsheet shows it
    cells: list[tuple[str, str]]  # each filled cell of a known column, after the column's name
    fault: str | None


class Sheet(NamedTuple):
    rows: Iterator[Row]
    unused: list[str]  # the headings of other columns


def read_sheet(
    text: str, column_for: Callable[[str], str | None], needed: Set[str]
) -> Sheet | None:
    """The rows under the first one that heads every needed column. None if no row does."""
    text = unwrapped(text)
    delimiters = _DELIMITERS
    if stated := re.match(r'\s*"?sep=([^"\r\n])"?[,;\t ]*(\r\n?|\n)', text, re.IGNORECASE):
        text, delimiters = text[stated.end() :], stated[1] + delimiters
    for delimiter in delimiters:
        top = islice(_records(text, delimiter), _ROWS_ABOVE_HEADER + 1)
        for number, cells in enumerate(top, 1):
            header = (cells or [])[:MAX_COLUMNS]
            columns = [column_for(cell) if cell else None for cell in header]
            if needed <= set(columns):
                unused = [cell for cell, name in zip(header, columns, strict=True) if not name]
                rows = _rows_under(number, header, columns, _records(text, delimiter))
                return Sheet(rows, list(filter(None, unused)))
    return None


def _records(text: str, delimiter: str) -> Iterator[list[str] | None]:
    """None stands for a row whose quotation marks are broken."""
    # A space after a closing quotation mark is harmless, but the strict reader refuses it.
    text = re.sub(rf'" +(?={re.escape(delimiter)}|\r|\n|$)', '"', text)
    lines = io.StringIO(text, newline=None)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    while True:
        try:
            yield [cell.strip() for cell in next(reader)]
        except StopIteration:
            return
        except csv.Error:
            yield None


def _rows_under(
    header_row: int,
    header: list[str],
    columns: list[str | None],
    records: Iterator[list[str] | None],
) -> Iterator[Row]:
    width = max(place for place, heading in enumerate(header, 1) if heading)
    for number, cells in islice(enumerate(records, 1), header_row, None):
        if cells is None:
            yield Row(number, [], _BROKEN_QUOTES)
        elif any(cells) and cells[:width] != header[:width]:
            known = [(name, cell) for name, cell in zip_longest(columns, cells) if name and cell]
            yield Row(number, known, _OVERFLOWS if any(cells[width:]) else None)

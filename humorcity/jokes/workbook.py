"""The cells of an .xlsx workbook, as text."""

import warnings
from collections.abc import Iterator
from datetime import datetime, time
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from humorcity.core.errors import InvalidInput
from humorcity.files.limits import MAX_COLUMNS
from humorcity.files.text import check_size, refusal

MAX_UNPACKED_BYTES = 10_000_000
MAX_SHEETS = 100
MAX_ROWS = 100_000  # in all its sheets, blank ones included

# A zip, and the container of .xls files and of workbooks with a password.
WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_UNREADABLE = (
    "This isn't an .xlsx workbook, or it is damaged or has a password. "
    "Use Save As in your spreadsheet, and choose CSV or .xlsx."
)


def read_workbook(raw: bytes, file: str | None) -> dict[str, list[list[str]]]:
    """The rows of each sheet that isn't hidden, under its title."""
    check_size(len(raw), file)
    try:
        # Its warnings are of styles and drop-down lists, which don't matter here.
        with warnings.catch_warnings(action="ignore"):
            return _sheets(raw, file)
    except (InvalidInput, ImportError):
        raise
    except Exception:  # openpyxl lets through whatever its zip and XML readers raise
        raise refusal(_UNREADABLE, file) from None


def _sheets(raw: bytes, file: str | None) -> dict[str, list[list[str]]]:
    from openpyxl import load_workbook

    def limit(count: int, most: int, things: str) -> None:
        if count > most:
            reason = f"This workbook is over the limit of {most:,} {things}."
            raise refusal(f"{reason} Copy the jokes to a new one.", file)

    # zipfile never gives more of a part than the size that is declared for it.
    with ZipFile(BytesIO(raw)) as archive:
        unpacked = sum(part.file_size for part in archive.infolist())
    limit(unpacked, MAX_UNPACKED_BYTES, "bytes when unpacked")
    book = load_workbook(BytesIO(raw), read_only=True, data_only=True, keep_links=False)
    limit(len(book.worksheets), MAX_SHEETS, "sheets")
    sheets: dict[str, list[list[str]]] = {}
    count = characters = 0
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            rows = sheets[sheet.title] = []
            sheet.reset_dimensions()  # some programs state them wrongly
            for cells in sheet.iter_rows(max_col=MAX_COLUMNS):
                limit(count := count + 1, MAX_ROWS, "rows")
                rows.append(list(_filled(cells)))
                # Any number of cells can share one long text.
                characters += sum(map(len, rows[-1]))
                limit(characters, MAX_UNPACKED_BYTES, "characters")
    return sheets


def _filled(cells: tuple[Any, ...]) -> Iterator[str]:
    """As far as the last that holds anything."""
    places = [place for place, cell in enumerate(cells, 1) if cell.value is not None]
    return map(_shown, cells[: max(places, default=0)])


def _shown(cell: Any) -> str:
    from openpyxl.utils.escape import unescape

    match value := cell.value:
        case None:
            return ""
        case bool():
            return str(value).upper()
        case int() | float() if "%" in cell.number_format:
            return f"{value * 100:.15g}%"
        case int() | float():
            return f"{_currency(cell.number_format)}{value:.15G}"
        case datetime() if value.time() == time():
            return str(value.date())
    return str(unescape(str(value)))


def _currency(number_format: str) -> str:
    """A typed $5 is kept as the number 5 and a format. In a format, `[$` only opens a locale."""
    return next((sign for sign in "$£€¥" if sign in number_format.replace("[$", "")), "")

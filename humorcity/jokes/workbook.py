"""The cells of an .xlsx workbook, as the spreadsheet shows them."""

import warnings
from datetime import timedelta
from io import BytesIO
from typing import IO, TYPE_CHECKING, NamedTuple
from zipfile import ZipFile

from humorcity.core.errors import InvalidInput
from humorcity.files.limits import MAX_COLUMNS
from humorcity.files.text import check_size, refusal
from humorcity.jokes.sheet import column_for

if TYPE_CHECKING:
    from openpyxl.cell.read_only import ReadOnlyCell

MAX_UNPACKED_BYTES = 10_000_000
MAX_SHEETS = 100
MAX_ROWS = 100_000  # in all its sheets, blank ones included

# A zip, and the container of .xls files and of workbooks with a password.
WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_UNREADABLE = (
    "This isn't an .xlsx workbook, or it is damaged or has a password. "
    "Use Save As in your spreadsheet, and choose CSV or .xlsx."
)
_LONGEST_FORMAT = 255  # Excel's own limit
_UNSHOWABLE = "########"  # as Excel shows it. The sheet's reader warns of such a cell.
# openpyxl's names for the date formats that each computer shows in its own country's order.
_LOCAL_DATES = {"mm-dd-yy": "yyyy-mm-dd", "m/d/yy h:mm": "yyyy-mm-dd h:mm"}


class Tab(NamedTuple):
    """One sheet of a workbook."""

    rows: list[list[str]]
    hidden: set[int]  # the numbers of those that hold something but aren't shown


def read_workbook(raw: bytes, file: str | None) -> dict[str, Tab]:
    """Each sheet that isn't hidden, under its title."""
    check_size(len(raw), file)
    try:
        # Its warnings are of styles and drop-down lists, which don't matter here.
        with warnings.catch_warnings(action="ignore"):
            return _sheets(raw, file)
    except (InvalidInput, ImportError):
        raise
    except Exception:  # openpyxl lets through whatever its zip and XML readers raise
        raise refusal(_UNREADABLE, file) from None


def _sheets(raw: bytes, file: str | None) -> dict[str, Tab]:
    from openpyxl import load_workbook

    # zipfile never gives more of a part than the size that is declared for it.
    with ZipFile(BytesIO(raw)) as archive:
        unpacked = sum(part.file_size for part in archive.infolist())
    _limit(unpacked, MAX_UNPACKED_BYTES, "bytes when unpacked", file)
    # Unless read-only, openpyxl makes an object for every cell of a merged range, however large.
    book = load_workbook(BytesIO(raw), read_only=True, data_only=True, keep_links=False)
    _limit(len(book.worksheets), MAX_SHEETS, "sheets", file)
    tabs: dict[str, Tab] = {}
    count = characters = 0
    for sheet in book.worksheets:
        if sheet.sheet_state != "visible":
            continue
        rows: list[list[str]] = []
        sheet.reset_dimensions()  # some programs state them wrongly
        for cells in sheet.iter_rows(max_col=MAX_COLUMNS):
            _limit(count := count + 1, MAX_ROWS, "rows", file)
            used = [place for place, cell in enumerate(cells, 1) if cell.value is not None]
            rows.append([_shown(cell) for cell in cells[: max(used, default=0)]])
            # Any number of cells can share one long text.
            characters += sum(map(len, rows[-1]))
            _limit(characters, MAX_UNPACKED_BYTES, "characters", file)
        with sheet._get_source() as xml:
            hidden, merged = _hidden_and_merged(xml)
        for cell_range in merged:
            characters += _fill_merged(rows, cell_range)
            _limit(characters, MAX_UNPACKED_BYTES, "characters", file)
        filled = {number for number, row in enumerate(rows, 1) if row}
        tabs[sheet.title] = Tab(rows, hidden & filled)
    return tabs


def _limit(count: int, most: int, things: str, file: str | None) -> None:
    if count > most:
        reason = f"This workbook is over the limit of {most:,} {things}."
        raise refusal(f"{reason} Copy the jokes to a new one.", file)


def _hidden_and_merged(xml: IO[bytes]) -> tuple[set[int], list[str]]:
    """Hidden rows' numbers, and merged ranges like "A2:A4". Read-only, openpyxl gives neither."""
    from defusedxml.ElementTree import iterparse

    hidden, merged, number = set(), [], 0
    for _, element in iterparse(xml):
        if element.tag.endswith("}row"):
            number = int(element.get("r", number + 1))
            if element.get("hidden") in ("1", "true") or element.get("ht") == "0":
                hidden.add(number)
        elif element.tag.endswith("}mergeCell"):
            merged.append(element.get("ref"))
        element.clear()
    return hidden, merged


def _fill_merged(rows: list[list[str]], cell_range: str) -> int:
    """Repeats a merged cell down the rows that it covers. Returns about how much text that adds.

    A row with nothing of its own stays blank, so a joke two rows tall is one joke. Only a heading
    of other answers is repeated across: a banner would otherwise become a joke.
    """
    from openpyxl.utils import range_boundaries

    left, top, right, bottom = range_boundaries(cell_range)
    covered = rows[top - 1 : bottom]
    text = "".join(covered[0][left - 1 : left]) if covered else ""
    if not text:
        return 0
    across = (
        min(right, MAX_COLUMNS) - left + 1 if right > left and column_for(text) == "also" else 1
    )
    for row in filter(None, covered):
        row.extend([""] * (left - 1 - len(row)))
        row[left - 1 : left - 1 + across] = [text] * across
    return len(covered) * across * len(text)


def _shown(cell: "ReadOnlyCell") -> str:
    from openpyxl.utils.escape import unescape
    from xlfmt import format_value

    value = cell.value
    if value is None or isinstance(value, str):
        return str(unescape(value or ""))
    if len(number_format := cell.number_format) > _LONGEST_FORMAT:
        return _UNSHOWABLE
    if isinstance(value, timedelta):
        value /= timedelta(days=1)
    try:
        return str(format_value(value, _LOCAL_DATES.get(number_format, number_format)))
    except (ArithmeticError, ValueError):
        return _UNSHOWABLE

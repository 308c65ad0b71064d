"""The cells of a table kept as text: CSV, tab-separated or Markdown."""

import csv
import io
import re
from collections.abc import Iterator

from humorcity.files.limits import MAX_BYTES
from humorcity.files.text import NOT_TEXT, check_size, refusal

Record = list[str] | None  # None stands for a row whose quotation marks are broken

_DELIMITERS = ",;\t|"
_STATED_DELIMITER = re.compile(r'\s*"?sep=([^"\n])"?[,;\t ]*\n', re.IGNORECASE)
_MARKDOWN_RULE = re.compile(r"^(?=.*\|)(?=.*-)[ \t|:-]+$", re.MULTILINE)
# A quotation mark at the start of a tab-separated cell, and the cell if the mark does enclose it.
_OPENING_QUOTE = re.compile(r'(?<![^\t\n]) *"(?:((?:[^"]|"")*+)" *(?![^\t\n]))?')
_UNICODE = ("utf-8", "utf-16", "utf-32")
_NOT_ASCII_WORD = re.compile(r"[\w'’]{0,20}[^\x00-\x7f][^\s,;|\"?!.]{0,20}")


def decode_sheet(raw: bytes, file: str | None) -> tuple[str, str | None]:
    """The sheet's text and, if its encoding had to be guessed, a warning that shows the guess."""
    import chardet

    check_size(len(raw), file)
    encoding = chardet.detect(raw, max_bytes=MAX_BYTES, prefer_superset=True)["encoding"]
    try:
        text = raw.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        raise refusal(NOT_TEXT, file) from None
    if not encoding or "\0" in text:
        raise refusal(NOT_TEXT, file)
    if encoding.lower().startswith(_UNICODE) or not (word := _NOT_ASCII_WORD.search(text)):
        return text, None
    return text, (
        f"This isn't Unicode, so it was read as {encoding}, which gives {word[0]!r}. "
        "If that is wrong, save it as CSV UTF-8."
    )


def readings(text: str) -> Iterator[tuple[str, Iterator[Record]]]:
    """Each delimiter that the text might have, with the rows that it would give."""
    text, delimiters = re.sub(r"\r\n?", "\n", text), _DELIMITERS
    if stated := _STATED_DELIMITER.match(text):
        text, delimiters = text[stated.end() :], stated[1] + delimiters
    for delimiter in delimiters:
        if delimiter == "|" and _MARKDOWN_RULE.search(text):
            yield delimiter, map(_markdown_cells, text.split("\n"))
        elif delimiter == "\t" and _quotes_are_text(text):
            yield delimiter, (line.split("\t") for line in text.split("\n"))
        else:
            yield delimiter, _quoted_records(text, delimiter)


def _markdown_cells(line: str) -> Record:
    if "|" not in line or _MARKDOWN_RULE.match(line):
        return []
    cells = re.split(r"(?<!\\)\|", line.strip().removeprefix("|"))
    return [cell.replace("\\|", "|") for cell in cells]


def _quotes_are_text(text: str) -> bool:
    """Excel encloses awkward cells in quotation marks. Google Sheets writes each cell as it is."""
    cells = (found[1] for found in _OPENING_QUOTE.finditer(text))
    return any(cell is None or ("\t" in cell and "\n" in cell) for cell in cells)


def _quoted_records(text: str, delimiter: str) -> Iterator[Record]:
    # A space after a closing quotation mark is harmless, but the strict reader refuses it.
    text = re.sub(rf'" +(?={re.escape(delimiter)}|\n|$)', '"', text)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    while True:
        try:
            yield next(reader)
        except StopIteration:
            return
        except csv.Error:
            yield None

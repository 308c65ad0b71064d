"""From bytes to text, however the file was saved."""

import os
import re
from collections.abc import Iterable
from itertools import islice
from pathlib import Path

from humorcity.core.errors import InvalidInput, Problem
from humorcity.files.bundled import DATA
from humorcity.files.limits import MAX_BYTES, MAX_PROBLEMS

CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
CONTROL_REASON = "There is an invisible control character. Delete it."

# Few files are in these, and chardet takes short Western ones for them.
_RARE_ENCODINGS = (
    "cp1257",
    "mac-cyrillic",
    "mac-greek",
    "mac-iceland",
    "mac-latin2",
    "mac-turkish",
)
# Scenarios and boards have too few accents to tell Irène in one code page from Irčne in another.
_DOCUMENT_ENCODINGS = (
    "ascii",
    "cp1252",
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
)
_CAPITALS = re.compile(rb"(?<![\x80-\xff])[A-Z]+")  # never the second byte of a character
_NOT_TEXT = "This isn't a text file, or it has control characters. Save it as plain text in UTF-8."


def refusal(reason: str, file: str | None, line: int | None = None) -> InvalidInput:
    return InvalidInput([Problem(reason, file=file, line=line)])


def the_first_of(problems: Iterable[Problem]) -> InvalidInput:
    """A refusal that stops listing reasons, and working them out, once there are too many."""
    told = list(islice(problems, MAX_PROBLEMS + 1))
    if len(told) > MAX_PROBLEMS:
        told[-1] = Problem("There are more faults. Mend these first.", file=told[-1].file)
    return InvalidInput(told)


def read_text(path: Path) -> str:
    raw = read_bytes(path)
    # Our own files are UTF-8, so a page that reads no others needn't wait for chardet.
    return raw.decode() if path.is_relative_to(DATA) else decode(raw, str(path))


def read_bytes(path: Path) -> bytes:
    """Of a file that is too big, just enough to show it."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise refusal("There is no such file. Check the name and folder.", str(path)) from None
    except OSError as error:
        raise refusal(f"This can't be read as a file: {error.strerror}.", str(path)) from None


def data_files(folder: Path) -> list[Path]:
    """The YAML and JSON files anywhere under a folder, but for hidden ones."""
    found: list[Path] = []
    for parent, folders, names in os.walk(folder, onerror=_refuse_folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        found += [Path(parent, name) for name in names if not name.startswith(".")]
    return sorted(file for file in found if file.suffix.lower() in (".yaml", ".yml", ".json"))


def _refuse_folder(error: OSError) -> None:
    raise refusal(f"This folder can't be read: {error.strerror}.", error.filename) from None


def unwrapped(text: str) -> str:
    """Without what pasting and old editors put round it. Every line keeps its number."""
    text = text.replace("\ufeff", "").rstrip("\x1a")
    if text.lstrip().startswith(("```", "~~~")):
        return re.sub(r"(?m)^ *(```+|~~~+) ?\w*", "", text)
    return text


def check_size(size: int, file: str | None) -> None:
    if size > MAX_BYTES:
        raise refusal(f"This is over the limit of {MAX_BYTES:,} bytes. Split it up.", file)


def decode(raw: bytes, file: str | None, among: Iterable[str] | None = _DOCUMENT_ENCODINGS) -> str:
    import chardet

    check_size(len(raw), file)
    encoding = chardet.detect(
        # In a short file, a heading's capitals and the line ends would outweigh the few accents.
        _CAPITALS.sub(lambda found: found[0].lower(), raw).replace(b"\r", b"\n"),
        encoding_era=chardet.EncodingEra.MODERN_WEB | chardet.EncodingEra.LEGACY_MAC,
        include_encodings=among,
        exclude_encodings=_RARE_ENCODINGS,
        max_bytes=MAX_BYTES,
        prefer_superset=True,
    )["encoding"]
    try:
        if encoding and "\0" not in (text := raw.decode(encoding)):
            return text
    except UnicodeError:
        pass
    raise refusal(_NOT_TEXT, file)

"""Reads files as text, and words the refusal of one that can't be read."""

import json
import os
import re
import zipfile
from collections.abc import Iterable
from itertools import islice
from pathlib import Path

from humorcity.core.errors import InvalidInput, Problem
from humorcity.files.limits import MAX_BYTES, MAX_PROBLEMS

DATA_SUFFIXES = (".yaml", ".yml", ".json")
CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
CONTROL_REASON = "There is an invisible control character. Delete it."

NOT_TEXT = "This isn't a text file, or it has control characters. Save it as plain text in UTF-8."
_NOT_UNICODE = "This line has a character in an old encoding, or a damaged one. Save as UTF-8."


def refusal(reason: str, file: str | None, line: int | None = None) -> InvalidInput:
    return InvalidInput([Problem(reason, file=file, line=line)])


def the_first_of(problems: Iterable[Problem]) -> InvalidInput:
    """A refusal that stops listing reasons, and working them out, once there are too many."""
    told = list(islice(problems, MAX_PROBLEMS + 1))
    if len(told) > MAX_PROBLEMS:
        told[-1] = Problem("There are more faults. Mend these first.", file=told[-1].file)
    return InvalidInput(told)


def read_text(path: Path | zipfile.Path) -> str:
    return decode(read_bytes(path), str(path))


def read_bytes(path: Path | zipfile.Path, most: int = MAX_BYTES) -> bytes:
    """Of a file that is too big, just enough to show it."""
    try:
        with path.open("rb") as file:
            return file.read(most + 1)
    except FileNotFoundError:
        raise refusal("There is no such file. Check the name and folder.", str(path)) from None
    except OSError as error:
        raise refusal(
            f"This can't be read as a file: {error.strerror or 'it is a folder'}.", str(path)
        ) from None


def data_files(folder: Path) -> list[Path]:
    """The YAML and JSON files anywhere under a folder, but for hidden ones."""
    found: list[Path] = []
    for parent, folders, names in os.walk(folder, onerror=_refuse_folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        found += [Path(parent, name) for name in names if not name.startswith(".")]
    return sorted(file for file in found if file.suffix.lower() in DATA_SUFFIXES)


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


def decode(raw: bytes, file: str | None) -> str:
    """The text of a YAML or JSON file, which their specifications say is UTF-8, -16 or -32."""
    check_size(len(raw), file)
    try:
        text = raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError as error:
        if b"\0" in raw:
            raise refusal(NOT_TEXT, file) from None
        line = len(error.object[: error.start + 1].splitlines())
        raise refusal(_NOT_UNICODE, file, line) from None
    if "\0" in text:
        raise refusal(NOT_TEXT, file)
    return text

"""From bytes to text, however the file was saved."""

import codecs
from pathlib import Path

from humorcity.core.errors import InvalidInput, Problem

MAX_BYTES = 2_000_000

# UTF-32 comes first, as its little-endian mark begins like that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def refusal(reason: str, file: str | None, line: int | None = None) -> InvalidInput:
    return InvalidInput([Problem(reason, file=file, line=line)])


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return decode(file.read(MAX_BYTES + 1), str(path))
    except FileNotFoundError:
        raise refusal("There is no such file. Check the name and folder.", str(path)) from None
    except OSError as error:
        raise refusal(f"This can't be read as a file: {error.strerror}.", str(path)) from None


def data_files(folder: Path) -> list[Path]:
    """The YAML and JSON files anywhere under a folder, but for hidden ones."""
    return sorted(
        file
        for file in folder.rglob("*")
        if file.suffix.lower() in (".yaml", ".yml", ".json") and file.is_file()
        if not any(part.startswith(".") for part in file.relative_to(folder).parts)
    )


def check_size(size: int, file: str | None) -> None:
    if size > MAX_BYTES:
        raise refusal(f"This is over the limit of {MAX_BYTES:,} bytes. Split it up.", file)


def decode(raw: bytes, file: str | None) -> str:
    check_size(len(raw), file)
    for encoding in _likely_encodings(raw):
        try:
            text = raw.decode(encoding)
        except UnicodeError:
            continue
        if "\0" not in text:
            return text
    raise refusal("This isn't a text file. Save it as plain text in UTF-8.", file)


def _likely_encodings(raw: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if raw.startswith(mark):
            return (encoding,)
    if b"\0" in raw[:2]:
        return ("utf-16-be" if raw.startswith(b"\0") else "utf-16-le",)
    return ("utf-8-sig", "cp1252")

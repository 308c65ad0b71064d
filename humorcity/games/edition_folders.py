"""Telling editions from the other files in a folder."""

from collections.abc import Iterable
from pathlib import Path

from humorcity.core.errors import InvalidInput
from humorcity.files.document import parse
from humorcity.files.kinds import kind_of
from humorcity.files.text import DATA_SUFFIXES, data_files, read_text
from humorcity.games.edition import Edition


def is_edition(path: Path) -> bool:
    """Whether a path that might hold anything is an edition's folder, zip or file."""
    if path.is_dir():
        return any(map(is_edition, filter(_has_an_editions_name, path.iterdir())))
    if path.suffix.lower() not in DATA_SUFFIXES:
        return path.suffix.lower() == ".zip"
    try:
        (document,) = parse(read_text(path), str(path))
    except (InvalidInput, ValueError):  # whoever reads it next says why
        return _has_an_editions_name(path)
    if kind_of(document, "edition") == "joke deck":
        return isinstance(document.get("jokes"), str)  # it names them, where a deck lists them
    telling = _has_an_editions_name(path) or any(map(document.has, ("by", "id", "faq", "lessons")))
    return telling and kind_of(document, "edition") == "edition"


def _has_an_editions_name(path: Path) -> bool:
    return path.stem.lower() == "edition" and path.suffix.lower() in DATA_SUFFIXES


def files_by_edition(folder: Path) -> tuple[dict[Path, list[Path]], list[Path]]:
    """The other data files under each edition's file, and then those under none.

    Where one edition lies within another, a file belongs to the innermost.
    """
    files, found = data_files(folder), {}
    editions = [file for file in files if _has_an_editions_name(file) and is_edition(file)]
    for path in sorted(editions, key=lambda path: -len(path.parts)):
        found[path] = [file for file in files if file.is_relative_to(path.parent) and file != path]
        files = [file for file in files if not file.is_relative_to(path.parent)]
    return found, files


def apart_from_faq_and_lessons(files: Iterable[Path], edition: Edition) -> list[Path]:
    documents = (document for it in edition.faq + edition.lessons for document in it.documents)
    enclosed = {Path(document.file or "").resolve() for document in documents}
    return [file for file in files if file.resolve() not in enclosed]

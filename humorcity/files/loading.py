"""Reading scenarios, whichever game they are for."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any, Generic, TypeVar

from humorcity.core.errors import IllegalMove, InvalidInput, Problem
from humorcity.core.prompts import Move
from humorcity.core.timeline import G
from humorcity.files.document import Document, only_document, parse
from humorcity.files.folders import AnyPath, find, folder_of
from humorcity.files.limits import MAX_PROBLEMS
from humorcity.files.text import read_text, refusal, the_first_of

S = TypeVar("S")


@dataclass(frozen=True, eq=False)
class Loader(Generic[S]):
    """`read` is given a document, and the folder that paths in it start from, if any may."""

    read: Callable[[Document, Path | None], S]

    def load_scenarios(self, path: str | PathLike[str]) -> list[S]:
        """Every scenario in a file. Raises InvalidInput with every reason that it can't be read."""
        return self._read_all(_documents_in(path), str(path), Path(path).parent)

    def load_scenario(self, path: str | PathLike[str]) -> S:
        """The scenario in a file that holds just one."""
        found = _only(_documents_in(path), str(path))
        return self._read_all(found, str(path), Path(path).parent)[0]

    def scenario_from_text(self, text: str, name: str | None = None) -> S:
        """For text that a visitor supplies: it can't name other files, so none is opened."""
        return self._read_all(_only(parse(text, name), name), name, None)[0]

    def _read_all(self, found: list[Document], name: str | None, folder: Path | None) -> list[S]:
        if not found:
            raise refusal("This is empty. A scenario needs at least its 'players'.", name)
        scenarios: list[S] = []
        problems: list[Problem] = []
        for document in found:
            try:
                scenarios.append(self.read(document, folder))
            except InvalidInput as invalid:
                problems += invalid.problems
            if len(problems) > MAX_PROBLEMS:
                break
        if problems:
            raise the_first_of(dict.fromkeys(problems))
        return scenarios


def _documents_in(path: str | PathLike[str]) -> list[Document]:
    return parse(read_text(Path(path)), str(Path(path)))


def _only(scenarios: list[Document], name: str | None) -> list[Document]:
    if len(scenarios) > 1:
        reason = (
            f"This holds {len(scenarios)} scenarios, parted by ---, where one is needed. "
            "Keep one, or from Python read them all with load_scenarios."
        )
        raise refusal(reason, name)
    return scenarios


def replayed(game: G, moves: Iterable[Move], source: Document) -> G:
    """The game with these moves played. One that is illegal is refused with its line."""
    for number, move in enumerate(moves):
        try:
            game.apply(move)
        except IllegalMove as illegal:
            problem = Problem(f"Move {number + 1}: {illegal}", ("moves", number))
            raise source.refuse([problem]) from None
    return game


def part_or_file(
    key: str, value: Any, bundled: tuple[str, ...], scenario: Document, folder: AnyPath | None
) -> Document:
    """The board, deck or track that a scenario writes out, or names the file of."""
    if not isinstance(value, str):
        return scenario.part(key, value)
    fix = f"Use {' or '.join(bundled)}, or write the {key} out under '{key}:'"
    if folder is None:
        reason = f"'{value}' isn't a bundled {key}, and files can't be read from here. {fix}."
    elif (path := find(folder, value)) and path.is_file():
        return only_document(read_text(path), str(path), key)
    else:
        tried = folder / value
        reason = f"There is no {key} at {tried}. {fix}, or give a path from this file's folder."
    raise scenario.refuse([Problem(reason, (key,))])


def folder_of_part(value: Any, folder: AnyPath | None) -> AnyPath | None:
    """Where the paths in what `part_or_file` has read start from."""
    path = find(folder, value) if folder is not None and isinstance(value, str) else None
    return folder_of(path) if path else folder


def named_path(key: str, value: str, document: Document, folder: AnyPath | None) -> AnyPath:
    """The file or folder that stands under this key."""
    if folder is None:
        reason = f"'{key}' names {value}, and files can't be read from here. Zip them together."
    elif path := find(folder, value):
        return path
    else:
        reason = f"There is no {key} at {folder / value}. Give a path from this file's folder."
    raise document.refuse([Problem(reason, (key,))])

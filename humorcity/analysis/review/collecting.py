"""Gathering downloaded games from files, folders and zips, with each game counted once."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from humorcity.analysis.work import Progress, Work
from humorcity.core.errors import InvalidInput
from humorcity.core.timeline import Timeline
from humorcity.files.comments import TABLE, read_comment
from humorcity.files.document import only_document
from humorcity.files.folders import AnyPath, unzipped, visible_in
from humorcity.files.limits import MAX_ZIP_BYTES
from humorcity.files.text import decode, read_bytes, refusal
from humorcity.games import AnyScenario, read_scenario
from humorcity.games.evidence import Evidence, Flag, moves_in_common
from humorcity.games.match import Seat
from humorcity.games.session import timeline_of

_TOO_MANY_FOR_CHANCE = 10  # moves alike, in games that have no times to tell them apart
_A_BACKUP = "This is a backup. Restore it in a browser, whose Review page then has its games."
_NO_GAME = "This is no game. The Play page's Download gives one, as a .yaml file."


@dataclass(frozen=True, eq=False)
class TableGame:
    """A game as it was saved or downloaded."""

    name: str  # of its file, or its place among a browser's saves
    scenario: AnyScenario
    timeline: Timeline[Any]  # at the end of the scenario's moves
    bots: frozenset[str]  # by name, as they were when it was saved
    evidence: Evidence

    @cached_property
    def start(self) -> AnyScenario:
        return replace(self.scenario, moves=(), expect={}, question=None, answer=None)

    @property
    def progress(self) -> tuple[int, int, int]:
        """Greater in a later copy of the game, or in one that has more of its evidence."""
        moves, evidence = len(self.scenario.moves), self.evidence
        recorded = len(evidence.times) + len(evidence.lookups) + len(self.bots)
        return moves + evidence.undone.moves, moves, recorded

    def led_to(self, later: "TableGame") -> bool:
        """Whether `later` is this game again, perhaps played on or with some moves undone."""
        ours, theirs = self.scenario.moves, later.scenario.moves
        shared = moves_in_common(ours, theirs)
        if timed := bool(self.evidence.times and later.evidence.times):
            shared = min(shared, moves_in_common(self.evidence.times, later.evidence.times))
            timed = any(time[-1].isdigit() for time in self.evidence.times[:shared])
        no_chance = timed or shared >= _TOO_MANY_FOR_CHANCE or ours == theirs
        rest_undone = len(ours) - shared <= later.evidence.undone.moves
        return no_chance and rest_undone and _set_up(self.start) == _set_up(later.start)

    def flags_of(self, copy: "TableGame") -> list[Flag]:
        """Placed in this game. Moves that were undone and then played again are its own."""
        ours, theirs = self.scenario.moves, copy.scenario.moves
        return [Flag.at(it.moves_in(theirs), ours, it.words, it.by) for it in copy.evidence.flags]

    def with_flags_of(self, earlier: "TableGame") -> "TableGame":
        flags = self.flags_of(self)
        flags += [flag for flag in self.flags_of(earlier) if flag not in flags]
        return replace(self, evidence=self.evidence.model_copy(update={"flags": flags}))


def _set_up(start: AnyScenario) -> object:
    return start.position, start.edition.as_in_a_link()


class _Table(BaseModel):
    seats: list[Seat]


@dataclass
class Collection:
    """Different games, and what became of everything else that was offered."""

    games: list[TableGame] = field(default_factory=list)
    repeats: list[str] = field(default_factory=list)  # the names of further copies
    unreadable: list[tuple[str, str]] = field(default_factory=list)  # a name, and the cause
    damaged: list[tuple[str, str]] = field(default_factory=list)  # counted, without their evidence

    def add(self, game: TableGame) -> None:
        """Of two copies the later is kept, with the flags of both."""
        for other in list(self.games):
            earlier, later = sorted((game, other), key=lambda it: it.progress)
            if earlier.led_to(later):
                self.games.remove(other)
                self.repeats.append(earlier.name)
                game = later.with_flags_of(earlier)
        self.games.append(game)

    def attempt(self, name: str, read: Callable[[], TableGame]) -> None:
        try:
            self.add(read())
        except InvalidInput as invalid:
            self.unreadable.append((name, _cause(invalid)))

    def add_upload(self, name: str, content: bytes) -> Work[None]:
        """A game, or a zip of them. It can name no other file."""
        if not name.lower().endswith(".zip"):
            self.attempt(name, partial(self._read, name, content, None))
            yield Progress("Reading games", 0, 1)
            return
        try:
            folder = unzipped(content, name)
        except InvalidInput as invalid:
            self.unreadable.append((name, _cause(invalid)))
            return
        yield from self.add_folder(folder, f"{name}/")

    def add_folder(self, folder: AnyPath, prefix: str = "") -> Work[None]:
        files = list(self._files_in(folder, prefix))
        for done, (name, path) in enumerate(files):
            yield Progress("Reading games", done, len(files))
            yield from self.add_file(name, path)

    def add_file(self, name: str, path: AnyPath) -> Work[None]:
        def read() -> TableGame:
            if not path.is_file():
                raise refusal("This is no ordinary file, or a link to one that has gone.", None)
            content = read_bytes(path, MAX_ZIP_BYTES)
            return self._read(name, content, path.parent if isinstance(path, Path) else None)

        if isinstance(path, Path) and path.suffix.lower() == ".zip" and path.is_file():
            try:
                yield from self.add_upload(name, read_bytes(path, MAX_ZIP_BYTES))
            except InvalidInput as invalid:
                self.unreadable.append((name, _cause(invalid)))
        else:
            self.attempt(name, read)

    def _files_in(self, folder: AnyPath, prefix: str) -> Iterator[tuple[str, AnyPath]]:
        try:
            inside = visible_in(folder)
        except OSError as error:
            self.unreadable.append((prefix or ".", f"This folder can't be read: {error.strerror}."))
            return
        for path in inside:
            if path.is_dir() and not (isinstance(path, Path) and path.is_symlink()):
                yield from self._files_in(path, f"{prefix}{path.name}/")
            else:
                yield prefix + path.name, path

    def _read(self, name: str, content: bytes, folder: Path | None) -> TableGame:
        if name.lower().endswith(".humorcity"):
            raise refusal(_A_BACKUP, None)
        if _is_stray(name, content):
            raise refusal(_NO_GAME, None)
        text = decode(content, name)
        scenario = read_scenario(only_document(text, name, "scenario"), folder)
        timeline, bots, evidence = timeline_of(scenario), frozenset[str](), Evidence()
        try:
            evidence = Evidence.in_file(text, len(scenario.moves), None)
        except InvalidInput as invalid:
            self.damaged.append((name, f"Its times and flags are left out. {_cause(invalid)}"))
        try:
            if (table := read_comment(TABLE, text)) is not None:
                bots = frozenset(it.name for it in _Table.model_validate(table).seats if it.is_bot)
        except ValueError:
            self.damaged.append((name, "Its '# table:' line, which names the bots, is damaged."))
        return TableGame(name, scenario, timeline, bots, evidence)


def _is_stray(name: str, content: bytes) -> bool:
    """Such as a photo or some notes, for which advice on mending YAML would only mislead."""
    named_as_one = any(kind in name.lower() for kind in (".yaml", ".yml", ".json"))
    return not named_as_one and b"players" not in content.replace(b"\0", b"").lower()  # or UTF-16


def _cause(invalid: InvalidInput) -> str:
    first, *others = invalid.problems
    where = f"Line {first.line}: " if first.line else ""
    return where + first.reason + (f" It has {len(others):,} more faults." if others[1:] else "")

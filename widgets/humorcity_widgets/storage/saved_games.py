"""Games kept in the browser, each under a name of its own.

A game is a small head, rewritten after each move, and parts that never change: its set-up, and
its moves and their times by the page. Its flags and look-ups seldom change, so they are a part too.
Parts are written first, so a save that is cut short leaves the one before.
"""

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache
from hashlib import sha256
from time import time_ns
from typing import Any, NamedTuple

from pydantic import BaseModel, ValidationError

from humorcity.core.prompts import Move
from humorcity.files.schema import FORMAT
from humorcity.files.text import refusal
from humorcity_widgets.storage.store import Action, Store

MOVES_TO_A_PAGE = 100
SOURCE = "The saved game"


class Record(NamedTuple):
    label: str
    setup: str  # what never changes, however big
    moves: Sequence[Move]
    notes: Mapping[str, Any]  # what may change at any move, and is small
    times: Sequence[Move] = ()  # one for each move, or none
    evidence: str = ""  # the rest of it, as JSON


class _Version(BaseModel):
    format: int


class _Head(_Version):
    label: str
    setup: str
    pages: list[str]
    moves: list[Move]  # those after the last full page
    notes: dict[str, Any]
    time_pages: list[str] = []
    times: list[Move] = []
    evidence: str = ""


class SavedGames:
    def __init__(self, store: Store, prefix: str) -> None:
        store.wants(f"{prefix}.")
        self._store, self._prefix = store, prefix

    def key(self, name: str) -> str:
        return f"{self._prefix}.game.{name}"

    def names(self) -> list[str]:
        """Newest first."""
        start = self.key("")
        keys = (key.removeprefix(start) for key in self._store if key.startswith(start))
        return sorted((key for key in keys if "." not in key), reverse=True)

    def new_name(self) -> str:
        number = time_ns() // 1000
        while self._entries(str(number)):
            number += 1
        return str(number)

    @property
    def current(self) -> str | None:
        """The game to come back to after a reload."""
        name = self.recall("current")
        return name if name in self.names() else None

    @current.setter
    def current(self, name: str | None) -> None:
        self.remember("current", name)

    def recall(self, what: str) -> str | None:
        return self._store.get(f"{self._prefix}.{what}")

    def remember(self, what: str, text: str | None) -> None:
        """Keep something that belongs to no one game."""
        self._store.put(f"{self._prefix}.{what}", text)

    def head_text(self, name: str) -> str | None:
        """This changes whenever the game does."""
        return self._store.get(self.key(name))

    def put(self, name: str, head: str, parts: Sequence[str], if_refused: Action) -> None:
        wanted = {f"{self.key(name)}.{_digest(part)}": part for part in parts}
        wanted[self.key(name)] = head
        stale = dict.fromkeys(self._entries(name).keys() - wanted.keys())
        self._store.write(name, {**wanted, **stale}, if_refused)

    def label(self, name: str) -> str | None:
        """None for a game whose head can't be read."""
        try:
            return self._head(name).label
        except ValueError:
            return None

    def load(self, name: str) -> Record:
        """Raises InvalidInput, and leaves the game as it is, if it can't be read."""
        head = self._head(name)

        def part(digest: str) -> str:
            if _digest(text := self._store.get(f"{self.key(name)}.{digest}", "")) != digest:
                raise refusal("Part of it is missing or damaged.", SOURCE)
            return text

        def joined(pages: list[str], rest: list[Move]) -> list[Move]:
            return [*(item for page in pages for item in json.loads(part(page))), *rest]

        moves, times = joined(head.pages, head.moves), joined(head.time_pages, head.times)
        evidence = head.evidence and part(head.evidence)
        return Record(head.label, part(head.setup), moves, head.notes, times or (), evidence)

    def as_it_is(self, name: str) -> str:
        """All that is kept of a game, readable or not."""
        return json.dumps(self._entries(name), indent=1)

    def remove(self, name: str) -> None:
        """A game that another tab has only just played on in is left."""
        self._store.write(name, dict.fromkeys(self._entries(name)), lambda: None)

    def _head(self, name: str) -> _Head:
        text = self.head_text(name) or ""
        try:
            if not 1 <= _Version.model_validate_json(text).format <= FORMAT:
                raise refusal("Another version of humorcity saved it. Open it there.", SOURCE)
            return _Head.model_validate_json(text)
        except ValidationError:
            raise refusal("It is damaged.", SOURCE) from None

    def _entries(self, name: str) -> dict[str, str]:
        start = f"{self.key(name)}."
        return {k: text for k, text in self._store.items() if f"{k}.".startswith(start)}


class SaveSlot:
    """Where one tab keeps one game. It never writes over what another tab has written since."""

    def __init__(
        self, games: SavedGames, name: str | None = None, loaded: Record | None = None
    ) -> None:
        self._games, self.name = games, name or games.new_name()
        self._moves, self._times = _Pages(), _Pages()
        self._seen = games.head_text(self.name)
        self._saved = None if loaded is None else self._pack(loaded)[0]

    @property
    def overtaken(self) -> bool:
        """Whether another tab has changed or deleted the game since this one read or wrote it."""
        return self._games.head_text(self.name) != self._seen

    def save(self, record: Record) -> None:
        """A game that has changed both here and in another tab carries on under a new name."""
        head, parts = self._pack(record)
        if head == self._saved:
            return
        if self.overtaken:
            self.name = self._games.new_name()
        self._games.put(self.name, head, parts, self._save_again)
        self._games.current = self.name
        self._seen = self._saved = head

    def _save_again(self) -> None:
        self._saved = None

    def _pack(self, record: Record) -> tuple[str, list[str]]:
        pages, moves = self._moves.split(record.moves)
        time_pages, times = self._times.split(record.times)
        head = _Head(
            format=FORMAT,
            label=record.label,
            setup=_digest(record.setup),
            pages=[_digest(page) for page in pages],
            moves=moves,
            notes=dict(record.notes),
            time_pages=[_digest(page) for page in time_pages],
            times=times,
            evidence=record.evidence and _digest(record.evidence),
        )
        parts = [record.setup, *pages, *time_pages, *filter(None, [record.evidence])]
        return head.model_dump_json(exclude_defaults=True), parts


class _Pages:
    """Cuts a growing list into pages of JSON, and writes out only those that have changed."""

    def __init__(self) -> None:
        self._pages: list[tuple[Sequence[Move], str]] = []

    def split(self, items: Sequence[Move]) -> tuple[list[str], list[Move]]:
        """The full pages, and what is left over."""
        known, self._pages = iter(self._pages), []
        full = len(items) - len(items) % MOVES_TO_A_PAGE
        for start in range(0, full, MOVES_TO_A_PAGE):
            page, (old, text) = items[start : start + MOVES_TO_A_PAGE], next(known, ((), ""))
            self._pages.append((page, text if page == old else _compact(page)))
        return [text for _, text in self._pages], list(items[full:])


def _compact(moves: Sequence[Move]) -> str:
    return json.dumps(moves, separators=(",", ":"))


@lru_cache(maxsize=4096)
def _digest(part: str) -> str:
    return sha256(part.encode()).hexdigest()[:12]

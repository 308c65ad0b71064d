"""The page's part of the browser's storage. All that is kept goes through here.

A write is sent until the browser has confirmed it. The browser refuses one that would replace a
change by another tab that this page has yet to hear of. The other end is static/storage.js.
"""

import json
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import count
from typing import Any

Action = Callable[[], object]
_MOST_UNANSWERED = 500  # a write that is kept gets no answer, so old ones are taken as kept


@dataclass
class _Write:
    number: int
    group: str
    if_refused: Action
    refused: bool = False


class Store(Mapping[str, str]):
    """It holds the keys that begin as the page `wants`, once they have arrived."""

    def __init__(self, call: Callable[..., None]) -> None:
        self.prefixes: list[str] = []
        self.failing = self.has_just_failed = False  # the storage is full, or switched off
        self._call = call
        self._entries: dict[str, str] = {}
        self._arriving = b""
        self._numbers = count()
        self._writes: deque[_Write] = deque(maxlen=_MOST_UNANSWERED)
        self._watchers: list[Action] = []

    def wants(self, *prefixes: str) -> None:
        self.prefixes += [prefix for prefix in prefixes if prefix not in self.prefixes]

    def watch(self, changed: Action) -> None:
        """Be told when another tab has written. The page is redrawn afterwards."""
        self._watchers.append(changed)

    def __getitem__(self, key: str) -> str:
        return self._entries[self._wanted(key)]

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def write(self, group: str, entries: Mapping[str, str | None], if_refused: Action) -> None:
        """Keep these in order, stopping at one that doesn't fit. None forgets an entry.

        If another tab got there first, none is kept: the store catches up, and `if_refused` runs.
        """
        if changes := {key: text for key, text in entries.items() if self.get(key) != text}:
            self._note(changes)
            self._writes.append(write := _Write(next(self._numbers), group, if_refused))
            self._call("write", group, write.number, list(changes.items()))

    def merge(self, key: str, change: Callable[[str | None], str | None]) -> None:
        """Apply a change to whatever the key holds, even if another tab has only just written."""
        self.write(key, {key: change(self.get(key))}, lambda: self.merge(key, change))

    def put(self, key: str, text: str | None) -> None:
        """For what the latest word settles."""
        self.merge(key, lambda _: text)

    def hear(self, news: Mapping[str, Any], piece: bytes) -> list[Action] | None:
        """Take in what the browser holds. Returns what is to be done, or None if more is coming."""
        self._arriving += piece
        if news.get("more"):
            return None
        entries, self._arriving = json.loads(self._arriving), b""
        if news.get("whole"):
            self._entries.clear()
        self._note(entries)
        self.has_just_failed = bool(news.get("failing"))
        self.failing = news.get("failing", self.failing)
        retries = self._retries(news["refused"], news["writes"]) if "refused" in news else []
        return [*retries, *self._watchers]

    def _retries(self, group: str, numbers: list[int]) -> list[Action]:
        """None while a later write is on its way: it builds on these, and will be refused too."""
        writes = [write for write in self._writes if write.group == group]
        for write in writes:
            write.refused |= write.number in numbers
        if not writes or not writes[-1].refused:
            return []
        for write in writes:
            self._writes.remove(write)
        return list(dict.fromkeys(write.if_refused for write in writes if write.refused))

    def _note(self, entries: Mapping[str, str | None]) -> None:
        for key, text in entries.items():
            if text is None:
                self._entries.pop(key, None)
            else:
                self._entries[key] = text

    def _wanted(self, key: str) -> str:
        if not key.startswith(tuple(self.prefixes)):
            raise RuntimeError(f"This page never said that it wants {key!r} from the browser.")
        return key

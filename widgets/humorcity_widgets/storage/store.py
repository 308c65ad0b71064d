"""The page's part of the browser's storage. All that is kept goes through here.

A write is sent until the browser has confirmed it. The browser refuses one that would replace a
change by another tab that this page has yet to hear of. The other end is static/storage.js.
"""

import json
from collections.abc import Callable, Iterator, Mapping
from typing import Any

Action = Callable[[], object]


class Store(Mapping[str, str]):
    """It holds the keys that begin as the page `wants`, once they have arrived."""

    def __init__(self, call: Callable[..., None]) -> None:
        self.prefixes: list[str] = []
        self.failing = self.has_just_failed = False  # the storage is full, or switched off
        self._call = call
        self._entries: dict[str, str] = {}
        self._arriving = b""
        self._if_refused: dict[str, Action] = {}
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
            self._if_refused[group] = if_refused
            self._call("write", group, list(changes.items()))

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
        retry = self._if_refused.pop(news.get("refused", ""), None)
        return [*([retry] if retry else []), *self._watchers]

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

"""Where the lab's work is kept. A tab has a key of its own, named in its address."""

from time import time_ns
from urllib.parse import parse_qs, urlsplit

from humorcity_widgets.ui.page import Page

PREFIX = "lab."
MOST_KEPT = 4


class KeptRuns:
    def __init__(self, page: Page) -> None:
        self._store, self._browser = page.store, page.browser
        self._store.wants(PREFIX)
        self._key = self._text = ""  # as this tab last read or wrote them

    def in_the_address(self) -> str | None:
        """What a reload or Back returns to."""
        key = PREFIX + parse_qs(urlsplit(self._browser.address).query).get("run", [""])[0]
        if text := self._store.get(key):
            self._key, self._text = key, text
        return text

    def latest(self) -> str | None:
        """To go on from. The tab that made it may still be open, so a change is kept apart."""
        return self._store[keys[-1]] if (keys := self._keys()) else None

    def leave(self) -> None:
        """What comes next is other work, and mustn't replace this."""
        self._key = ""

    def keep(self, text: str) -> None:
        if not self._key or self._store.get(self._key) != self._text:
            self._key = f"{PREFIX}{time_ns() // 1_000:x}"
            for old in self._keys()[: 1 - MOST_KEPT]:
                self._store.put(old, None)
            self._browser.set_address(f"?run={self._key.removeprefix(PREFIX)}")
        self._text = text
        self._store.write(PREFIX, {self._key: text}, lambda: self.keep(self._text))

    def _keys(self) -> list[str]:
        """The oldest first."""
        return sorted(key for key in self._store if key.startswith(PREFIX))

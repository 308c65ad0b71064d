"""Keeping a visitor's work in the browser, safe from the links that they follow."""

from collections.abc import Callable
from hashlib import sha256

import htpy as h

from humorcity.core.errors import InvalidInput
from humorcity_widgets.browser import Browser
from humorcity_widgets.panel import Controls


class Keeper:
    """Work that came by a link lives in the address until it is changed, and replaces nothing.

    `keys` hold one piece of work: its YAML first, and then anything that goes with that.
    """

    def __init__(self, browser: Browser, work: Callable[[], object], *keys: str) -> None:
        self._browser, self._work = browser, work
        self._keys, self._aside = keys, f"{keys[0]}.unreadable."
        self._borrowed: object = None
        self._reasons: list[str] = []

    @property
    def borrowing(self) -> bool:
        return self._borrowed is not None and self._borrowed == self._work()

    @property
    def own_work(self) -> str | None:
        """The YAML that there is to go back to."""
        unreadable = self._copy_key() in self._browser.stored
        return None if unreadable else self._browser.stored.get(self._keys[0])

    def borrow(self) -> None:
        """The work as it now stands isn't the visitor's own."""
        self._borrowed = self._work()

    def reopen(self, read: Callable[[str], object]) -> None:
        """Hand what is kept to `read`. If that refuses it, it is copied aside."""
        if text := self._browser.stored.get(self._keys[0]):
            self.borrow()
            try:
                read(text)
            except InvalidInput as invalid:
                self.set_aside(*str(invalid).splitlines())
            else:
                self._borrowed = None

    def go_back(self, read: Callable[[str], object]) -> None:
        """Leave what a link brought for what is kept."""
        self.reopen(read)
        self._browser.set_address("")

    def keep(self, texts: dict[str, str]) -> None:
        if self._browser.ready and not self.borrowing:
            if self._borrowed is not None:
                self._browser.set_address("")  # or a reload would throw away the changes
            self._borrowed = None
            for key, text in texts.items():
                self._browser.store(key, text)

    def set_aside(self, *reasons: str) -> None:
        self._browser.store(self._copy_key(), self._as_one_file())
        self._reasons = list(reasons)

    def _as_one_file(self) -> str:
        """The rest goes in comments, so that a version which can read the YAML will take it."""
        text, *rest = (self._browser.stored.get(key, "") for key in self._keys)
        return text + "".join(f"\n# {line}" for part in rest for line in part.splitlines())

    def _copy_key(self) -> str:
        return self._aside + sha256(self._as_one_file().encode(errors="replace")).hexdigest()[:12]

    def _copies(self) -> list[str]:
        return [key for key in self._browser.stored if key.startswith(self._aside)]

    def _download(self) -> None:
        for key in self._copies():
            self._browser.download(f"{key}.yaml", self._browser.stored[key])

    def _discard(self) -> None:
        originals = () if self.own_work else self._keys  # or a reload would copy them again
        for key in (*originals, *self._copies()):
            self._browser.store(key, None)

    def draw_warning(self, ui: Controls) -> h.Node:
        if not self._copies():
            return None
        return h.div(".hc-faults.hc-stack", role="status")[
            h.strong["Some work kept in this browser couldn't be opened. A copy of it is safe."],
            bool(self._reasons) and h.ul[[h.li[reason] for reason in self._reasons]],
            h.div(".hc-row")[
                ui.button("Download the copy", self._download, "download-copy", "small"),
                ui.button("Discard it", self._discard, "discard-copy", "small"),
            ],
        ]

"""Kept work that can't be opened is copied aside, out of the way of new work."""

from collections.abc import Callable
from hashlib import sha256

import htpy as h

from humorcity.core.errors import InvalidInput
from humorcity_widgets.browser import Browser
from humorcity_widgets.keeper import Keeper
from humorcity_widgets.panel import Controls


class SalvagingKeeper(Keeper):
    """`keys` hold one piece of work: its YAML first, and then anything that goes with that."""

    def __init__(self, browser: Browser, work: Callable[[], object], *keys: str) -> None:
        super().__init__(browser, work)
        self._keys, self._aside = keys, f"{keys[0]}.unreadable."
        self._reasons: list[str] = []

    @property
    def own_work(self) -> str | None:
        """The YAML that there is to go back to."""
        unreadable = self._copy_key() in self._browser.stored
        return None if unreadable else self._browser.stored.get(self._keys[0])

    def reopen(self, key: str, read: Callable[[str], object]) -> None:
        try:
            super().reopen(key, read)
        except InvalidInput as invalid:
            self.set_aside(*str(invalid).splitlines())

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

"""The part of the browser's storage that holds saved games, kept in step with other tabs."""

from collections.abc import Mapping
from typing import Any

import anywidget
import traitlets

from humorcity_widgets.assets import script
from humorcity_widgets.browser import Browser
from humorcity_widgets.panel import Action


class Vault(anywidget.AnyWidget):
    """Must be on the page. `changed` is called when another tab writes, or `failing` changes."""

    _esm = script("vault.js")
    prefix = traitlets.Unicode().tag(sync=True)

    def __init__(self, browser: Browser, prefix: str, changed: Action) -> None:
        super().__init__(prefix=prefix)
        self.failing = False  # the storage is full, or switched off
        self._browser, self._changed = browser, changed
        self._unsent: list[dict[str, Any]] | None = []  # until the browser is listening
        self.on_msg(lambda _, message, __: self.hear(message))

    @property
    def stored(self) -> dict[str, str]:
        return self._browser.stored

    def write(self, group: str, entries: Mapping[str, str | None]) -> None:
        """Store these in order, stopping at one that doesn't fit. None forgets an entry."""
        changes = [(key, text) for key, text in entries.items() if self.stored.get(key) != text]
        for key, text in changes:
            self._note(key, text)
        if changes and self._unsent is None:
            self.send({"group": group, "entries": changes})
        elif changes and self._unsent is not None:
            self._unsent.append({"group": group, "entries": changes})

    def hear(self, message: dict[str, Any]) -> None:
        match message:
            case {"listening": True}:
                for unsent in self._unsent or ():
                    self.send(unsent)
                self._unsent = None
                return
            case {"failing": failing}:
                self.failing = bool(failing)
            case {"key": key, "text": text}:
                self._note(key, text)
            case {"cleared": True}:
                self.stored.clear()
        self._changed()

    def _note(self, key: str, text: str | None) -> None:
        if text is None:
            self.stored.pop(key, None)
        else:
            self.stored[key] = text

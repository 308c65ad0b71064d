"""The few things that only the browser knows or can do: storage, address, files and clipboard."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import parse_qsl

import anywidget

from humorcity_widgets.assets import script, stylesheet
from humorcity_widgets.panel import Action


def query() -> dict[str, str]:
    """The page's query, which Voilà passes to its kernel. Empty in JupyterLab."""
    return dict(parse_qsl(os.environ.get("QUERY_STRING", "")))


class Browser(anywidget.AnyWidget):
    """Also brings the stylesheet, and warns the visitor if the kernel stops answering."""

    _esm = script("browser.js")
    _css = stylesheet()

    def __init__(self, act: Callable[..., None]) -> None:
        super().__init__()
        self.stored: dict[str, str] = {}
        self.address = ""
        self.ready = False
        self._act = act
        self._waiting: list[Action] = []
        self._addressed: list[Action] = []
        self._to_reveal: list[str] | None = None  # a list only during a redraw
        self.on_msg(self._received)

    def when_ready(self, action: Action) -> None:
        """Run this once `stored` and `address` have arrived, which is after the cell has run."""
        self._waiting.append(action)

    def when_addressed(self, action: Action) -> None:
        """Run this last on arrival, and again whenever a link brings a new `address`."""
        self._addressed.append(action)

    def store(self, key: str, text: str | None) -> None:
        """Keep text in this browser, or with None forget it."""
        if self.stored.pop(key, None) != text:
            self._call("store", key, text)
        if text is not None:
            self.stored[key] = text

    def set_address(self, query_and_fragment: str) -> None:
        self._call("setAddress", query_and_fragment)

    def download(self, name: str, content: str | bytes, mime: str = "text/plain") -> None:
        data = content.encode() if isinstance(content, str) else content
        self.send({"call": "download", "args": [name, mime]}, [data])

    def copy(self, text: str) -> None:
        self._call("copy", text)

    def print_page(self) -> None:
        self._call("print")

    def reveal(self, selector: str) -> None:
        """Scroll to this part of the page if it is out of sight, and give it the focus."""
        if self._to_reveal is None:
            self._call("reveal", selector)
        else:
            self._to_reveal.append(selector)

    @contextmanager
    def redrawing(self) -> Iterator[None]:
        """Holds `reveal` back until the end, or the browser would scroll the page as it was."""
        held: list[str] = []
        outer, self._to_reveal = self._to_reveal, held
        try:
            yield
        finally:
            self._to_reveal = outer
        for selector in held:
            self.reveal(selector)

    def arrive(self, stored: dict[str, str], address: str) -> None:
        self.stored, self.address, self.ready = stored, address, True
        waiting, self._waiting = self._waiting, []
        self._act(*waiting, *self._addressed)

    def _call(self, name: str, *args: object) -> None:
        self.send({"call": name, "args": args})

    def _received(self, _: object, message: dict[str, Any], __: object) -> None:
        if "stored" in message:
            self.arrive(message["stored"], message["address"])
        else:
            self._call("alive")

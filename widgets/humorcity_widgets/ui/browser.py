"""The few things that only the browser knows or can do: address, files, clipboard and scrolling."""

from collections.abc import Callable
from datetime import UTC
from functools import partial

from humorcity_widgets.ui.channel import Channel
from humorcity_widgets.ui.controls import Action
from humorcity_widgets.ui.edition_links import carried_by


class Browser:
    """What is asked of it goes with the next redraw, in one message. static/page.js obeys."""

    def __init__(self, channel: Channel, offer_to_copy: Callable[[str], object]) -> None:
        """`offer_to_copy` shows text that the browser has refused to copy."""
        self.address = ""
        self.time_zone = UTC
        self.remembered: dict[str, str] = {}
        self.ready = False
        self._channel = channel
        self._offer_to_copy = offer_to_copy
        self._on_reply: dict[str, Callable[[bool], object]] = {}
        self._waiting: list[Action] = []
        self._addressed: list[Action] = []
        self._calls: list[list[object]] = []
        self._files: list[bytes] = []

    def when_ready(self, action: Action) -> None:
        """Run this once the store and `address` have arrived, which is after the cell has run."""
        self._waiting.append(action)

    def when_addressed(self, action: Action) -> None:
        """Run this last on arrival, and again whenever a link or Back brings a new `address`."""
        self._addressed.append(action)

    def arrive(self, address: str) -> list[Action]:
        """Returns what was waiting for it."""
        self.address, self.ready = address, True
        waiting, self._waiting = self._waiting, []
        return [*waiting, *self._addressed]

    def set_address(
        self, query_and_fragment: str, *, step: bool = False, keep_edition: bool = True
    ) -> None:
        """With `step`, Back returns to the address before. The edition of a link stays in it."""
        if keep_edition:
            query_and_fragment = carried_by(self.address).onto(query_and_fragment)
        self.address = self.address.partition("#")[0].partition("?")[0] + query_and_fragment
        self.call("setAddress", query_and_fragment, step)

    def remember(self, name: str, text: str) -> None:
        """Later pages in this tab find it in `remembered`."""
        if self.remembered.get(name) != text:
            self.remembered[name] = text
            self.call("remember", name, text)

    def download(self, name: str, content: str | bytes, mime: str = "text/plain") -> None:
        self._files.append(content.encode() if isinstance(content, str) else content)
        self.call("download", name, mime)

    def copy(self, text: str, when_copied: Action) -> None:
        """Call this from a `ui.copy_button`. `when_copied` runs only if the text was copied."""
        self._on_reply["copy"] = lambda done: when_copied() if done else self._offer_to_copy(text)
        self.call("copy", text)

    def persist(self, told: Callable[[bool], object]) -> None:
        """Ask it not to clear our storage when short of room. `told` hears whether it agrees."""
        self._on_reply["persist"] = told
        self.call("persist")

    def hear_reply(self, call: str, *, worked: bool) -> list[Action]:
        """Returns what was waiting for it."""
        waiting = self._on_reply.pop(call, None)
        return [partial(waiting, worked)] if waiting else []

    def print_page(self) -> None:
        self.call("print")

    def reveal(self, selector: str) -> None:
        """Scroll to this part of the page if it is out of sight, and give it the focus."""
        self.call("reveal", selector)

    def call(self, name: str, *args: object) -> None:
        self._calls.append([name, *args])

    def flush(self, panels: dict[str, str]) -> None:
        """The panels go first, or the browser would scroll the page as it was."""
        calls, files = [*([["show", panels]] if panels else []), *self._calls], self._files
        self._calls, self._files = [], []
        if calls:
            self._channel.send(calls, files)

"""Which piece of work a page has open. The address names it, and opening one replaces no other."""

from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

import htpy as h

from humorcity.core.errors import InvalidInput
from humorcity.files import links
from humorcity_widgets.common.arrivals import may_reopen, my_work, query_of
from humorcity_widgets.storage.autosave import Autosave, Snapshot
from humorcity_widgets.storage.work import Content, key_of
from humorcity_widgets.ui.page import Page

_IN_PART = "It opened, but what was kept with it is damaged or from a newer humorcity."
_TWO_TABS = "Another tab has changed this too. Both versions are in My work."


class Editable(Protocol):
    def snapshot(self) -> Snapshot: ...
    def open_example(self) -> None: ...
    def open_kept(self, content: Content) -> bool:
        """False if its notes can't be read. Raises InvalidInput if its text can't."""


def query_for(key: str) -> str:
    return f"?work={key.rpartition('.')[2]}"


class OpenWork:
    """Make it after all else that reads the address: it acts if they have opened nothing."""

    def __init__(self, page: Page, kind: str, editable: Editable, *, resume: bool = True) -> None:
        """With `resume`, a bare address opens the piece that was open last."""
        self.page, self.kind, self._editable = page, kind, editable
        self.work = my_work(page)
        self.autosave = Autosave(self.work, kind)
        self.autosave.begin(None, editable.snapshot())
        self._resume, self._first_address, self._answered = resume, True, False
        self._left: tuple[str, Snapshot] | None = None
        page.browser.when_addressed(self._follow_address)

    def open(self, key: str, *, step: bool = True) -> None:
        try:
            whole = self._editable.open_kept(self.work.piece(key).content)
        except InvalidInput as invalid:
            self.page.notice = [
                self.page.notice,
                h.strong["This piece of work can't be opened."],
                h.ul[[h.li[str(problem)] for problem in invalid.problems]],
                key in self.work.store and h.p["It is still in My work, to be downloaded."],
            ]
            return
        if not whole:
            self.page.notice = [h.strong[_IN_PART], h.p["Changes will be saved as a copy."]]
        self._begin(key if whole else None)
        self.work.note_as_last(key)
        self._go_to(query_for(key), step=step)

    def open_if(self, title: str, matches: Callable[[Content], bool]) -> bool:
        """For a link from one of the tools, which may be bringing a piece of work home."""
        work = self.work
        named = (k for k, name in work.names(self.kind).items() if name.startswith(title))
        for key in dict.fromkeys(filter(None, (work.last(self.kind), *named))):
            with suppress(InvalidInput):
                if matches(work.piece(key).content):
                    self.open(key, step=False)
                    return self.autosave.key == key
        return False

    def note_undeleted(self, key: str) -> None:
        """If that piece is still on the board as it was, it is the open one again."""
        if self.autosave.key is None and self._left == (key, self._editable.snapshot()):
            self._begin(key)
            self._go_to(query_for(key), step=False)

    def note_deleted(self, key: str, text: str) -> None:
        """The open piece has been deleted. It stays on the board, as an example would."""
        self.start(text, step=False)
        self._left = key, self._editable.snapshot()

    def borrow(self) -> None:
        """What is now on the page is no piece of work until it is changed."""
        self._begin(None)

    def start(self, text: str, address: str = "", *, step: bool = True) -> None:
        """As `borrow`, for what the visitor has chosen. A reload finds it in the address."""
        self.borrow()
        try:
            self._go_to(address or links.fragment(text), step=step)
        except InvalidInput:  # too big for one
            self.autosave.save_again()

    def settle(self) -> None:
        self._answered = False
        if not self.page.browser.ready:
            return
        before = self.autosave.key
        self.autosave.keep(self._editable.snapshot())
        if (key := self.autosave.key) and key != before:
            self._go_to(query_for(key), step=False)
            if before and before in self.work.store:
                self.page.notice = _TWO_TABS

    def _begin(self, key: str | None) -> None:
        self.autosave.begin(key, self._editable.snapshot())
        self._answered = True

    def _go_to(self, suffix: str, *, step: bool) -> None:
        if not self.page.browser.address.endswith(suffix):
            self.page.browser.set_address(suffix, step=step)

    def _follow_address(self) -> None:
        first, self._first_address = self._first_address, False
        address = self.page.browser.address
        if self._answered:
            return
        number = query_of(address).get("work")
        last = self.work.last(self.kind) if first and self._resume else None
        if key := key_of(self.kind, number) if number else last:
            if not first or may_reopen(self.page, "What you had open is still in My work."):
                self.open(key, step=False)
        elif not first and not {"?", "#"} & set(address):
            self._editable.open_example()
            self.borrow()

"""Keeping a visitor's work in the browser, safe from the links that they follow."""

from collections.abc import Callable

from humorcity_widgets.browser import Browser


class Keeper:
    """Work that came by a link lives in the address until it is changed, and replaces nothing."""

    def __init__(self, browser: Browser, work: Callable[[], object]) -> None:
        self._browser, self._work = browser, work
        self._borrowed: object = None

    @property
    def borrowing(self) -> bool:
        return self._borrowed is not None and self._borrowed == self._work()

    def borrow(self) -> None:
        """The work as it now stands isn't the visitor's own."""
        self._borrowed = self._work()

    def reopen(self, key: str, read: Callable[[str], object]) -> None:
        """Hand what is kept to `read`. If that refuses it, it isn't written over unasked."""
        if text := self._browser.stored.get(key):
            self.borrow()
            read(text)
            self._borrowed = None

    def go_back(self, key: str, read: Callable[[str], object]) -> None:
        """Leave what a link brought for what is kept."""
        self.reopen(key, read)
        self._browser.set_address("")

    def keep(self, texts: dict[str, str]) -> None:
        if self._browser.ready and not self.borrowing:
            if self._borrowed is not None:
                self._browser.set_address("")  # or a reload would throw away the changes
            self._borrowed = None
            for key, text in texts.items():
                self._browser.store(key, text)

"""Keeping a visitor's work in the browser, safe from the links that they follow."""

from collections.abc import Callable
from hashlib import sha256

from humorcity.core.errors import InvalidInput
from humorcity_widgets.storage.store import Store


class Autosave:
    """Work that came by a link lives in the address until it is changed, and replaces nothing.

    `keys` hold one piece of work: its YAML first, and then anything that goes with that.
    """

    def __init__(
        self, store: Store, leave_link: Callable[[], object], work: Callable[[], object], *keys: str
    ) -> None:
        store.wants(keys[0])
        self._store, self._leave_link, self._work = store, leave_link, work
        self._keys, self._aside = keys, f"{keys[0]}.unreadable."
        self._borrowed: object = None
        self.reasons: list[str] = []

    @property
    def borrowing(self) -> bool:
        return self._borrowed is not None and self._borrowed == self._work()

    @property
    def own_work(self) -> str | None:
        """The YAML that there is to go back to."""
        unreadable = self._copy_key() in self._store
        return None if unreadable else self._store.get(self._keys[0])

    def borrow(self) -> None:
        """The work as it now stands isn't the visitor's own."""
        self._borrowed = self._work()

    def reopen(self, read: Callable[[str], object]) -> None:
        """Hand what is kept to `read`. If that refuses it, it is copied aside."""
        if text := self._store.get(self._keys[0]):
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
        self._leave_link()

    def keep(self, texts: dict[str, str]) -> None:
        if not self.borrowing:
            if self._borrowed is not None:
                self._leave_link()  # or a reload would throw away the changes
            self._borrowed = None
            for key, text in texts.items():
                self._store.put(key, text)

    def set_aside(self, *reasons: str) -> None:
        self._store.put(self._copy_key(), self._as_one_file())
        self.reasons = list(reasons)

    def _as_one_file(self) -> str:
        """The rest goes in comments, so that a version which can read the YAML will take it."""
        text, *rest = (self._store.get(key, "") for key in self._keys)
        return text + "".join(f"\n# {line}" for part in rest for line in part.splitlines())

    def _copy_key(self) -> str:
        return self._aside + sha256(self._as_one_file().encode(errors="replace")).hexdigest()[:12]

    def copies(self) -> list[str]:
        return [key for key in self._store if key.startswith(self._aside)]

    def discard_copies(self) -> None:
        originals = () if self.own_work else self._keys  # or a reload would copy them again
        for key in (*originals, *self.copies()):
            self._store.put(key, None)

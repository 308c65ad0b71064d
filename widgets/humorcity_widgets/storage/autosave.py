"""Saving one tab's work as it goes."""

from typing import NamedTuple

from humorcity_widgets.storage.work import MOST_LETTERS, Content, MyWork


class Snapshot(NamedTuple):
    title: str
    content: Content
    substance: object  # what an edit changes, and merely looking round does not


class Autosave:
    """An example or a link has no `key`, and becomes a piece of work when it is first changed.

    So does a piece that another tab has changed or deleted since this one read it.
    """

    def __init__(self, work: MyWork, kind: str) -> None:
        self._work, self._kind = work, kind
        self.key: str | None = None
        self._saved: Snapshot | None = None
        self._seen: Content | None = None

    def begin(self, key: str | None, opened: Snapshot) -> None:
        self.key, self._saved, self._seen = key, opened, self._stored(key)

    @property
    def overtaken(self) -> bool:
        return self.key is not None and self._stored(self.key) != self._seen

    def keep(self, now: Snapshot) -> None:
        work, saved, key = self._work, self._saved, self.key
        if key is None or self.overtaken:
            if saved and now.substance == saved.substance:
                return
            key = work.new_key(self._kind)
        elif now == saved:
            return
        kept = work.find(key)
        named = kept and saved and saved.title == now.title and kept.name
        name = named or work.free_name(key, now.title[:MOST_LETTERS])
        work.put(key, name, now.content, self.save_again)
        work.note_as_last(key)
        self.begin(key, now)

    def save_again(self) -> None:
        """The next `keep` writes, changed or not."""
        self._saved = None

    def _stored(self, key: str | None) -> Content | None:
        piece = self._work.find(key) if key else None
        return piece.content if piece else None

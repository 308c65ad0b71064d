"""The list of My work: open, rename, copy, download, and delete with an undo."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

import htpy as h

from humorcity.files.saving import file_name
from humorcity.files.text import refusal
from humorcity.games import SPECS
from humorcity_widgets.common.work.open_work import OpenWork, query_for
from humorcity_widgets.storage.work import BOARD, MOST_LETTERS, kind_of
from humorcity_widgets.ui.controls import Action, Controls
from humorcity_widgets.ui.links import page_link

# Each kind's heading, and the page that opens it.
_SHELVES: dict[str, tuple[str, str]] = {
    **{name: (f"{spec.title} positions", spec.pages.playground) for name, spec in SPECS.items()},
    BOARD: ("Boards", "design/editor.ipynb"),
}


class WorkList:
    """`retitle` renames what is on the board, as an edit that can be undone."""

    def __init__(self, open_work: OpenWork, retitle: Callable[[str], object]) -> None:
        self._retitle = retitle
        self._open_work, self._work, self._page = open_work, open_work.work, open_work.page
        self.showing = False
        self._deleted: list[tuple[str, str, dict[str, str]]] = []  # key, name and what was kept

    def bar(self, ui: Controls, start: h.Node) -> h.Node:
        """What is open, the button for the list, and the other ways to `start`."""
        count = sum(len(self._work.names(kind)) for kind in _SHELVES)
        button = ui.button(
            f"My work ({count})" if count else "My work",
            partial(setattr, self, "showing", not self.showing),
            "my-work",
            "small",
            aria_expanded=str(self.showing).lower(),
        )
        return [self._status(ui), h.div(".hc-row.hc-work-bar")[button, start]]

    def _status(self, ui: Controls) -> h.Node:
        """One line, always, so that the board doesn't move when the work is first saved."""
        autosave = self._open_work.autosave
        piece = self._work.find(autosave.key) if autosave.key else None
        words: h.Node = "Change anything, and it is saved in My work."
        if self._page.store.failing:
            words = "Not saved: this browser's storage is full or switched off."
        elif piece and autosave.key and autosave.overtaken:
            newer = partial(self._open_work.open, autosave.key)
            words = ["Changed in another tab. ", ui.button("Show that", newer, "newer", "small")]
        elif piece:
            words = ["Saved as ", h.b[piece.name]]
        return h.p(".hc-hint.hc-saved")[words]

    def draw(self, ui: Controls) -> h.Node:
        if not self.showing:
            return None
        kinds = sorted(_SHELVES, key=lambda kind: kind != self._open_work.kind)
        shelves = [self._shelf(ui, kind) for kind in kinds if self._work.names(kind)]
        return h.section(".hc-card.hc-work", aria_label="My work")[
            shelves or h.p["Nothing yet. Each position or board that you change is saved here."],
            h.div(".hc-row", role="status")[
                [
                    [
                        h.span["Deleted ", h.b[name], "."],
                        ui.button("Undo", self._undelete, "undelete", "small"),
                    ]
                    for _, name, _ in self._deleted[-1:]
                ]
            ],
            h.p(".hc-hint")[
                "It is kept in this browser only. ",
                page_link("backup.ipynb", "Back it up, or move it to another"),
            ],
        ]

    def _shelf(self, ui: Controls, kind: str) -> h.Node:
        rows = [self._row(ui, key, name) for key, name in self._work.names(kind).items()]
        return [h.h2(".hc-label")[_SHELVES[kind][0]], h.ul[rows]]

    def _row(self, ui: Controls, key: str, name: str) -> h.Node:
        def act(label: str, action: Action, style: str = "small") -> h.Node:
            return ui.button(label, action, f"{label}:{key}", style, aria_label=f"{label} {name}")

        kind, is_open = kind_of(key), key == self._open_work.autosave.key
        bound = ui.bind(f"Name:{key}", partial(self._rename, key))
        attrs = {
            "type": "text",
            "dir": "auto",
            "maxlength": str(MOST_LETTERS),
            "autocomplete": "off",
        }
        there = _SHELVES[kind][1] + query_for(key)
        return h.li(data_key=key, aria_current="true" if is_open else None)[
            h.div(".hc-field")[h.input(bound, attrs, value=name, aria_label=f"Name of {name}")],
            h.small["On the board" if is_open else self._when(key)],
            h.div(".hc-row")[
                act("Open", partial(self._open, key))
                if kind == self._open_work.kind
                else page_link(there, "Open", "hc-button small", aria_label=f"Open {name}"),
                act("Copy", partial(self._work.copy, key)),
                act("Download", partial(self._download, key, name)),
                act("Delete", partial(self._delete, key, name)),
            ],
        ]

    def _when(self, key: str) -> str:
        try:
            saved = self._work.piece(key).saved
            day = datetime.fromtimestamp(saved, self._page.browser.time_zone)
        except (ValueError, OverflowError, OSError):
            return ""
        return f"{day.day} {day:%b %Y, %H:%M}" if saved else ""

    def _is_on_the_board(self, key: str) -> bool:
        autosave = self._open_work.autosave
        return key == autosave.key and not autosave.overtaken

    def _open(self, key: str) -> None:
        if not self._is_on_the_board(key):  # opening it again would clear Undo
            self._open_work.open(key)
        self.showing = self._open_work.autosave.key != key

    def _rename(self, key: str, typed: str) -> None:
        if not (name := " ".join(typed.split())[:MOST_LETTERS]):
            raise refusal("A piece of work needs a name.", None)
        if self._is_on_the_board(key):
            self._retitle(self._work.free_name(key, name))
            self._open_work.autosave.save_again()  # which names it after its title
        else:
            self._work.rename(key, name)

    def _download(self, key: str, name: str) -> None:
        if piece := self._work.find(key):
            self._page.browser.download(file_name(name, ".yaml"), piece.content.as_file())
        else:
            self._page.browser.download("unreadable.json", self._work.store[key])

    def _delete(self, key: str, name: str) -> None:
        piece = self._work.find(key)
        self._deleted.append((key, name, self._work.remove(key)))
        if piece and key == self._open_work.autosave.key:
            self._open_work.note_deleted(key, piece.text)

    def _undelete(self) -> None:
        key, _, stored = self._deleted.pop()
        self._work.restore(key, stored)
        self._open_work.note_undeleted(key)

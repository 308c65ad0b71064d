"""The page that downloads and uploads all that a browser keeps."""

from collections import Counter
from datetime import datetime
from functools import partial

import htpy as h

from humorcity.games import SPECS
from humorcity_widgets.backup import file
from humorcity_widgets.backup.merging import Entries, Merged, contents, merged
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.edition_line import OUR_TABLE_PAGE
from humorcity_widgets.ui.links import page_link
from humorcity_widgets.ui.page import Page

_COUNTED = {
    "lesson": ("lesson's progress", "lessons' progress"),
    "table": ("table's rules, board and decks", "tables' rules, boards and decks"),
    "table set aside": ("table, set aside on the Our table page", "tables, set aside"),
    "saved game": ("saved game", "saved games"),
    "piece of work": ("position or board", "positions and boards"),
    "experiment": ("experiment in the lab", "experiments in the lab"),
}
_PERSISTING = {
    True: "It has agreed. Clearing your browsing data will still delete it all.",
    False: "It hasn't agreed, so download a backup now and then.",
}
_FULL = (
    "It didn't all fit, or this browser's storage is switched off. Nothing that was here is lost. "
    "Delete some saved games, come back to this page, and upload the file again."
)


class Backup(Page):
    """Download all that this browser keeps, or add a download to it.

    >>> Backup()
    Backup()
    """

    def __init__(self) -> None:
        super().__init__()
        self.store.wants("")
        self._downloaded = ""
        self._merged: Merged | None = None
        self._persisting = ""
        self.update()

    def _download(self) -> None:
        self._downloaded = f"backup-{datetime.now(self.browser.time_zone):%Y-%m-%d}{file.SUFFIX}"
        self.browser.download(self._downloaded, file.pack(self.store), "application/octet-stream")

    def _persist(self) -> None:
        self.browser.persist(lambda agrees: setattr(self, "_persisting", _PERSISTING[agrees]))

    def _upload(self, name: str, packed: bytes) -> None:
        self._merged = None
        self._add(file.unpack(packed, name))

    def _add(self, entries: Entries) -> None:
        self._merged = merged(self.store, entries)
        self.store.write("backup", self._merged.writes, partial(self._add, entries))

    def draw(self, ui: Controls) -> h.Node:
        if not self.browser.ready:
            return h.p(".hc-hint")["Looking at what this browser keeps…"]
        nothing = "Only settings." if self.store else "Nothing yet."
        upload = ui.upload("Upload a backup", self._upload, file.MOST_BYTES)
        return h.div(".hc-stack.hc-backup")[
            h.div(".hc-card.hc-prompt")[
                h.h2(".hc-question")["What this browser keeps"],
                _listed(contents(self.store)) or h.p[nothing],
                h.div(".hc-row")[
                    ui.button(
                        "Download it all",
                        self._download,
                        "download",
                        "primary",
                        disabled=not self.store,
                    )
                ],
                h.p(".hc-hint", role="status")[
                    self._downloaded and f"Downloaded as {self._downloaded}."
                ],
                h.p["A browser that is short of room may clear all this, unless it agrees not to."],
                h.div(".hc-row")[ui.button("Ask this browser to keep it", self._persist, "keep")],
                h.p(".hc-hint", role="status")[self._persisting],
            ],
            h.div(".hc-card")[
                h.h2(".hc-question")["Bring a backup here"],
                h.p[
                    "It is added to what is here, and replaces nothing. Progress is merged. "
                    "Where a game, a position or a board differs, you get both."
                ],
                h.div(".hc-row")[upload],
                h.div(role="status")[self._merged and self._draw_result(self._merged)],
            ],
        ]

    def _draw_result(self, result: Merged) -> h.Node:
        if self.store.failing:
            return h.p(".hc-faults")[_FULL]
        if not result.unreadable:
            return self._draw_added(result, "The backup")
        left_out = "Left out, being damaged or from a newer humorcity:"
        faults = h.div(".hc-faults")[h.p[left_out], h.ul[[h.li[it] for it in result.unreadable]]]
        return h.div(".hc-stack")[faults, self._draw_added(result, "The rest")]

    def _draw_added(self, result: Merged, what: str) -> h.Node:
        if not result.writes:
            return h.p(".hc-sound")[f"✓ {what} is here already."]
        pages = next(iter(SPECS.values())).pages
        return h.div(".hc-sound.hc-stack")[
            h.strong[f"✓ {what} has been added."],
            _listed(result.added),
            bool(result.beside)
            and h.p[f"Kept beside another version that was here: {result.beside}."],
            h.div(".hc-row")[
                page_link("learn/index.ipynb", "Lessons", "hc-button small"),
                page_link(pages.play, "Saved games", "hc-button small"),
                page_link(OUR_TABLE_PAGE, "Our table", "hc-button small"),
                page_link(pages.playground, "My work", "hc-button small"),
            ],
        ]


def _listed(counts: Counter[str]) -> h.Node:
    rows = [h.li[f"{n:,} {_COUNTED[noun][n > 1]}"] for noun, n in counts.items()]
    return bool(rows) and h.ul[rows]

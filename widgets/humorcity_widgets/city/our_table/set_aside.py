"""The tables that an upload, a link or a fresh start has replaced. Each can be brought back."""

from functools import partial

import htpy as h

from humorcity.core.wording import counted
from humorcity_widgets.storage.our_table import Editions, differences
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.page import Page


class SetAside:
    def __init__(self, page: Page) -> None:
        self._page, self._table = page, page.our_table
        self._deleted: list[str] = []

    def _delete(self, text: str) -> None:
        self._table.change_aside(lambda texts: [it for it in texts if it != text])
        self._deleted.append(text)

    def _undelete(self) -> None:
        text = self._deleted.pop()
        self._table.change_aside(lambda texts: list(dict.fromkeys([text, *texts])))

    def _bring_back(self, editions: Editions) -> None:
        self._page.edition_line.adopt(editions)
        self._page.browser.reveal(".hc-our-table .hc-prompt")

    def draw(self, ui: Controls) -> h.Node:
        tables = self._table.set_aside
        # Another tab may change the list while a press is on its way.
        asking = ui.asking(hash(tuple(tables)))
        rows = [self._row(asking, number, *table) for number, table in enumerate(tables.items())]
        undo = ui.button("Undo delete", self._undelete, "undelete", "small")
        return (
            bool(rows or self._deleted)
            and h.section(".hc-card")[
                h.h2(".hc-question")["Set aside"],
                rows,
                bool(self._deleted) and h.div(".hc-row")[undo],
            ]
        )

    def _row(self, ui: Controls, number: int, text: str, editions: Editions | None) -> h.Node:
        words: h.Node = "A table that is damaged, or from a newer humorcity"
        back: h.Node = None
        if editions:
            words = [h.b[editions.city.title], ", ", counted(differences(editions), "change")]
            bring = partial(self._bring_back, editions)
            back = ui.button("Bring it back", bring, f"bring-back:{number}", "small")
        delete = ui.button("Delete", partial(self._delete, text), f"delete:{number}", "small")
        return h.div(".hc-table-part")[h.p[words], h.div(".hc-row")[back, delete]]

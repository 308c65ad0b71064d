"""The warning that some kept work couldn't be opened."""

import htpy as h

from humorcity_widgets.storage.autosave import Autosave
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.page import Page


def salvage(ui: Controls, page: Page, autosave: Autosave) -> h.Node:
    def download() -> None:
        for key in autosave.copies():
            page.browser.download(f"{key}.yaml", page.store[key])

    if not autosave.copies():
        return None
    return h.div(".hc-faults.hc-stack", role="status")[
        h.strong["Some work kept in this browser couldn't be opened. A copy of it is safe."],
        bool(autosave.reasons) and h.ul[[h.li[reason] for reason in autosave.reasons]],
        h.div(".hc-row")[
            ui.button("Download the copy", download, "download-copy", "small"),
            ui.button("Discard it", autosave.discard_copies, "discard-copy", "small"),
        ],
    ]

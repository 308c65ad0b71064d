"""Our table's FAQ as its owner sees it: every entry, why any is hidden, Remove and Undo."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple
from urllib.parse import urlencode

import htpy as h

from humorcity.core.wording import counted, worded
from humorcity.games.city import CITY
from humorcity.games.edition import Edition, Enclosed
from humorcity.teaching.faq import Entry, Fault, Key, faults, played
from humorcity.teaching.faq.editing import (
    file_called,
    with_file,
    without_entry,
    without_file,
)
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.links import page_link
from humorcity_widgets.ui.page import Page

_MOST_REASONS = 5


class _Step(NamedTuple):
    news: str
    files: dict[str, Enclosed | None]  # by name, as each was before it. None if there was none


def query_for(key: Key) -> str:
    """That opens the entry in the builder."""
    return f"?{urlencode({'faq': key})}"


class KeptFaq:
    """`open_entry` is the builder's own way to open one. Elsewhere, a link leads there."""

    def __init__(self, page: Page, open_entry: Callable[[Key], object] | None = None) -> None:
        self._table, self._browser, self._open = page.our_table, page.browser, open_entry
        self._steps: list[_Step] = []
        self._news = ""

    @property
    def all(self) -> list[Entry | Fault]:
        return played(self._table.edition)

    def change(self, changed: Callable[[Edition], Edition], news: str) -> None:
        """Undo puts back only the files that this changes, so another tab's entries stay."""
        before = self._table.edition
        self._table.change(changed)
        names = {file.name for file in set(before.faq) ^ set(self._table.edition.faq)}
        if names:
            self._steps.append(_Step(news, {name: file_called(before, name) for name in names}))
        self._news = news if names else "Our FAQ has this already."

    def _remove(self, entry: Entry | Fault) -> None:
        self.change(partial(without_entry, key=entry.key), f"Removed “{_name(entry)}”.")

    def _undo(self) -> None:
        step = self._steps[-1]

        def restored(edition: Edition) -> Edition:
            for name, file in step.files.items():
                edition = with_file(edition, file) if file else without_file(edition, name)
            return edition

        self._table.change(restored)
        self._steps.pop()
        self._news = f"Undone: {step.news}"

    def draw_news(self, ui: Controls) -> h.Node:
        undo = ui.asking(len(self._steps)).button("Undo", self._undo, "faq:undo", "small")
        return h.div(".hc-row.hc-faq-news")[
            h.p(".hc-hint", role="status")[self._news], bool(self._steps) and undo
        ]

    def draw_list(self, ui: Controls) -> h.Node:
        hidden_first = sorted(self.all, key=lambda entry: isinstance(entry, Entry))
        return h.ul(".hc-faq-kept")[[self._draw_entry(ui, entry) for entry in hidden_first]]

    def summary(self) -> str:
        held = self.all
        hidden = sum(isinstance(entry, Fault) for entry in held)
        return counted(len(held), "question") + f", {hidden} hidden from readers" * bool(hidden)

    def draw_warning(self, ui: Controls) -> h.Node:
        """For beside the rules, since it is a change of those that hides an entry."""
        if not (hidden := len(faults(self._table.edition))):
            return None
        reveal = partial(self._browser.reveal, ".hc-our-faq h2")
        words = worded("{n:#question} in our FAQ {n:is|are} hidden from readers.", n=hidden)
        return h.div(".hc-faults.hc-row", role="status")[
            h.p[words], ui.button("See why", reveal, "faq:why", "small")
        ]

    def draw(self, ui: Controls) -> h.Node:
        """As a card of the Our table page."""
        builder = page_link(CITY.pages.playground, "the builder")
        return h.section(".hc-card.hc-our-faq")[
            h.h2(".hc-question", tabindex=-1)["Our FAQ"],
            h.p(".hc-hint")[
                bool(self.all) and f"{self.summary()}. ",
                ["To add one, set up its position in ", builder, " and press “Add to our FAQ”. "],
                "Each is played again when the rules change.",
            ],
            self.draw_news(ui),
            bool(self.all) and self.draw_list(ui),
        ]

    def _draw_entry(self, ui: Controls, entry: Entry | Fault) -> h.Node:
        key, name = entry.key, _name(entry)
        label = {"aria_label": f"Edit “{name}” in the builder"}
        if self._open:
            edit = ui.button("Edit", partial(self._open, key), f"faq:edit:{key}", "small", **label)
        else:
            address = CITY.pages.playground + query_for(key)
            edit = page_link(address, "Edit", "hc-button small", **label)
        # Removing one of several in a file gives its key to the next.
        remove = ui.asking(name).button(
            "Remove",
            partial(self._remove, entry),
            f"faq:remove:{key}",
            "small",
            aria_label=f"Remove “{name}”",
        )
        return h.li[
            h.div[
                h.strong(dir="auto")[name],
                h.p(".hc-answer", dir="auto")[entry.answer],
                isinstance(entry, Fault) and _why_hidden(entry),
            ],
            h.div(".hc-row")[entry.scenario is not None and edit, remove],
        ]


def _name(entry: Entry | Fault) -> str:
    return entry.question or entry.key.name


def _why_hidden(fault: Fault) -> h.Node:
    more = len(fault.reasons) - _MOST_REASONS
    mend = "Change the rules back, or edit it and keep what happens now."
    return h.div(".hc-faults")[
        h.strong[f"Hidden from readers: it {fault.verdict}."],
        h.ul[
            [h.li[why] for why in fault.reasons[:_MOST_REASONS]], more > 0 and h.li[f"{more} more"]
        ],
        fault.scenario is not None and h.p[mend],
    ]

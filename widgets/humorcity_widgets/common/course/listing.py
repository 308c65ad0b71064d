"""The list of any game's lessons, with how far the learner has got in each."""

from collections.abc import Iterable

import htpy as h

from humorcity.teaching.course import Listing
from humorcity.teaching.progress import Progress, storage_key
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.links import page_link
from humorcity_widgets.ui.page import Page


class ContentsPage(Page):
    def __init__(self, listings: Iterable[Listing], *wants: str) -> None:
        super().__init__()
        self._listings = list(listings)
        self.store.wants(storage_key(""), *wants)
        self.update()

    def draw(self, ui: Controls) -> h.Node:
        return h.div(".hc-stack")[self._draw(ui)]

    def draw_last_link(self) -> h.Node:
        """Where to go once every lesson is done."""
        raise NotImplementedError

    def draw_last_tile(self) -> h.Node:
        raise NotImplementedError

    def _progress(self, listing: Listing) -> Progress:
        return Progress.from_text(self.store.get(storage_key(listing.key)))

    def _draw(self, ui: Controls) -> h.Node:
        listings = self._listings
        to_do = [listing for listing in listings if not self._progress(listing).complete]
        begun = any(self._progress(listing).steps for listing in listings)
        if to_do:
            lead = f"{'Carry on with' if begun else 'Start with'} lesson {to_do[0].number} →"
            way_on = page_link(to_do[0].page, lead, "hc-button primary")
        else:
            way_on = self.draw_last_link()
        done = f"{len(listings) - len(to_do)} of {len(listings)} lessons done"
        minutes = sum(listing.minutes for listing in to_do)
        return [
            h.div(".hc-row.hc-lead")[
                way_on, h.span[done, minutes > 0 and f", about {minutes} minutes to go"]
            ],
            h.ol(".hc-tiles")[[self._tile(listing) for listing in listings], self.draw_last_tile()],
        ]

    def _tile(self, listing: Listing) -> h.Node:
        progress = self._progress(listing)
        status = f"{len(progress.solved)} of {progress.steps} steps" if progress.steps else ""
        status = "Done" if progress.complete else status or f"{listing.minutes} minutes"
        link = page_link(listing.page, listing.title)
        return tile(listing.number, link, listing.summary, status, done=progress.complete)


def tile(sign: int | str, link: h.Node, summary: str, status: str, *, done: bool) -> h.Node:
    return h.li(class_={"hc-card": True, "done": done})[
        h.span(".number", aria_hidden="true")["✓" if done else sign],
        link,
        h.p[summary],
        h.small[status],
    ]

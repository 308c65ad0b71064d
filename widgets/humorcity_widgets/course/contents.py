"""The list of lessons, with how far the learner has got in each."""

import htpy as h

from humorcity.teaching.lessons import Listing, course
from humorcity.teaching.progress import Progress, storage_key
from humorcity_widgets.links import page_link
from humorcity_widgets.page import Page
from humorcity_widgets.panel import Controls


class Contents(Page):
    def __init__(self) -> None:
        super().__init__()
        self.lay_out(self.panel(self._draw, "hc-stack"))
        self.refresh()
        self.browser.when_ready(self.refresh)

    def _progress(self, listing: Listing) -> Progress:
        return Progress.from_text(self.browser.stored.get(storage_key(listing.name)))

    def _draw(self, ui: Controls) -> h.Node:
        listings = list(course().values())
        to_do = [listing for listing in listings if not self._progress(listing).complete]
        begun = any(self._progress(listing).steps for listing in listings)
        if to_do:
            lead = f"{'Carry on with' if begun else 'Start with'} lesson {to_do[0].number} →"
            way_on = page_link(to_do[0].page, lead, "hc-button primary")
        else:
            way_on = page_link("learn/test.ipynb", "Take the driving test →", "hc-button primary")
        done = f"{len(listings) - len(to_do)} of {len(listings)} lessons done"
        minutes = sum(listing.minutes for listing in to_do)
        return [
            h.div(".hc-row.hc-lead")[
                way_on, h.span[done, minutes > 0 and f", about {minutes} minutes to go"]
            ],
            h.ol(".hc-tiles")[[self._tile(listing) for listing in listings]],
        ]

    def _tile(self, listing: Listing) -> h.Node:
        progress = self._progress(listing)
        status = f"{len(progress.solved)} of {progress.steps} steps" if progress.steps else ""
        return h.li(class_={"hc-card": True, "done": progress.complete})[
            h.span(".number", aria_hidden="true")["✓" if progress.complete else listing.number],
            page_link(listing.page, listing.title),
            h.p[listing.summary],
            h.small["Done" if progress.complete else status or f"{listing.minutes} minutes"],
        ]

"""The list of any game's lessons, with how far the learner has got in each."""

from collections.abc import Mapping
from typing import Any

import htpy as h

from humorcity.core.wording import counted
from humorcity.teaching.contents import Listing, Part
from humorcity.teaching.course import Course
from humorcity.teaching.progress import Standing, storage_key
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.links import page_link
from humorcity_widgets.ui.page import Page

Standings = Mapping[Listing, Standing]


class ContentsPage(Page):
    def __init__(self, course: Course[Any, Any], *wants: str) -> None:
        super().__init__()
        self._course = course
        self.store.wants(storage_key(""), *wants)
        self.update()

    def draw_last_tile(self) -> h.Node:
        raise NotImplementedError

    def draw(self, ui: Controls) -> h.Node:
        course, edition = self._course, self.edition_of(self._course.spec)
        series = course.series_of(edition)
        every = {it: course.standing(it, self.store, edition) for it in series.listings.values()}
        standings = {listing: standing for listing, standing in every.items() if standing}
        to_do = [listing for listing, standing in standings.items() if not standing.done]
        if to_do:
            begun = any(standing.done or standing.solved for standing in standings.values())
            label = f"{'Carry on with' if begun else 'Start with'} lesson {to_do[0].number}"
            page = to_do[0].page
        else:
            label, page = course.series.then
        return h.div(".hc-stack")[
            h.div(".hc-row.hc-lead")[
                page_link(page, f"{label} →", "hc-button primary"),
                h.span[f"{len(standings) - len(to_do)} of {len(standings)} lessons done"],
            ],
            [_part(part, standings) for part in series.parts],
            h.ul(".hc-tiles.last")[self.draw_last_tile()],
        ]


def _part(part: Part, standings: Standings) -> h.Node:
    minutes = sum(it.minutes for it in part.listings if it in standings and not standings[it].done)
    left = f"About {counted(minutes, 'minute')} to go." if minutes else "All done."
    return [
        bool(part.title) and h.div(".hc-part")[h.h2[part.title], h.p[part.summary, " ", left]],
        h.ol(".hc-tiles", start=part.listings[0].number)[
            [_tile(listing, standings.get(listing)) for listing in part.listings]
        ],
    ]


def _tile(listing: Listing, standing: Standing | None) -> h.Node:
    """One with no step keeps its place, so that the numbers stay those of the pages."""
    if standing is None:
        return tile(
            listing.number, h.span[listing.title], "", "Left out under these rules", done=False
        )
    status = f"{standing.solved} of {standing.steps} steps" if standing.solved else ""
    status = "Done" if standing.done else status or counted(listing.minutes, "minute")
    link = page_link(listing.page, listing.title)
    return tile(listing.number, link, listing.summary, status, done=standing.done)


def tile(sign: int | str, link: h.Node, summary: str, status: str, *, done: bool) -> h.Node:
    return h.li(class_={"hc-card": True, "done": done})[
        h.span(".number", aria_hidden="true")["✓" if done else sign],
        link,
        h.p[summary],
        h.small[status],
    ]

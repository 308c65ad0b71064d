"""The list of any game's lessons, with how far the learner has got in each."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import htpy as h

from humorcity.core.wording import counted
from humorcity.teaching.contents import Listing, Part
from humorcity.teaching.course import Course
from humorcity.teaching.progress import Standing, missed_key, storage_key
from humorcity_widgets.storage.store import Store
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.links import page_link
from humorcity_widgets.ui.page import Page

Standings = Mapping[Listing, Standing]


def upgrade_progress(course: Course[Any, Any], store: Store) -> None:
    for key, change in course.upgrades(store).items():
        store.merge(key, change)


class ContentsPage(Page):
    def __init__(self, course: Course[Any, Any], *wants: str) -> None:
        super().__init__()
        self._course = course
        self.store.wants(storage_key(""), missed_key(""), *wants)
        self.browser.when_ready(partial(upgrade_progress, course, self.store))
        self.update()

    def draw_last_tile(self) -> h.Node:
        raise NotImplementedError

    def draw(self, ui: Controls) -> h.Node:
        course, edition = self._course, self.edition_of(self._course.spec)
        series = course.series_of(edition)
        every = {it: course.standing(it, self.store, edition) for it in series.listings.values()}
        standings = {listing: standing for listing, standing in every.items() if standing}
        # Until the browser has said what it keeps, the words must suit a returning learner too.
        known, tally = self.browser.ready, counted(len(standings), "lesson")
        if known:
            tally = f"{sum(standing.done for standing in standings.values())} of {tally} done"
        label, page = _way_on(standings, known=known) or course.series.then
        return h.div(".hc-stack")[
            h.div(".hc-row.hc-lead")[
                page_link(page, f"{label} →", "hc-button primary"),
                h.span[tally],
            ],
            [_part(part, standings, known=known) for part in series.parts],
            h.ul(".hc-tiles.last")[self.draw_last_tile()],
        ]


def _way_on(standings: Standings, *, known: bool) -> tuple[str, str] | None:
    """A label and a page. A lesson that is half done comes before one that isn't begun."""
    to_do = [listing for listing, standing in standings.items() if not standing.done]
    if not to_do:
        return None
    listing = next((it for it in to_do if standings[it].gone_through), to_do[0])
    lesson, standing = f"lesson {listing.number}", standings[listing]
    if standing.gone_through and standing.next_step is not None:
        lesson += f", step {standing.next_step + 1}"
    begun = any(it.done or it.gone_through for it in standings.values())
    verb = "Carry on with" if begun else "Start with" if known else "Open"
    return f"{verb} {lesson}", listing.page


def _part(part: Part, standings: Standings, *, known: bool) -> h.Node:
    minutes = sum(it.minutes for it in part.listings if it in standings and not standings[it].done)
    span = f"About {counted(minutes, 'minute')} {'to go' if known else 'in all'}."
    left = span if minutes else "All done."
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
    status = f"{standing.gone_through} of {standing.steps} steps" if standing.gone_through else ""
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

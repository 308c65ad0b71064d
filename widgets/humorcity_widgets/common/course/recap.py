"""How a lesson ends: what to remember, and where to go next."""

from typing import Any

import htpy as h

from humorcity.core.wording import counted
from humorcity.teaching.contents import Listing, Series
from humorcity.teaching.course import LessonData
from humorcity_widgets.common.course.verdict import emphasised
from humorcity_widgets.ui.links import page_link


def recap(data: LessonData[Any, Any], lessons: Series, steps_left: int, play: str) -> h.Node:
    """`play` is the page for a whole game."""
    news = f"{counted(steps_left, 'step')} still to get right" if steps_left else "Lesson complete!"
    return [
        h.div(class_={"hc-card hc-recap": True, "done": not steps_left}, tabindex=-1)[
            h.h2(".hc-question")[news],
            bool(data.recap) and h.ul[[h.li[emphasised(line)] for line in data.recap]],
            _ways_on(data.listing, lessons, play) if data.listing else None,
        ],
        h.p[h.strong["Now try it your way. "], data.experiment],
    ]


def _ways_on(listing: Listing, lessons: Series, play: str) -> h.Node:
    first, *later_parts = lessons.parts
    ready = bool(later_parts) and listing == first.listings[-1]
    _, after = lessons.neighbours(listing)
    label = after.title if after == lessons.then else "Next lesson"
    return [
        ready
        and h.p[h.strong["That is enough to sit down. "], "The rest can wait until it comes up."],
        h.div(".hc-row")[
            ready and page_link(play, "Play a game →", "hc-button primary"),
            page_link(after.page, f"{label} →", "hc-button" if ready else "hc-button primary"),
            page_link(listing.chapter, "Read its chapter in the book"),
        ],
    ]

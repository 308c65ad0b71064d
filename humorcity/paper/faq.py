"""An edition's questions and answers, as they close a chapter of the printed book."""

import htpy as h
from markupsafe import Markup

from humorcity.games import AnyEdition
from humorcity.games.city import Scenario
from humorcity.paper.lettering import legible
from humorcity.paper.parts import basis_tag
from humorcity.teaching.faq import Entry
from humorcity.teaching.faq.finding import closing
from humorcity.teaching.faq.telling import close_ups, own_rules

PAGE_MM, HALF_PAGE_MM = 182, 90  # the widths of a picture in the book, on A4


def closing_questions(edition: AnyEdition, chapter: str) -> h.Node:
    held = [_entry(entry, edition) for entry in closing(edition, chapter)]
    return bool(held) and [h.h3(".topic")["Questions and answers"], held]


def _entry(entry: Entry, edition: AnyEdition) -> h.Node:
    note = own_rules(entry.scenario, edition)
    return h.article(".case.faq")[
        h.h4[h.bdi[entry.question], h.small[basis_tag("edition")]],
        [h.p(".told", dir="auto")[line] for line in entry.answer.splitlines() if line.strip()],
        close_up(entry.scenario, note),
    ]


def close_up(scenario: Scenario, caption: h.Node) -> h.Node:
    shown = [
        h.div(style="--legible:0pt")[h.small[when], Markup(legible(svg, HALF_PAGE_MM))]
        for when, svg in close_ups(scenario).items()
    ]
    return h.figure[h.div(".pictures")[shown], bool(caption) and h.figcaption[caption]]

"""The parts of a review, each as a card."""

from collections.abc import Sequence
from contextlib import suppress
from urllib.parse import urlencode

import htpy as h

from humorcity.analysis.balance.city.duration import PACE_SETTINGS
from humorcity.analysis.review import words
from humorcity.analysis.review.report import Review
from humorcity.analysis.review.words import Data, Section
from humorcity.core.errors import InvalidInput
from humorcity.files.links import fragment
from humorcity.games import AnyScenario
from humorcity.teaching.rulebook import rulebook
from humorcity_widgets.ui.in_force import in_force
from humorcity_widgets.ui.links import builder_link, page_link, rule_link

_FLAGS_IN_SIGHT = 6


def flags(summary: Data, report: Review) -> h.Node:
    items = [
        h.li[
            h.div[
                h.strong(dir="auto")[flag.words],
                h.p[flag.moment],
                h.p(".hc-hint")[words.place_of(data)],
            ],
            builder_link(flag.scenario, "Open in the builder", target="_blank"),
        ]
        for data, flag in zip(summary["flags"], report.flags, strict=True)
    ]
    hint = "In Humor City's builder, type a question and its answer, and press Add to our FAQ."
    return h.section(".hc-card")[
        h.h2["Flags"],
        bool(items) and h.ul(".hc-review-flags")[items[:_FLAGS_IN_SIGHT]],
        bool(more := items[_FLAGS_IN_SIGHT:])
        and h.details(".hc-more")[h.summary[f"{len(more):,} more"], h.ul(".hc-review-flags")[more]],
        h.p(".hc-hint")[hint if items else words.flags(summary).notes],
    ]


def measures(table: Data) -> h.Node:
    section = words.measures(table)
    verdict, *notes = section.notes
    return h.section(".hc-card")[
        h.h2[section.title], h.p[verdict], _table(section, "In a game"), _notes(notes)
    ]


def minutes(edition: Data, start: AnyScenario) -> h.Node:
    section, seconds = words.minutes(edition), edition["seconds"]
    bars = [
        [it["activity"], h.i(".hc-review-bar", style=f"width: {it['share']:.1%}")]
        for it in edition["minutes"]
    ]
    timed = seconds and any(kind["timed"] for kind in seconds.values())
    return h.section(".hc-card")[
        h.h2[section.title],
        _table(section, "Spent on", bars),
        _notes(section.notes),
        bool(timed) and [h.p[words.pace(seconds)], h.div(".hc-row")[_lab_link(seconds, start)]],
    ]


def _lab_link(seconds: Data, start: AnyScenario) -> h.Node:
    means = {name: seconds[kind]["mean"] for name, kind in PACE_SETTINGS.items()}
    page = f"design/lab.ipynb?{urlencode({k: v for k, v in means.items() if v is not None})}"
    with suppress(InvalidInput):  # too big for a link, so the lab starts from its own
        page += fragment(start.to_yaml())
    return page_link(page, "Use these seconds in the lab", "hc-button small", target="_blank")


def rules(edition: Data) -> h.Node:
    troubles, came_up = words.troubles(edition), words.came_up(edition)
    return h.section(".hc-card")[
        h.h2[troubles.title],
        _table(troubles, "Rule", _rule_links(words.troubling(edition))),
        _notes(troubles.notes),
        bool(came_up.rows)
        and h.details(".hc-more")[
            h.summary[f"{came_up.title}: {len(came_up.rows)}"],
            _table(came_up, "Rule", _rule_links(words.commonest(edition))),
        ],
    ]


def _rule_links(rules: Data) -> list[h.Node]:
    """A file may name a rule that this edition hasn't got."""
    book = rulebook(in_force.get().edition or "city").rules
    return [rule_link(rule) if rule in book else rule for rule in rules]


def _table(section: Section, first: str, headings: Sequence[h.Node] = ()) -> h.Node:
    """`headings` stand in for the first cell of each row."""
    rows = [
        h.tr[h.th(scope="row")[headings[n] if headings else name], [h.td[cell] for cell in cells]]
        for n, (name, *cells) in enumerate(section.rows)
    ]
    columns = [h.th(scope="col")[column] for column in (first, *section.columns)]
    return bool(rows) and h.table(".hc-lab-table")[h.thead[h.tr[columns]], h.tbody[rows]]


def _notes(notes: Sequence[str]) -> h.Node:
    return bool(notes) and h.p(".hc-hint")[" ".join(notes)]

"""Charts made of HTML, so that their text stays text, and full size on a phone."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

import htpy as h

from humorcity.analysis.balance.intervals import Estimate

MOST_COLUMNS = 24
_COLUMN_WIDTHS = (1, 2, 5, 10, 20, 25, 50, 100, 200, 500, 1_000)
_MOST_TICKS = 6


class Bar(NamedTuple):
    label: h.Node
    value: float
    text: h.Node
    interval: Estimate | None = None


def card(title: str, *content: h.Node, style: str = "") -> h.Node:
    return h.section(class_=f"hc-card hc-lab-card {style}".strip())[h.h2[title], content]


def _span(style: str, start: float, end: float) -> h.Node:
    """A mark along a track, from one share of its width to another."""
    start, end = max(start, 0), min(end, 1)
    return h.i(class_=style, style=f"left:{start:.1%};width:{end - start:.1%}")


def bars(caption: str, rows: Sequence[Bar], *, mark: float | None = None, top: float = 0) -> h.Node:
    """A table with a bar in each row. `mark` draws a dashed line, and `top` sets the scale."""
    if not rows:
        return h.p(".hc-hint")[f"{caption}: none."]
    highs = [
        row.interval.high if row.interval and row.interval.bounded else row.value for row in rows
    ]
    top = max(top, mark or 0, *highs) * 1.03 or 1

    def track(row: Bar) -> h.Node:
        whisker = row.interval if row.interval and row.interval.bounded else None
        return h.span(".hc-lab-track")[
            _span("fill", 0, row.value / top),
            whisker and _span("whisker", whisker.low / top, whisker.high / top),
            mark is not None and _span("mark", mark / top, mark / top),
        ]

    return h.table(".hc-lab-bars")[
        h.caption[caption],
        [
            h.tr[h.th(scope="row")[row.label], h.td(aria_hidden="true")[track(row)], h.td[row.text]]
            for row in rows
        ],
    ]


def change(gap: Estimate, reach: float = 0) -> h.Node:
    """An interval either side of a line for no change, scaled to fit, or to a longer `reach`."""
    if not gap.bounded:
        return None
    reach = 2.2 * max(abs(gap.low), abs(gap.high), reach)
    value, low, high = (0.5 + number / reach for number in gap)
    return h.span(".hc-lab-track", aria_hidden="true")[
        _span("mark", 0.5, 0.5), _span("whisker", low, high), _span("dot", value, value)
    ]


def histogram(counts: Mapping[int, int], unit: str) -> h.Node:
    least, most = min(counts), max(counts)
    fits = (w for w in _COLUMN_WIDTHS if most // w - least // w < MOST_COLUMNS)
    width = next(fits, _COLUMN_WIDTHS[-1])
    columns = dict.fromkeys(range(least // width * width, most + 1, width), 0)
    for value, games in counts.items():
        columns[value // width * width] += games
    names = {n: f"{n:,}" if width == 1 else f"{n:,} to {n + width - 1:,}" for n in columns}
    tallest = max(columns, key=columns.__getitem__)
    every = ceil(len(columns) / _MOST_TICKS)
    summary = f"{unit} run from {least:,} to {most:,}, and are most often {names[tallest]}."
    return [
        h.div(".hc-lab-columns", role="img", aria_label=summary)[
            [
                h.span(title=f"{names[start]}: {games:,} games")[
                    start == tallest and h.b[f"{games:,}"],
                    h.i(class_={"some": games > 0}, style=f"height:{games / columns[tallest]:.1%}"),
                    n % every == 0 and h.small[f"{start:,}"],
                ]
                for n, (start, games) in enumerate(columns.items())
            ]
        ],
        h.p(".hc-hint.hc-lab-axis")[f"Games, by {unit.lower()}"],
        as_table((unit, "Games"), [(names[n], f"{columns[n]:,}") for n in columns if columns[n]]),
    ]


def as_table(headings: Sequence[str], rows: Sequence[Sequence[h.Node]]) -> h.Node:
    return h.details(".hc-more")[
        h.summary["As a table"],
        h.table(".hc-lab-table")[
            h.tr[[h.th(scope="col")[heading] for heading in headings]],
            [h.tr[h.th(scope="row")[first], [h.td[c] for c in rest]] for first, *rest in rows],
        ],
    ]

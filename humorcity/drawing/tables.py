"""Rows of plain data, as a small table under a notebook's cell or as a DataFrame."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pandas import DataFrame

Rows = Iterable[Sequence[object]]
MOST_ROWS_SHOWN = 20


def as_frame(columns: Sequence[str], rows: Rows) -> "DataFrame":
    from pandas import DataFrame

    return DataFrame([list(row) for row in rows], columns=list(columns))


def as_html(
    columns: Sequence[str], rows: Rows, notes: Iterable[str] = (), most: int = MOST_ROWS_SHOWN
) -> str:
    """Everything is shown as text, and the notes go below."""
    import htpy as h

    listed, left = list(rows), "text-align: left"
    if (more := len(listed) - most) > 0:
        notes = (f"And {more:,} more: to_frame() has them all.", *notes)
    table = h.table[
        h.thead[h.tr[(h.th(style=left, scope="col")[column] for column in columns)]],
        h.tbody[
            (
                h.tr[(h.td(style=left, dir="auto")[str(cell)] for cell in row)]
                for row in listed[:most]
            )
        ],
    ]
    # Without these classes, Jupyter sets all between two sums of money as mathematics.
    block = h.div(".tex2jax_ignore.mathjax_ignore")
    return str(block[table if listed else None, (h.p(dir="auto")[note] for note in notes)])


def brief(text: str, width: int = 60) -> str:
    """Users' text, cut down for a repr."""
    line = " ".join(text.split())
    return line if len(line) <= width else f"{line[: width - 1]}…"

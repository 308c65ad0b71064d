"""Results as plain data, and as CSV."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from humorcity.analysis.balance.intervals import Estimate
from humorcity.analysis.balance.totals import Measure
from humorcity.analysis.balance.trial import Variant
from humorcity.analysis.balance.verdicts import comparisons_among

Sheet = tuple[Sequence[str], Sequence[Sequence[Any]]]  # its columns and its rows

FORMAT = 1
_DIGITS = 6
# A spreadsheet set to another separator starts a new cell inside ours, whatever the quotes.
_FORMULA = re.compile(r"""(^|[;\t\r\n])(?=[\s"]*[-=+@＝＋－＠])""")  # noqa: RUF001


def estimate_data(estimate: Estimate) -> dict[str, float | None]:
    value, low, high = (round(number, _DIGITS) for number in estimate)
    known = estimate.bounded
    return {"value": value, "low": low if known else None, "high": high if known else None}


def in_order(table: Mapping[Any, int]) -> dict[str, int]:
    return {str(key): table[key] for key in sorted(table)}


def summary(variant: Variant) -> dict[str, Any]:
    trial, totals = variant.trial, variant.totals
    extremes = sorted({**totals.highs, **totals.lows}.items())
    return {
        "label": variant.label,
        "title": trial.title,
        "changes": dict(trial.changes),
        **({"differs_by": variant.differs_by} if variant.differs_by else {}),
        "players": list(trial.names),
        "games": totals.games,
        "finished": totals.finished,
        "capped": totals.capped,
        "capped_by": in_order(totals.counts["capped_by"]),
        "wins_by_seat": [totals.wins[seat] for seat in range(len(trial.names))],
        "win_share_by_seat": [estimate_data(share) for share in variant.win_shares()],
        "rules": in_order(totals.rules),
        "games_with_rule": in_order(totals.games_with_rule),
        "never_fired": variant.never_fired(),
        "averages": {name: estimate_data(variant.average(name)) for name in trial.measures},
        "histograms": {name: in_order(variant.histogram(name)) for name in trial.measures},
        "outliers": {name: {"value": e.value, **e.moment._asdict()} for name, e in extremes},
        **trial.details(totals),
    }


def differences(variant: Variant, comparisons: int) -> dict[str, Any]:
    measures = variant.trial.measures
    return {name: estimate_data(variant.difference(name, comparisons)) for name in measures}


def as_text(cell: Any) -> Any:
    """Text gets the apostrophe that stops a spreadsheet running it. Numbers stay numbers."""
    return _FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell


def _rows(data: Any, path: tuple[str, ...]) -> Iterator[tuple[Any, ...]]:
    if isinstance(data, dict) and data.keys() == {"value", "low", "high"}:
        yield path[0], " / ".join(path[1:]), *data.values()
    elif isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data, start=1):
            yield from _rows(value, (*path, str(key)))
    else:
        yield path[0], " / ".join(path[1:]), data, None, None


def figures(summary: dict[str, Any]) -> Sheet:
    """All of a summary, a figure a row."""
    first = {key: value for key, value in summary.items() if key != "variants"}
    rows = [(v["label"], *row) for v in (first, *summary["variants"]) for row in _rows(v, ())]
    return ("variant", "table", "item", "value", "low", "high"), rows


def averages(variants: Sequence[Variant]) -> Sheet:
    """A measure a row, with its change from the first variant if there are several."""
    columns = ["variant", "differs_by", "measure", "value", "low", "high"]
    columns += ["change", "change_low", "change_high"] * (len(variants) > 1)
    rows = []
    for variant in variants:
        for name in variant.trial.measures:
            found = [*estimate_data(variant.average(name)).values()]
            if variant is not variants[0]:
                change = variant.difference(name, comparisons_among(variants))
                found += estimate_data(change).values()
            row = [variant.label, variant.differs_by, name, *found]
            rows.append(row + [None] * (len(columns) - len(row)))
    return columns, rows


def games(variants: Sequence[Variant]) -> Sheet:
    """A game a row. Games and seats count from 1, as they do when a game is opened."""
    measures = variants[0].trial.measures
    columns = ("variant", "differs_by", "game", "finished", "winner", "winning_seat", *measures)
    rows = [
        (
            *(variant.label, variant.differs_by, row.game + 1, row.finished),
            *((None, None) if (won := row.winner) is None else (variant.trial.names[won], won + 1)),
            *(_in_units(row.measures[name], measure) for name, measure in measures.items()),
        )
        for variant in variants
        for row in variant.totals.rows
    ]
    return columns, rows


def _in_units(value: int, measure: Measure) -> float:
    return value if measure.parts == 1 else round(value / measure.parts, _DIGITS)


def as_csv(sheet: Sheet) -> str:
    out, (columns, rows) = io.StringIO(), sheet
    csv.writer(out).writerows([columns, *(map(as_text, row) for row in rows)])
    return out.getvalue()

"""Results as plain data, and as CSV."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from typing import Any

from humorcity.analysis.balance.intervals import Estimate
from humorcity.analysis.balance.variant import Variant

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
        "players": list(trial.names),
        "games": totals.games,
        "finished": totals.finished,
        "capped": totals.capped,
        "wins_by_seat": [totals.wins[seat] for seat in range(len(trial.names))],
        "win_share_by_seat": [estimate_data(share) for share in variant.win_shares()],
        "rules": in_order(totals.rules),
        "games_with_rule": in_order(totals.games_with_rule),
        "never_fired": variant.never_fired(),
        "averages": {name: estimate_data(variant.average(name)) for name in trial.measures},
        "histograms": {name: in_order(totals.measures[name]) for name in trial.measures},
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


def as_csv(summary: dict[str, Any]) -> str:
    out = io.StringIO()
    sheet = csv.writer(out)
    sheet.writerow(("variant", "table", "item", "value", "low", "high"))
    first = {key: value for key, value in summary.items() if key != "variants"}
    for variant in (first, *summary["variants"]):
        sheet.writerows(map(as_text, (variant["label"], *row)) for row in _rows(variant, ()))
    return out.getvalue()

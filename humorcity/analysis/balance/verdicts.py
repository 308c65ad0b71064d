"""Says in plain words what the figures show, and no more than they show."""

from collections.abc import Sequence

from humorcity.analysis.balance.intervals import FEWEST_GAMES, METHOD, Estimate
from humorcity.analysis.balance.totals import Measure
from humorcity.analysis.balance.trial import Variant

_MOST_NAMED = 3


def figure(value: float, measure: Measure, sign: str = "") -> str:
    """With `sign` "+" it is a difference, and so a share is in percentage points."""
    if measure.share:
        text = f"{value * 100:{sign}z.1f}{' points' if sign else '%'}"
    else:
        text = f"{value:{sign}z,.{0 if abs(value) >= 100 else 1 if abs(value) >= 10 else 2}f}"
    return text.replace("-", "−")


def bounds(estimate: Estimate, measure: Measure, sign: str = "") -> str:
    if not estimate.bounded:
        return "too few games for an interval"
    low, high = (figure(bound, measure, sign) for bound in estimate[1:])
    return f"{low.removesuffix(' points')} to {high}"


def with_bounds(estimate: Estimate, measure: Measure, sign: str = "") -> str:
    value = figure(estimate.value, measure, sign)
    return f"{value} ({bounds(estimate, measure, sign)})" if estimate.bounded else value


def comparisons_among(variants: Sequence[Variant]) -> int:
    return len(variants[0].trial.measures) * (len(variants) - 1)


def too_soon(played: int, games: int) -> str:
    return (
        f"No verdict after {played:,} of {games:,} games. Figures wander as they come in, "
        "and stopping when they look good would find differences that aren't there."
    )


def too_few(games: int) -> str:
    return f"{games} games are too few to tell. Play at least {FEWEST_GAMES}."


def stopped(why: str, played: int, games: int) -> str:
    return f"{why} These results are of the first {played:,} of {games:,} games."


def on_what_differs(variants: Sequence[Variant]) -> str:
    """Empty for one variant."""
    first, *others = variants
    if first.trial.swept:
        return f"The sweep is of {first.trial.swept[0]}."
    said = ((v.label, v.trial.differs_in_words) for v in others if v.differs_by)
    return " ".join(f"{label} is {first.label} with {words}." for label, words in said)


def on_method(variants: Sequence[Variant]) -> str:
    return f"{variants[0].trial.note} Intervals of averages use {METHOD}.".strip()


def on_caps(variants: Sequence[Variant]) -> str:
    """Empty if every game finished."""
    counts = [
        f"{games:,} of {v.totals.games:,} games"
        + (f" with {v.called}" if len(variants) > 1 else "")
        + f" hit {cap}"
        for v in variants
        for cap, games in sorted(v.totals.counts["capped_by"].items())
    ]
    if not counts:
        return ""
    return (
        f"{', and '.join(counts)}. Each counts as far as it got, "
        "so the true lengths are greater than those shown."
    )


def on_seats(variant: Variant) -> str:
    shares, won = variant.win_shares(), variant.totals.wins.total()
    if won < FEWEST_GAMES:
        return f"Too few games had a winner ({won}) to say whether the seats are fair."
    fair = 1 / len(shares)
    uneven = [
        f"seat {seat} wins {estimate.value:.1%}"
        for seat, estimate in enumerate(shares, start=1)
        if estimate.excludes(fair)
    ]
    if uneven:
        return f"The seats are really uneven: {' and '.join(uneven)}, where {fair:.1%} is fair."
    reach = max(max(high - fair, fair - low) for _, low, high in shares)
    return (
        f"No seat is clearly better or worse than a fair {fair:.1%}. "
        f"An edge of up to {reach * 100:.1f} points could still be hiding."
    )


def on_variants(variants: Sequence[Variant]) -> str:
    first, *others = variants
    games, measures = first.totals.games, first.trial.measures
    if games < FEWEST_GAMES:
        return too_few(games)
    if all(set(table) == {0} for other in others for table in other.totals.differences.values()):
        return (
            f"No difference at all: every measure was the same in each of {games:,} games. "
            "If the change ever matters, it is rarely."
        )
    comparisons = comparisons_among(variants)
    real = []
    for name, measure in measures.items():
        gaps = [(other.difference(name, comparisons), other.called) for other in others]
        if clear := [(gap, label) for gap, label in gaps if gap.excludes(0)]:
            gap, label = max(clear, key=lambda found: abs(found[0].value))
            where = f" with {label}" if len(others) > 1 or first.trial.swept else ""
            real.append(f"{measure.title.lower()} {with_bounds(gap, measure, '+')}{where}")
    if not real:
        name, measure = next(iter(measures.items()))
        gaps_ = [other.difference(name, comparisons) for other in others]
        span = Estimate(0, min(gap.low for gap in gaps_), max(gap.high for gap in gaps_))
        return (
            f"No clear difference in {games:,} games: luck alone could explain these. A small one "
            f"may remain: {measure.title.lower()} could change by {bounds(span, measure, '+')}."
        )
    more = f"; and {len(real) - _MOST_NAMED} more" if len(real) > _MOST_NAMED else ""
    return (
        f"The difference is real, even allowing for {comparisons} comparisons at once. "
        f"Against {first.called}: {'; '.join(real[:_MOST_NAMED])}{more}."
    )

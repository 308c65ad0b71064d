"""Where a chain ends up, found by eliminating its states: in fractions, or in floating point.

It needs no library, so the static site gives the same answers as a server. SciPy would be quicker
on thousands of tangled states, but it doesn't run there.
"""

from collections.abc import Callable
from fractions import Fraction
from heapq import heapify, heappop, heappush
from typing import TypeVar

from humorcity.analysis.odds.chain import Row, lowest_terms
from humorcity.analysis.work import Progress, Work

N = TypeVar("N", int, float)

# Effort is counted, roughly, in multiplications of small numbers.
MOST_EFFORT_IN_FRACTIONS = 3_000_000
MOST_EFFORT_IN_FLOATS = 100_000_000
_EFFORT_A_SLICE = 10_000
_SMALL_BITS = 256


def in_fractions(
    rows: list[Row], most_effort: int = MOST_EFFORT_IN_FRACTIONS
) -> Work[list[Fraction] | None]:
    """The chance of each ending, in order. None if that would take too much arithmetic."""
    copies = [dict(row) for row in rows]
    weights = yield from _eliminate(copies, _bypass_exactly, most_effort, "Solving in fractions")
    return [Fraction(weight, sum(weights)) for weight in weights] if weights else None


def in_floats(
    rows: list[Row], most_effort: int = MOST_EFFORT_IN_FLOATS
) -> Work[list[float] | None]:
    """The same but for rounding. Nothing is ever subtracted, so tiny chances keep their digits."""
    chances = [{target: w / sum(row.values()) for target, w in row.items()} for row in rows]
    weights = yield from _eliminate(chances, _bypass, most_effort, "Solving a sparse system")
    return [weight / sum(weights) for weight in weights] if weights else None


def _eliminate(
    rows: list[dict[int, N]],
    bypass: Callable[[dict[int, N], N, dict[int, N]], int],
    most_effort: int,
    doing: str,
) -> Work[list[N] | None]:
    """The weight of each ending from state 0, once all other states have been cut out of `rows`.

    Those with the fewest ways in and out go first, which keeps the rows short.
    """
    endings = -min(min(row) for row in rows)
    sources: list[set[int]] = [set() for _ in rows]
    for state, row in enumerate(rows):
        row.pop(state, None)  # staying put only delays what comes next
        for target in row:
            if target >= 0:
                sources[target].add(state)

    def cost(state: int) -> int:
        return len(sources[state]) * len(rows[state])

    queue = [(cost(state), state) for state in range(1, len(rows))]
    heapify(queue)
    effort = reported = gone = 0
    while queue:
        queued_at, state = heappop(queue)
        if not rows[state] or cost(state) != queued_at:  # it is gone, or has been queued again
            continue
        row, leading_here = rows[state], sources[state]
        rows[state], sources[state] = {}, set()
        for target in row:
            if target >= 0:
                sources[target] |= leading_here
                sources[target] -= {state, target}
        for source in sorted(leading_here):
            effort += bypass(rows[source], rows[source].pop(state), row)
            rows[source].pop(source, None)
            if effort > most_effort:
                return None
            if effort > reported + _EFFORT_A_SLICE:
                reported = effort
                yield Progress(doing, gone, len(rows))
        for neighbour in leading_here | row.keys():
            if neighbour > 0:
                heappush(queue, (cost(neighbour), neighbour))
        gone += 1
    return [rows[0].get(~n, 0) for n in range(endings)]


def _bypass(row: dict[int, float], share: float, onward: dict[int, float]) -> int:
    """Spreads `share` over the ways `onward`, adds those to `row`, and returns the effort."""
    share /= sum(onward.values())
    for target, weight in onward.items():
        row[target] = row.get(target, 0) + share * weight
    return len(onward)


def _bypass_exactly(row: Row, share: int, onward: Row) -> int:
    total = sum(onward.values())
    scaled = {target: weight * total for target, weight in row.items()}
    for target, weight in onward.items():
        scaled[target] = scaled.get(target, 0) + share * weight
    row.update(lowest_terms(scaled))
    return len(row) * (1 + max(onward.values()).bit_length() // _SMALL_BITS) ** 2

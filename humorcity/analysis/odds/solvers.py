"""Three ways to find where a chain ends up: in fractions, with SciPy, and by iteration."""

from fractions import Fraction
from heapq import heapify, heappop, heappush

from humorcity.analysis.odds.chain import Row, lowest_terms
from humorcity.analysis.work import Progress, Work

MOST_EFFORT = 3_000_000  # roughly, multiplications of small numbers
_EFFORT_A_SLICE = 10_000
_SMALL_BITS = 256
MOST_STEPS = 30_000_000  # of iteration, each one multiplication
_STEPS_A_SLICE = 100_000
LEFT_OVER = 1e-12


def in_fractions(rows: list[Row], most_effort: int = MOST_EFFORT) -> Work[list[Fraction] | None]:
    """The chance of each ending, in order. None if that would take too much arithmetic.

    States are cut out one at a time, those with the fewest ways in and out first.
    """
    left = {state: dict(row) for state, row in enumerate(rows)}
    sources: list[set[int]] = [set() for _ in rows]
    for state, row in left.items():
        row.pop(state, None)  # staying put only delays what comes next
        for target in row:
            if target >= 0:
                sources[target].add(state)

    def cost(state: int) -> int:
        return len(sources[state]) * len(left[state])

    queue = [(cost(state), state) for state in range(1, len(rows))]
    heapify(queue)
    effort = reported = 0
    while queue:
        queued_at, state = heappop(queue)
        if cost(state) > queued_at:
            heappush(queue, (cost(state), state))
            continue
        row = left.pop(state)
        onward = [target for target in row if target >= 0]
        for target in onward:
            sources[target].discard(state)
        for source in sources[state]:
            left[source] = _bypassing(left[source], source, row, state)
            for target in onward:
                if target != source:
                    sources[target].add(source)
            effort += len(left[source]) * (1 + max(row.values()).bit_length() // _SMALL_BITS) ** 2
            if effort > most_effort:
                return None
            if effort > reported + _EFFORT_A_SLICE:
                reported = effort
                yield Progress("Solving in fractions", len(rows) - len(left), len(rows))
    total = sum(left[0].values())
    return [Fraction(left[0].get(~n, 0), total) for n in range(_endings_in(rows))]


def _bypassing(row: Row, own: int, next_row: Row, next_state: int) -> Row:
    share, total = row.pop(next_state), sum(next_row.values())
    row = {target: weight * total for target, weight in row.items()}
    for target, weight in next_row.items():
        if target != own:
            row[target] = row.get(target, 0) + share * weight
    return lowest_terms(row)


def _endings_in(rows: list[Row]) -> int:
    return -min(min(row) for row in rows)


def by_iteration(rows: list[Row], most_steps: int = MOST_STEPS) -> Work[list[float] | None]:
    """With no library. The chance is passed on from state to state until next to none is in play.

    None if it drains too slowly.
    """
    onward = [_chances(row, state) for state, row in enumerate(rows)]
    held = [1.0] + [0.0] * (len(rows) - 1 + _endings_in(rows))  # so that `~n` counts from the end
    steps, a_sweep = 0, sum(map(len, onward))
    while steps < most_steps:
        if (steps + a_sweep) // _STEPS_A_SLICE > steps // _STEPS_A_SLICE:
            yield Progress("Solving by iteration", steps, most_steps)
        steps += a_sweep
        for state, ways in enumerate(onward):
            here, held[state] = held[state], 0.0
            for target, chance in ways:
                held[target] += here * chance
        if sum(held[: len(rows)]) < LEFT_OVER:
            return [min(held[~n], 1.0) for n in range(_endings_in(rows))]
    return None


def _chances(row: Row, own: int) -> list[tuple[int, float]]:
    onward = {target: weight for target, weight in row.items() if target != own}
    total = sum(onward.values())
    return [(target, weight / total) for target, weight in onward.items()]


def in_floats(rows: list[Row]) -> list[float]:
    """One sparse solve gives how often each state is visited, and from that every ending."""
    import numpy as np
    from scipy.sparse import csc_array, eye_array
    from scipy.sparse.linalg import spsolve

    size = len(rows)
    chances, targets, sources = [], [], []
    for state, row in enumerate(rows):
        for target, chance in _chances(row, state):
            chances.append(chance)
            targets.append(target if target >= 0 else size + ~target)
            sources.append(state)
    flows = csc_array((chances, (targets, sources)), shape=(size + _endings_in(rows), size))
    start = np.zeros(size)
    start[0] = 1
    visits = np.atleast_1d(spsolve(eye_array(size, format="csc") - flows[:size], start))
    return [min(max(float(chance), 0.0), 1.0) for chance in flows[size:] @ visits]

"""Plays an experiment in batches, on any number of workers, and merges what comes back."""

from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future, wait
from itertools import islice

from humorcity.analysis.balance.results import Results
from humorcity.analysis.balance.totals import Totals
from humorcity.analysis.balance.trial import Trial
from humorcity.analysis.balance.workers import Workers
from humorcity.analysis.work import Progress, Work

GAMES_IN_A_BATCH = 10  # over all variants: long beside the cost of sending it, short to wait for
BATCHES_IN_HAND = 4  # for each worker. Results are taken in order, so this bounds the memory.
_POLL_SECONDS = 0.02


def play_batch(trials: Sequence[Trial], seed: int, numbers: range) -> list[Totals]:
    batch = [Totals() for _ in trials]
    games = (trial.play(seed, numbers, in_depth=len(trials) == 1) for trial in trials)
    for number, *records in zip(numbers, *games, strict=True):
        for totals, record in zip(batch, records, strict=True):
            totals.add(number, record, records[0])
    return batch


def run(results: Results, workers: Workers) -> Work[Results]:
    """Fill `results` in. Whenever this yields, they hold the first so many games, with no gaps."""
    trials, games = [variant.trial for variant in results.variants], results.games
    size = max(1, GAMES_IN_A_BATCH // len(trials))
    starts = range(0, games, size)
    batches = (range(start, min(start + size, games)) for start in starts)
    pending: deque[Future[list[Totals]]] = deque()
    with workers.hired(len(starts)) as (pool, count):
        while results.played < games:
            for numbers in islice(batches, count * BATCHES_IN_HAND - len(pending)):
                pending.append(pool.submit(play_batch, trials, results.seed, numbers))
            if wait([pending[0]], _POLL_SECONDS).done:
                for variant, batch in zip(
                    results.variants, pending.popleft().result(), strict=True
                ):
                    variant.totals.merge(batch)
            yield Progress("Playing games", results.played, games)
    return results

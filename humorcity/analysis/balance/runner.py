"""Plays an experiment in batches, on any number of workers, and merges what comes back."""

from collections.abc import Sequence
from functools import partial

from humorcity.analysis.balance.pool import WorkersLost
from humorcity.analysis.balance.results import Results
from humorcity.analysis.balance.totals import Row, Totals
from humorcity.analysis.balance.trial import Trial
from humorcity.analysis.balance.workers import Workers
from humorcity.analysis.work import Progress, Work


def play_batch(
    trials: Sequence[Trial], seed: int, numbers: range, per_game: bool = False
) -> list[Totals]:
    batch = [Totals() for _ in trials]
    games = (trial.play(seed, numbers, in_depth=len(trials) == 1) for trial in trials)
    for number, *records in zip(numbers, *games, strict=True):
        for totals, record in zip(batch, records, strict=True):
            totals.add(number, record, records[0])
            if per_game:
                totals.rows.append(Row(number, record.finished, record.winner, record.measures))
    return batch


def run(results: Results, workers: Workers) -> Work[Results]:
    """Fill `results` in. Whenever this yields, they hold the first so many games, with no gaps."""
    trials, games = [variant.trial for variant in results.variants], range(results.games)
    try:
        with workers.hired(len(games) * len(trials)) as pool:
            size = max(1, pool.games_in_a_batch // len(trials))
            batches = (
                partial(play_batch, trials, results.seed, games[n : n + size], results.per_game)
                for n in games[::size]
            )
            for batch in pool.answers(batches):
                for variant, totals in zip(results.variants, batch or (), strict=False):
                    variant.totals.merge(totals)
                yield Progress("Playing games", results.played, results.games)
    except WorkersLost as lost:
        results.stopped = str(lost)
    return results

"""Plays an experiment in batches, on any number of workers, and merges what comes back."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from humorcity.analysis.balance.pool import Pool, WorkersLost
from humorcity.analysis.balance.ranking import Effect, Ranking
from humorcity.analysis.balance.results import Results
from humorcity.analysis.balance.totals import Histogram, Row, Totals
from humorcity.analysis.balance.trial import Reading, Trial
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
    """Fill `results` in. Whenever this yields, they hold the first so many games, with no gaps.

    Results that were cut short go on from where they stopped.
    """
    trials = [variant.trial for variant in results.variants]
    games, results.stopped = range(results.played, results.games), ""
    try:
        with workers.hired(len(games) * len(trials)) as pool:
            size = max(1, pool.games_in_a_batch // len(trials))
            batches = (
                partial(play_batch, trials, results.seed, games[n : n + size], results.per_game)
                for n in range(0, len(games), size)
            )
            for batch in pool.answers(batches):
                for variant, totals in zip(results.variants, batch or (), strict=False):
                    variant.totals.merge(totals)
                yield Progress("Playing games", results.played, results.games)
    except WorkersLost as lost:
        results.stopped = str(lost)
    return results


def rank(ranking: Ranking, workers: Workers) -> Work[Ranking]:
    """Fill `ranking` in: first the games as they are, then one change after another."""
    trial, games = ranking.base.trial, range(ranking.games)
    total, ranking.stopped = len(games) * (1 + len(ranking.effects)), ""
    for effect in set(ranking.effects) - set(ranking.ranked):  # cut short last time
        effect.differences, effect.replayed = Histogram(), 0
    try:
        with workers.hired(total) as pool:
            tasks = _tasks(ranking, trial, games, pool.games_in_a_batch, watch=True)
            usual: list[Reading] = []
            for found in pool.answers(tasks):
                usual += found or ()
                yield Progress("Playing games as they are", len(usual), total)
            ranking.note_usual(Histogram(value for value, _ in usual))
            for done in _try_each(ranking, usual, pool):
                yield Progress("Trying each change", len(games) + done, total)
    except WorkersLost as lost:
        ranking.stopped = str(lost)
    return ranking


def _try_each(ranking: Ranking, usual: list[Reading], pool: Pool) -> Iterator[int]:
    """Yields the games settled so far. One change's come together, as the bots plan for each."""
    asked: deque[tuple[Effect, int]] = deque()

    def tasks() -> Iterator[Callable[[], list[Reading]]]:
        for effect in [effect for effect in ranking.effects if not effect.differences]:
            signs = ranking.base.trial.signs_of(effect.trial)
            touched = [n for n, (_, shown) in enumerate(usual) if signs is None or signs & shown]
            effect.differences[0] += len(usual) - len(touched)
            asked.extend((effect, number) for number in touched)
            yield from _tasks(ranking, effect.trial, touched, pool.games_in_a_batch)

    for found in pool.answers(tasks()):
        for value, _ in found or ():
            effect, number = asked.popleft()
            effect.differences[value - usual[number][0]] += 1
            effect.replayed += 1
        yield sum(effect.differences.total() for effect in ranking.effects)


def _tasks(
    ranking: Ranking, trial: Trial, numbers: Sequence[int], size: int, *, watch: bool = False
) -> Iterator[Callable[[], list[Reading]]]:
    for n in range(0, len(numbers), size):
        yield partial(trial.measured, ranking.seed, numbers[n : n + size], ranking.key, watch=watch)

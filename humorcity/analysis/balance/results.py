"""An experiment on one or more variants: playing its games in batches, and what they show."""

import json
from collections.abc import Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from humorcity.analysis.balance import export, intervals, verdicts
from humorcity.analysis.balance.totals import Moment, Row, Totals
from humorcity.analysis.balance.trial import Trial, Variant
from humorcity.analysis.balance.verdicts import with_bounds
from humorcity.analysis.balance.workers import Workers, WorkersLost
from humorcity.analysis.work import Progress, Work
from humorcity.core.errors import suggest
from humorcity.drawing.tables import as_frame, as_html, brief
from humorcity.files.text import refusal
from humorcity.games import AnyScenario

if TYPE_CHECKING:
    from pandas import DataFrame

MOST_VARIANTS = 8  # as many as the bots keep their distance tables for


def checked_games(games: object) -> int:
    if not isinstance(games, int) or games < 1:
        raise refusal(f"Play at least 1 game, and a whole number of them, not {games!r}.", None)
    return games


class Results:
    """One variant of a game, or several that are played on the same seeds."""

    def __init__(
        self, trials: Iterable[tuple[str, Trial]], games: int, seed: int, *, per_game: bool = False
    ) -> None:
        self.variants = [Variant(label, trial) for label, trial in trials]
        self.games, self.seed, self.per_game = checked_games(games), seed, per_game
        self.stopped = ""  # why the workers were lost, if they were
        if len(self.variants) > MOST_VARIANTS:
            reason = f"At most {MOST_VARIANTS} variants can be compared, not {len(self.variants)}."
            raise refusal(reason, None)

    @property
    def played(self) -> int:
        return self.variants[0].totals.games

    @property
    def complete(self) -> bool:
        return self.played == self.games

    @property
    def stop_notice(self) -> str:
        return self.stopped and verdicts.stopped(self.stopped, self.played, self.games)

    @property
    def verdict(self) -> str:
        """In plain words: whether the variants really differ or, with just one, the seats."""
        if not self.complete and not self.stopped:  # nobody chose the moment of a failure
            found = verdicts.too_soon(self.played, self.games)
        elif len(self.variants) == 1:
            found = verdicts.on_seats(self.variants[0])
        else:
            found = verdicts.on_variants(self.variants)
        return f"{self.stop_notice} {found} {verdicts.on_what_differs(self.variants)}".strip()

    def summary(self) -> dict[str, Any]:
        """Plain data. The first variant is at the top level, and any others under `variants`."""
        columns, rows = export.games(self.variants)
        each = [dict(zip(columns, row, strict=True)) for row in rows]
        return {**self._figures(), **({"per_game": each} if self.per_game else {})}

    def _figures(self) -> dict[str, Any]:
        first, *others = self.variants
        comparisons = verdicts.comparisons_among(self.variants)
        return {
            "format": export.FORMAT,
            **export.summary(first),
            "seed": self.seed,
            "games_asked_for": self.games,
            **({"stopped": self.stopped} if self.stopped else {}),
            "verdict": self.verdict,
            "note": first.trial.note,
            "intervals": intervals.METHOD,
            "variants": [
                {**export.summary(other), "differences": export.differences(other, comparisons)}
                for other in others
            ],
        }

    def to_json(self) -> str:
        return json.dumps(self.summary(), allow_nan=False)

    def to_csv(self) -> str:
        """A figure a row or, with `per_game`, a game a row. No text in it can run as a formula."""
        sheet = export.games(self.variants) if self.per_game else export.figures(self._figures())
        return export.as_csv(sheet)

    def to_frame(self) -> "DataFrame":
        """A row for each measure of each variant or, with `per_game`, for each game."""
        sheet = export.games if self.per_game else export.averages
        return as_frame(*sheet(self.variants))

    def scenario_at(self, what: str, variant: int = 0) -> AnyScenario:
        """A game at the moment of one of the summary's `outliers`, or of a rule that fired."""
        moments = self._moments(variant)
        if what not in moments:
            raise refusal(f"'{what}' never came up. {suggest(what, sorted(moments))}", None)
        return self.variants[variant].trial.scenario_at(self.seed, moments[what])

    def _moments(self, variant: int) -> dict[str, Moment]:
        totals = self.variants[variant].totals
        extremes = {**totals.highs, **totals.lows}
        return {**totals.firsts, **{name: found.moment for name, found in extremes.items()}}

    def __repr__(self) -> str:
        return f"<Results of {self.played:,} games. {brief(self.verdict, 120)}>"

    def _repr_html_(self) -> str:
        first, variants = self.variants[0], self.variants
        labels = [v.label for v in variants] if len(variants) > 1 else ["Average (95% interval)"]
        rows = [
            [measure.title, *(with_bounds(v.average(name), measure) for v in variants)]
            for name, measure in first.trial.measures.items()
        ]
        notes = (self.verdict, verdicts.on_caps(variants), verdicts.on_method(variants))
        return as_html([f"In {self.played:,} games", *labels], rows, filter(None, notes))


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


def play_games(results: Results, workers: Workers) -> Work[Results]:
    """Fill `results` in. Whenever this yields, they hold the first so many games, with no gaps.

    Results that were cut short go on from where they stopped.
    """
    trials = [variant.trial for variant in results.variants]
    games, results.stopped = range(results.played, results.games), ""
    try:
        with workers.pool(len(games) * len(trials)) as pool:
            size = max(1, pool.games_in_a_batch // len(trials))
            batches = (
                partial(play_batch, trials, results.seed, games[n : n + size], results.per_game)
                for n in range(0, len(games), size)
            )
            for batch in pool.results_of(batches):
                for variant, totals in zip(results.variants, batch or (), strict=False):
                    variant.totals.merge(totals)
                yield Progress("Playing games", results.played, results.games)
    except WorkersLost as lost:
        results.stopped = str(lost)
    return results

"""An experiment, and what is known of it so far."""

import json
from collections.abc import Iterable
from typing import Any

from humorcity.analysis.balance import export, verdicts
from humorcity.analysis.balance.totals import Moment
from humorcity.analysis.balance.trial import Trial
from humorcity.analysis.balance.variant import Variant
from humorcity.core.errors import suggest
from humorcity.files.text import refusal

MOST_VARIANTS = 8  # as many as the bots keep their distance tables for


class Results:
    """One variant of a game, or several that are played on the same seeds."""

    def __init__(self, trials: Iterable[tuple[str, Trial]], games: int, seed: int) -> None:
        self.variants = [Variant(label, trial) for label, trial in trials]
        self.games, self.seed = games, seed
        if games < 1:
            raise refusal(f"Play at least 1 game, not {games}.", None)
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
    def verdict(self) -> str:
        """In plain words: whether the variants really differ or, with just one, the seats."""
        if not self.complete:
            return verdicts.too_soon(self.played, self.games)
        if len(self.variants) == 1:
            return verdicts.on_seats(self.variants[0])
        return verdicts.on_variants(self.variants)

    def summary(self) -> dict[str, Any]:
        """Plain data. The first variant is at the top level, and any others under `variants`."""
        first, *others = self.variants
        comparisons = verdicts.comparisons_among(self.variants)
        return {
            "format": export.FORMAT,
            **export.summary(first),
            "seed": self.seed,
            "games_asked_for": self.games,
            "verdict": self.verdict,
            "variants": [
                {**export.summary(other), "differences": export.differences(other, comparisons)}
                for other in others
            ],
        }

    def to_json(self) -> str:
        return json.dumps(self.summary(), allow_nan=False)

    def to_csv(self) -> str:
        """All of the summary, a figure a row. No text in it can run as a formula."""
        return export.as_csv(self.summary())

    def scenario_at(self, what: str, variant: int = 0) -> Any:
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
        return f"<Results of {self.played:,} games. {self.verdict}>"

"""One way of setting a game up, with its totals and the estimates that follow from them."""

from dataclasses import dataclass, field

from humorcity.analysis.balance.intervals import Estimate, mean, share
from humorcity.analysis.balance.totals import Histogram, Totals
from humorcity.analysis.balance.trial import Trial


@dataclass
class Variant:
    label: str
    trial: Trial
    totals: Totals = field(default_factory=Totals)

    @property
    def differs_by(self) -> str:
        return self.trial.differs_by

    def average(self, measure: str) -> Estimate:
        histogram = self.totals.measures[measure]
        if self.trial.measures[measure].share:
            return share(histogram[1], self.totals.games)
        estimate = mean(histogram).over(self.trial.measures[measure].parts)
        return estimate._replace(low=max(0, estimate.low)) if estimate.bounded else estimate

    def difference(self, measure: str, comparisons: int) -> Estimate:
        """From the first variant, game by game."""
        parts = self.trial.measures[measure].parts
        return mean(self.totals.differences[measure], comparisons).over(parts)

    def histogram(self, measure: str) -> Histogram:
        """To the nearest whole unit."""
        parts, rounded = self.trial.measures[measure].parts, Histogram()
        for value, games in self.totals.measures[measure].items():
            rounded[round(value / parts)] += games
        return rounded

    def win_shares(self) -> list[Estimate]:
        """By seat, of the games that had a winner. The intervals hold for all seats together."""
        wins, seats = self.totals.wins, len(self.trial.names)
        return [share(wins[seat], wins.total(), seats) for seat in range(seats)]

    def never_fired(self) -> list[str]:
        return [rule for rule in self.trial.rules if not self.totals.rules[rule]]

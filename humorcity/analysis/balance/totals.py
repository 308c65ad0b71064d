"""What one game leaves behind, and the running totals of many.

Totals hold only whole numbers, least values and greatest values. So they come out the same in
whatever batches the games are played, and stop growing once every kind of thing has happened.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

Histogram = Counter[int]  # how many games gave each value


class Measure(NamedTuple):
    """A whole number that every game has. A `share` is 0 or 1, and is shown as a percentage."""

    title: str
    share: bool = False
    parts: int = 1  # a game counts in these parts of the unit shown: 60 for seconds of a minute
    by_the_win: bool = False  # what follows the first arrival can't change it


class Moment(NamedTuple):
    """Enough to find a position again, since a game's number decides all of its luck."""

    game: int
    moves: int

    def title(self, seed: int) -> str:
        return f"Game {self.game + 1:,} of the balance lab, seed {seed}"


class Extreme(NamedTuple):
    value: int
    moment: Moment


@dataclass
class Record:
    """One game. Beyond the first five, the names of the entries are the game's own."""

    finished: bool  # False if a cap stopped it
    winner: int | None  # a seat
    rules: Mapping[str, int]
    measures: Mapping[str, int]
    firsts: dict[str, int]  # the moves played when each rule, or other thing, first came up
    counts: dict[str, Mapping[Any, int]] = field(default_factory=dict)
    highs: Mapping[str, tuple[int, int]] = field(default_factory=dict)  # a value, and its moves
    lows: Mapping[str, tuple[int, int]] = field(default_factory=dict)


class Row(NamedTuple):
    """What is kept of each game, for those who ask for more than totals."""

    game: int
    finished: bool
    winner: int | None
    measures: Mapping[str, int]


def _tables() -> defaultdict[str, Counter[Any]]:
    return defaultdict(Counter)


@dataclass
class Totals:
    games: int = 0
    finished: int = 0
    wins: Counter[int] = field(default_factory=Counter)
    rules: Counter[str] = field(default_factory=Counter)
    games_with_rule: Counter[str] = field(default_factory=Counter)
    measures: defaultdict[str, Histogram] = field(default_factory=_tables)
    # Each measure, less what it was in the first variant's game of the same number.
    differences: defaultdict[str, Histogram] = field(default_factory=_tables)
    counts: defaultdict[str, Counter[Any]] = field(default_factory=_tables)
    firsts: dict[str, Moment] = field(default_factory=dict)
    highs: dict[str, Extreme] = field(default_factory=dict)
    lows: dict[str, Extreme] = field(default_factory=dict)
    rows: list[Row] = field(default_factory=list)  # only on request, as these do grow

    @property
    def capped(self) -> int:
        return self.games - self.finished

    def add(self, number: int, game: Record, baseline: Record) -> None:
        self.games += 1
        self.finished += game.finished
        if game.winner is not None:
            self.wins[game.winner] += 1
        self.rules.update(game.rules)
        self.games_with_rule.update(game.rules.keys())
        for name, value in game.measures.items():
            self.measures[name][value] += 1
            self.differences[name][value - baseline.measures[name]] += 1
        for name, table in game.counts.items():
            self.counts[name].update(table)
        firsts = {
            name: Moment(number, moves)
            for name, moves in game.firsts.items()
            if name not in self.firsts or number < self.firsts[name].game
        }
        self._keep(firsts, _extremes(number, game.highs), _extremes(number, game.lows))

    def merge(self, other: "Totals") -> None:
        self.games += other.games
        self.finished += other.finished
        self.wins.update(other.wins)
        self.rules.update(other.rules)
        self.games_with_rule.update(other.games_with_rule)
        for mine, theirs in (
            (self.measures, other.measures),
            (self.differences, other.differences),
            (self.counts, other.counts),
        ):
            for name, table in theirs.items():
                mine[name].update(table)
        self.rows += other.rows
        self._keep(other.firsts, other.highs, other.lows)

    def _keep(
        self, firsts: dict[str, Moment], highs: dict[str, Extreme], lows: dict[str, Extreme]
    ) -> None:
        """A tie goes to the earlier game."""
        for name, moment in firsts.items():
            self.firsts[name] = min(moment, self.firsts.get(name, moment))
        for name, high in highs.items():
            rivals = high, self.highs.get(name, high)
            self.highs[name] = min(rivals, key=lambda e: (-e.value, e.moment))
        for name, low in lows.items():
            self.lows[name] = min(low, self.lows.get(name, low))


def _extremes(number: int, found: Mapping[str, tuple[int, int]]) -> dict[str, Extreme]:
    return {name: Extreme(value, Moment(number, moves)) for name, (value, moves) in found.items()}

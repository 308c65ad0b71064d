"""What matters most: settings, cards, squares, rules or decisions, by their effect on a measure."""

import json
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any

from humorcity.analysis.balance import export, intervals, verdicts
from humorcity.analysis.balance.intervals import FEWEST_GAMES, Estimate, mean
from humorcity.analysis.balance.results import checked_games
from humorcity.analysis.balance.totals import Histogram
from humorcity.analysis.balance.trial import (
    RANKED,
    SETTINGS,
    Alternative,
    Measurement,
    Trial,
    Variant,
    typed,
)
from humorcity.analysis.balance.verdicts import with_bounds
from humorcity.analysis.balance.workers import Pool, Workers, WorkersLost
from humorcity.analysis.work import Progress, Work
from humorcity.core.errors import InvalidInput, suggest
from humorcity.drawing.tables import as_frame, as_html, brief
from humorcity.files.composer import keyword
from humorcity.files.text import refusal

if TYPE_CHECKING:
    from pandas import DataFrame

GAMES = 200  # there may be a hundred changes to play them with
TOO_SMALL = "too small to see in this many games"
_MOST_NAMED = 3
_COLUMNS = ("setting", "value", "title", "change", "low", "high", "real", "games_replayed")


@dataclass(eq=False)
class Effect:
    """One change, and how it moved the measure, game by game."""

    change: Alternative
    trial: Trial
    differences: Histogram = field(default_factory=Histogram)
    replayed: int = 0  # it can't have touched the other games

    @property
    def idle(self) -> bool:
        """The measure was the same in every game."""
        return set(+self.differences) == {0}

    @property
    def name(self) -> str:
        return f"{self.change.setting}={typed(self.change.value)}"


class Ranking:
    """One change after another, each tried on the same seeds."""

    def __init__(
        self, trial: Trial, measure: str, games: int, seed: int, of: str = SETTINGS
    ) -> None:
        self.base = Variant("A", trial)
        self.games, self.seed = checked_games(games), seed
        self.key = keyword(measure).replace("-", "_")
        if self.key not in trial.measures:
            reason = f"'{brief(str(measure))}' isn't a measure. {suggest(self.key, trial.measures)}"
            raise refusal(reason, None)
        self.measure = self.base.trial.measures[self.key]
        self.stopped = ""  # why the workers were lost, if they were
        self.effects: list[Effect] = []
        self.of = keyword(of)
        if self.of not in RANKED:
            reason = f"'{brief(str(of))}' can't be ranked. {suggest(self.of, RANKED)}"
            raise refusal(reason, None)
        changes, self.method = (
            (list(trial.alternatives()), "") if self.of == SETTINGS else trial.parts(self.of)
        )
        self.not_tried: list[tuple[Alternative, str]] = []  # each with why it can't be played
        for change in changes:
            try:
                changed = trial.changed(change.setting, change.value).checked()
                self.effects.append(Effect(change, changed))
            except InvalidInput as invalid:
                self.not_tried.append((change, invalid.problems[0].reason))
        if self.not_tried and not self.effects:
            raise refusal(f"There is nothing to rank. {self._on_not_tried()}", None)

    def note_usual(self, values: Histogram) -> None:
        """What the measure came to with no change."""
        self.base.totals.games, self.base.totals.measures[self.key] = values.total(), values

    def estimate(self, effect: Effect) -> Estimate:
        return mean(effect.differences, len(self.effects)).over(self.measure.parts)

    def is_real(self, effect: Effect) -> bool:
        return self.estimate(effect).excludes(0)

    def finding(self, effect: Effect) -> str:
        """Whether it is real, in words."""
        if self.is_real(effect):
            return "real"
        return "the same in every game" if effect.idle else TOO_SMALL

    def label(self, effect: Effect) -> str:
        """For a table. A setting's words are too long for one."""
        return effect.name if self.of == SETTINGS else effect.change.title

    @property
    def ranked(self) -> list[Effect]:
        """Those that have had all their games, the largest effect first."""
        done = [effect for effect in self.effects if effect.differences.total() == self.games]
        return sorted(done, key=lambda effect: -abs(self.estimate(effect).value))

    @property
    def complete(self) -> bool:
        return len(self.ranked) == len(self.effects)

    @property
    def stop_notice(self) -> str:
        return self.stopped and f"{self.stopped} {self._so_far()}"

    def _so_far(self) -> str:
        return f"Only {len(self.ranked)} of {len(self.effects)} changes have been tried."

    @property
    def verdict(self) -> str:
        lacking = "" if self.complete else self.stop_notice or self._so_far()
        return f"{lacking} {self._finding() if self.ranked else ''}".strip()

    def _finding(self) -> str:
        if self.games < FEWEST_GAMES:
            return verdicts.too_few(self.games)
        what, real = self.measure.title.lower(), list(filter(self.is_real, self.ranked))
        tried = f"allowing for {len(self.effects)} changes tried at once"
        if not real:
            found = f"No change clearly moves {what} in {self.games:,} games, {tried}."
            return f"{found} {self._on_the_rest('Any effect is')}"
        named = "; ".join(
            f"{e.change.title.rstrip('.')}: {self.in_words(e)}" for e in real[:_MOST_NAMED]
        )
        count = "1 change really moves" if len(real) == 1 else f"{len(real)} changes really move"
        rest = self._on_the_rest("Any effect of the rest is")
        return f"{count} {what}, even {tried}. The most: {named}. {rest}"

    def _on_the_rest(self, opening: str) -> str:
        if not (gaps := [self.estimate(e) for e in self.ranked if not self.is_real(e)]):
            return ""
        span = Estimate(0, min(gap.low for gap in gaps), max(gap.high for gap in gaps))
        within = verdicts.bounds(span, self.measure, "+")
        return f"{opening} {TOO_SMALL}: somewhere from {within}."

    def _on_not_tried(self) -> str:
        if self.of == SETTINGS:
            names = ", ".join(self._names_not_tried())
            return f"Not tried, as this position doesn't allow them: {names}."
        return " ".join(f"Not tried: {change.title}. {why}" for change, why in self.not_tried)

    def _names_not_tried(self) -> list[str]:
        return [f"{change.setting}={typed(change.value)}" for change, _ in self.not_tried]

    def in_words(self, effect: Effect) -> str:
        return with_bounds(self.estimate(effect), self.measure, "+")

    @property
    def notes(self) -> list[str]:
        """What the changes are measured from, and how."""
        now = with_bounds(self.base.average(self.key), self.measure)
        return [
            *([self.method] if self.method else []),
            f"{self.measure.title} with no change: {now}. {verdicts.on_method([self.base])}",
            *([self._on_not_tried()] if self.not_tried else []),
        ]

    def _rows(self) -> list[tuple[object, ...]]:
        return [
            (
                *(e.change.setting, typed(e.change.value), e.change.title),
                *export.estimate_data(self.estimate(e)).values(),
                *(self.is_real(e), e.replayed),
            )
            for e in self.ranked
        ]

    def summary(self) -> dict[str, Any]:
        """Plain data."""
        trial = self.base.trial
        return {
            "format": export.FORMAT,
            "title": trial.title,
            "changes": dict(trial.changes),
            "players": list(trial.names),
            "measure": self.key,
            "of": self.of,
            "games": self.games,
            "seed": self.seed,
            "average": export.estimate_data(self.base.average(self.key)),
            "comparisons": len(self.effects),
            **({"stopped": self.stopped} if self.stopped else {}),
            "verdict": self.verdict,
            "note": trial.note,
            "intervals": intervals.METHOD,
            "ranking": [dict(zip(_COLUMNS, row, strict=True)) for row in self._rows()],
            "not_tried": self._names_not_tried(),
        }

    def to_json(self) -> str:
        return json.dumps(self.summary(), allow_nan=False)

    def to_csv(self) -> str:
        return export.as_csv((("measure", *_COLUMNS), [(self.key, *row) for row in self._rows()]))

    def to_frame(self) -> "DataFrame":
        """A row for each change, the largest effect first."""
        return as_frame(_COLUMNS, self._rows())

    def __repr__(self) -> str:
        return f"<Ranking by {self.key}. {brief(self.verdict, 120)}>"

    def _repr_html_(self) -> str:
        rows = [(self.label(e), self.in_words(e), self.finding(e)) for e in self.ranked]
        return as_html(("Change", self.measure.title, "Real?"), rows, (self.verdict, *self.notes))


def play_ranking(ranking: Ranking, workers: Workers) -> Work[Ranking]:
    """Fill `ranking` in: first the games as they are, then one change after another."""
    trial, games = ranking.base.trial, range(ranking.games)
    total, ranking.stopped = len(games) * (1 + len(ranking.effects)), ""
    for effect in set(ranking.effects) - set(ranking.ranked):  # cut short last time
        effect.differences, effect.replayed = Histogram(), 0
    try:
        with workers.pool(total) as pool:
            tasks = _tasks(ranking, trial, games, pool.games_in_a_batch, note_rules=True)
            usual: list[Measurement] = []
            for found in pool.results_of(tasks):
                usual += found or ()
                yield Progress("Playing games as they are", len(usual), total)
            ranking.note_usual(Histogram(value for value, _ in usual))
            for done in _try_each(ranking, usual, pool):
                yield Progress("Trying each change", len(games) + done, total)
    except WorkersLost as lost:
        ranking.stopped = str(lost)
    return ranking


def _try_each(ranking: Ranking, usual: list[Measurement], pool: Pool) -> Iterator[int]:
    """Yields the games settled so far. It takes one change at a time, to reuse the bots' plans."""
    asked: deque[tuple[Effect, int]] = deque()

    def tasks() -> Iterator[Callable[[], list[Measurement]]]:
        for effect in [effect for effect in ranking.effects if not effect.differences]:
            rules = ranking.base.trial.rules_changed_in(effect.trial)
            touched = [n for n, (_, used) in enumerate(usual) if rules is None or rules & used]
            effect.differences[0] += len(usual) - len(touched)
            asked.extend((effect, number) for number in touched)
            yield from _tasks(ranking, effect.trial, touched, pool.games_in_a_batch)

    for found in pool.results_of(tasks()):
        for value, _ in found or ():
            effect, number = asked.popleft()
            effect.differences[value - usual[number][0]] += 1
            effect.replayed += 1
        yield sum(effect.differences.total() for effect in ranking.effects)


def _tasks(
    ranking: Ranking, trial: Trial, numbers: Sequence[int], size: int, *, note_rules: bool = False
) -> Iterator[Callable[[], list[Measurement]]]:
    for n in range(0, len(numbers), size):
        yield partial(
            trial.measured, ranking.seed, numbers[n : n + size], ranking.key, note_rules=note_rules
        )

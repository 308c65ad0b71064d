"""What matters most: every switch and house rule, by its effect on one measure."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from humorcity.analysis.balance import export, intervals, verdicts
from humorcity.analysis.balance.describing import typed
from humorcity.analysis.balance.intervals import FEWEST_GAMES, Estimate, mean
from humorcity.analysis.balance.joyride import race_trial
from humorcity.analysis.balance.results import checked_games
from humorcity.analysis.balance.settings import city_trial
from humorcity.analysis.balance.totals import Histogram
from humorcity.analysis.balance.trial import Alternative, Trial
from humorcity.analysis.balance.variant import Variant
from humorcity.analysis.balance.verdicts import with_bounds
from humorcity.core.errors import InvalidInput, suggest
from humorcity.drawing.tables import as_frame, as_html, brief
from humorcity.files.composer import keyword
from humorcity.files.text import refusal
from humorcity.games import AnyScenario, spec_of
from humorcity.games.names import GameName

if TYPE_CHECKING:
    from pandas import DataFrame

GAMES = 200  # there are some seventy changes to play them with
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


_TRIALS: dict[GameName, Callable[..., Any]] = {"city": city_trial, "joyride": race_trial}


def new_trial(scenario: AnyScenario, changes: Iterable[tuple[str, Any]]) -> Any:
    return _TRIALS[spec_of(scenario).name](scenario, changes)


class Ranking:
    """Each switch, and each house rule a step down and up, tried on the same seeds."""

    def __init__(self, trial: Any, measure: str, games: int, seed: int) -> None:
        self.base = Variant("A", trial)
        self.games, self.seed = checked_games(games), seed
        self.key = keyword(measure).replace("-", "_")
        if self.key not in trial.measures:
            reason = f"'{brief(str(measure))}' isn't a measure. {suggest(self.key, trial.measures)}"
            raise refusal(reason, None)
        self.measure = self.base.trial.measures[self.key]
        self.stopped = ""  # why the workers were lost, if they were
        self.effects: list[Effect] = []
        self.left_out: list[Alternative] = []  # the scenario's own moves can't be played with them
        for change in trial.alternatives():
            try:
                changed = new_trial(trial.scenario, [change[:2]])
                self.effects.append(Effect(change, replace(trial, scenario=changed.scenario)))
            except InvalidInput:
                self.left_out.append(change)

    def note_usual(self, values: Histogram) -> None:
        """What the measure came to with no change."""
        self.base.totals.games, self.base.totals.measures[self.key] = values.total(), values

    def estimate(self, effect: Effect) -> Estimate:
        return mean(effect.differences, len(self.effects)).over(self.measure.parts)

    def is_real(self, effect: Effect) -> bool:
        return self.estimate(effect).excludes(0)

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
            return f"No change clearly moves {what} in {self.games:,} games, {tried}."
        named = "; ".join(f"{e.name}, {self.in_words(e)}" for e in real[:_MOST_NAMED])
        count = "1 change really moves" if len(real) == 1 else f"{len(real)} changes really move"
        return f"{count} {what}, even {tried}. The most: {named}."

    def in_words(self, effect: Effect) -> str:
        return with_bounds(self.estimate(effect), self.measure, "+")

    @property
    def notes(self) -> list[str]:
        """What the changes are measured from, and how."""
        now = with_bounds(self.base.average(self.key), self.measure)
        left_out = ", ".join(f"{setting}={typed(value)}" for setting, value, _ in self.left_out)
        return [
            f"{self.measure.title} with no change: {now}. {verdicts.on_method([self.base])}",
            *([f"Not tried, as this position doesn't allow them: {left_out}."] if left_out else []),
        ]

    def _rows(self) -> list[tuple[Any, ...]]:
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
            "games": self.games,
            "seed": self.seed,
            "average": export.estimate_data(self.base.average(self.key)),
            "comparisons": len(self.effects),
            **({"stopped": self.stopped} if self.stopped else {}),
            "verdict": self.verdict,
            "note": trial.note,
            "intervals": intervals.METHOD,
            "ranking": [dict(zip(_COLUMNS, row, strict=True)) for row in self._rows()],
            "not_tried": [f"{setting}={typed(value)}" for setting, value, _ in self.left_out],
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
        rows = [
            (e.name, self.in_words(e), "yes" if self.is_real(e) else "not shown")
            for e in self.ranked
        ]
        return as_html(("Change", self.measure.title, "Real?"), rows, (self.verdict, *self.notes))

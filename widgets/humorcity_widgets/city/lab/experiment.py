"""What a visitor has asked the lab to run."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, Self, cast

from humorcity.analysis.balance import simulation
from humorcity.analysis.balance.city.duration import PACE_SETTINGS
from humorcity.analysis.balance.city.own_numbers import is_own_number
from humorcity.analysis.balance.city.trial import CityTrial, values_in
from humorcity.analysis.balance.ranking import Ranking
from humorcity.analysis.balance.results import Results
from humorcity.analysis.balance.trial import SETTINGS, Trial
from humorcity.files.text import refusal
from humorcity.games.city import Scenario
from humorcity.games.settings import is_setting
from humorcity_widgets.ui.host import host

Mode = Literal["one", "compare", "sweep", "rank"]
MOST_GAMES = 20_000  # in one run, over all its variants


@dataclass(frozen=True)
class Experiment:
    scenario: Scenario
    mode: Mode = "one"
    games: int = field(default_factory=lambda: 1_000 if host().can_start_processes else 100)
    seed: int = 0
    changes: Mapping[str, object] = field(default_factory=dict)  # to every variant
    b_scenario: Scenario | None = None  # None is the same as A's
    b_changes: Mapping[str, object] = field(default_factory=dict)
    swept: str = "escape-gap"
    values: str = "6, 8, 10, 12, 14"
    measure: str = "minutes"  # to rank by
    of: str = SETTINGS  # what to rank
    rank_games: int = field(default_factory=lambda: 100 if host().can_start_processes else 30)

    @property
    def trial(self) -> CityTrial:
        return self.a_trial(self.changes)

    def a_trial(self, changes: Mapping[str, object]) -> CityTrial:
        return cast(CityTrial, simulation.trial_of(self.scenario, changes))

    def b_trial(self, changes: Mapping[str, object]) -> CityTrial:
        b = self.b_scenario or self.scenario
        return cast(CityTrial, simulation.trial_b(self.scenario, self.changes, b, changes))

    def checked(self) -> Self:
        self.trial.checked()
        return self

    def inputs(self) -> tuple[object, ...]:
        """All that bears on the results in this mode."""
        own = {
            "one": (self.games,),
            "compare": (self.games, self.b_scenario, self.b_changes),
            "sweep": (self.games, self.swept, self.values),
            "rank": (self.rank_games, self.measure, self.of),
        }
        return self.mode, self.scenario, self.changes, self.seed, own[self.mode]

    def results(self) -> Results:
        """Empty, and ready to be run. Raises InvalidInput if it can't be."""
        trials: list[tuple[str, Trial]] = [("A", self.trial)]
        if self.mode == "compare":
            if not self.b_changes and self.b_scenario is None:
                raise refusal("B is the same as A. Change something in B first.", None)
            trials.append(("B", self.b_trial(self.b_changes)))
        elif self.mode == "sweep":
            sweep = self.swept, values_in(self.values)
            in_words = re.sub(r"[.-]", " ", self.swept.partition("@")[0])
            if is_own_number(self.swept):
                in_words = in_words.partition(" ")[2]
            swept = simulation.variants(self.scenario, self.changes, sweep=sweep)
            trials = [(label.replace(self.swept, in_words), trial) for label, trial in swept]
        _refuse_too_many(self.games * len(trials))
        return Results(trials, self.games, self.seed)

    def ranking(self) -> Ranking:
        ranking = Ranking(self.trial, self.measure, self.rank_games, self.seed, self.of)
        _refuse_too_many(self.rank_games * (1 + len(ranking.effects)))
        return ranking

    def on(self, scenario: Scenario) -> Self:
        """Changes to the old board and table don't carry over, but for people's pace."""
        with_our_deck = scenario.with_edition(deck=self.scenario.edition.deck)
        if replace(with_our_deck, title=self.scenario.title) == self.scenario:
            return replace(self, scenario=scenario)
        fresh = type(self)(scenario, self.mode, self.games, self.seed)
        fresh = replace(fresh, measure=self.measure, of=self.of, rank_games=self.rank_games)
        changes = {name: it for name, it in self.changes.items() if name in PACE_SETTINGS}
        if scenario.game().prompt is None:
            changes["players"] = len(scenario.position.names)
        return replace(fresh, changes=changes)

    def restarted_on(self, scenario: Scenario) -> Self:
        """As `on`, for another position or board. The rules that are being tried stay."""
        fresh = self.on(scenario)
        return replace(
            fresh,
            changes={**fresh.changes, **self.rules_among(self.changes)},
            b_changes={**fresh.b_changes, **self.rules_among(self.b_changes)},
        )

    def rules_among(self, changes: Mapping[str, object]) -> dict[str, object]:
        return {name: it for name, it in changes.items() if is_setting(self.scenario.edition, name)}


def _refuse_too_many(games: int) -> None:
    if games > MOST_GAMES:
        reason = (
            f"That is {games:,} games in all, and this page plays at most "
            f"{MOST_GAMES:,} in a run. The humorcity simulate command has no limit."
        )
        raise refusal(reason, None)

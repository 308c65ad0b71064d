"""What a visitor has asked the lab to run."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self

from humorcity.analysis.balance import simulation
from humorcity.analysis.balance.city import CityTrial
from humorcity.analysis.balance.results import Results
from humorcity.analysis.balance.settings import values_in
from humorcity.analysis.balance.trial import Trial
from humorcity.files.city import decks
from humorcity.files.document import only_document
from humorcity.files.kinds import kind_of
from humorcity.files.text import refusal
from humorcity.games.city import Scenario

Mode = Literal["one", "compare", "sweep"]
MOST_GAMES = 20_000  # in one run, over all its variants


@dataclass(frozen=True)
class Experiment:
    scenario: Scenario
    mode: Mode = "one"
    games: int = 1_000
    seed: int = 0
    changes: Mapping[str, Any] = field(default_factory=dict)  # to every variant
    b_scenario: Scenario | None = None  # None is the same as A's
    b_changes: Mapping[str, Any] = field(default_factory=lambda: {"escape-gap": 8})
    swept: str = "escape-gap"
    values: str = "6, 8, 10, 12, 14"

    @property
    def trial(self) -> CityTrial:
        trial: CityTrial = simulation.trial_of(self.scenario, self.changes)
        return trial

    def b_trial(self, changes: Mapping[str, Any]) -> CityTrial:
        trial: CityTrial = simulation.trial_of(
            self.b_scenario or self.scenario, {**self.changes, **changes}
        )
        return trial

    def results(self) -> Results:
        """Empty, and ready to be run. Raises InvalidInput if it can't be."""
        trials: list[tuple[str, Trial]] = [("A", self.trial)]
        if self.mode == "compare":
            trials.append(("B", self.b_trial(self.b_changes)))
        elif self.mode == "sweep":
            sweep = self.swept, values_in(self.values)
            in_words = re.sub(r"[.-]", " ", self.swept.partition("@")[0])
            swept = simulation.variants(self.scenario, self.changes, sweep=sweep)
            trials = [(label.replace(self.swept, in_words), trial) for label, trial in swept]
        if self.games * len(trials) > MOST_GAMES:
            reason = (
                f"That is {self.games * len(trials):,} games in all, and this page plays at most "
                f"{MOST_GAMES:,} in a run. The humorcity simulate command has no limit."
            )
            raise refusal(reason, None)
        return Results(trials, self.games, self.seed)

    def on(self, scenario: Scenario) -> Self:
        """Changes to the old board and table don't carry over."""
        if replace(scenario, title=self.scenario.title, deck=self.scenario.deck) == self.scenario:
            return replace(self, scenario=scenario)
        fresh = type(self)(scenario, self.mode, self.games, self.seed)
        over = scenario.game().prompt is None
        return replace(fresh, changes={"players": len(scenario.position.names)}) if over else fresh


def with_upload(scenario: Scenario, text: str, name: str) -> Scenario:
    """A scenario file replaces it all. A board or a deck replaces just that part."""
    kind = kind_of(only_document(text, name, "scenario"))
    if kind == "deck":
        deck = decks.deck_from_upload(text, name)
        return replace(scenario, title=f"{scenario.title}, with {deck.name}", deck=deck)
    if not isinstance(uploaded := simulation.read(text, name), Scenario):
        raise refusal("This is for Joyride. Play it with the humorcity simulate command.", name)
    if kind == "scenario":
        return uploaded
    position = replace(uploaded.position, rulings=scenario.position.rulings)
    return replace(uploaded, position=position, deck=scenario.deck)

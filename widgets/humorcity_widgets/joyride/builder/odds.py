"""The chance that one rule fires before another, from the position on the board."""

from functools import partial

import htpy as h

from humorcity.analysis.odds.joyride import RacePlay
from humorcity.analysis.odds.race import race
from humorcity.analysis.odds.result import Odds
from humorcity.analysis.odds.solve import Limits
from humorcity_widgets.jobs import Job
from humorcity_widgets.joyride.builder.page import RaceBuilder
from humorcity_widgets.odds_bars import POLICIES, which_first
from humorcity_widgets.page import group
from humorcity_widgets.panel import Controls
from humorcity_widgets.rule_picker import rule_picker


class OddsPanel:
    """It works only when asked, and an answer goes as soon as its question changes."""

    def __init__(self, builder: RaceBuilder) -> None:
        self._builder, self._job = builder, Job(builder)
        self.until = ["race.checkpoint", "race.crash", "race.end"]  # soon settled, on any track
        self.only, self.policy = "", "sensible"  # an empty `only` is everybody
        self.found: Odds[str] | None = None
        self._asked: object = None
        parts = builder.panel(self._draw, "hc-stack"), self._job.widget
        self.widget = group(*parts, style="hc-card hc-race-odds")

    def _question(self) -> object:
        return self._builder.timeline.game, self.until, self.only, self.policy

    def keep_up(self) -> None:
        """Call this before each redraw."""
        if self.only not in self._builder.state.names:
            self.only = ""
        if self._asked != self._question():
            self._job.cancel()
            self._asked, self._job.cancelled, self.found = None, False, None

    def _work_out(self) -> None:
        self._asked, self.found = self._question(), None
        play = RacePlay(self._builder.timeline.game, self.only or None, self.policy)
        self._job.start(race(play, self.until, Limits()), partial(setattr, self, "found"))

    def _draw(self, ui: Controls) -> h.Node:
        builder = self._builder
        takers = {"": "Everybody", **{name: f"Only {name}" for name in builder.state.names}}
        ready = bool(self.until) and builder.timeline.game.prompt is not None
        return [
            h.h2(".hc-label")["Odds: which rule fires first from here?"],
            rule_picker(ui, self.until, partial(setattr, self, "until"), "joyride"),
            h.div(".hc-fields")[
                ui.select("Who takes turns", takers, self.only, partial(setattr, self, "only")),
                ui.select("Choices", POLICIES, self.policy, partial(setattr, self, "policy")),
            ],
            h.div(".hc-row")[
                ui.button("Work it out", self._work_out, disabled=not ready or self._job.running)
            ],
            h.div(".hc-stack", role="status")[which_first(self.found) if self.found else None],
        ]

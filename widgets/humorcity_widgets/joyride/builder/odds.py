"""The chance that one rule fires before another, from the position on the board."""

from functools import partial

import htpy as h

from humorcity.analysis.odds.joyride import RaceModel
from humorcity.analysis.odds.question import first_to_fire
from humorcity.analysis.odds.result import Odds
from humorcity.analysis.odds.solve import Limits
from humorcity.games.joyride import Race
from humorcity.games.session import Session
from humorcity_widgets.common.tools.odds_bars import POLICIES, which_first
from humorcity_widgets.common.tools.rule_picker import rule_picker
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.jobs import Job
from humorcity_widgets.ui.page import Page


class OddsPanel:
    """It works only when asked, and an answer goes as soon as its question changes."""

    def __init__(self, page: Page, draft: Session[Race]) -> None:
        self._draft, self._job = draft, Job(page)
        self.until = ["race.checkpoint", "race.crash", "race.end"]  # soon settled, on any track
        self.only, self.policy = "", "sensible"  # an empty `only` is everybody
        self.found: Odds[str] | None = None
        self._asked: object = None

    def _question(self) -> object:
        return self._draft.game, self.until, self.only, self.policy

    def keep_up(self) -> None:
        """Call this after each change."""
        if self.only not in self._draft.state.names:
            self.only = ""
        if self._asked != self._question():
            self._job.cancel()
            self._asked, self._job.cancelled, self.found = None, False, None

    def _work_out(self) -> None:
        self._asked, self.found = self._question(), None
        play = RaceModel(self._draft.game, self.only or None, self.policy)
        self._job.start(first_to_fire(play, self.until, Limits()), partial(setattr, self, "found"))

    def draw(self, ui: Controls) -> h.Node:
        takers = {"": "Everybody", **{name: f"Only {name}" for name in self._draft.state.names}}
        ready = bool(self.until) and self._draft.prompt is not None
        return [
            h.h2(".hc-label")["Odds: which rule fires first from here?"],
            rule_picker(ui, self.until, partial(setattr, self, "until"), "joyride"),
            h.div(".hc-fields")[
                ui.select("Who takes turns", takers, self.only, partial(setattr, self, "only")),
                ui.select("Choices", POLICIES, self.policy, partial(setattr, self, "policy")),
            ],
            h.div(".hc-row")[
                ui.button(
                    "Work it out",
                    self._work_out,
                    "Work it out",
                    disabled=not ready or self._job.running,
                )
            ],
            self._job.draw(ui),
            h.div(".hc-stack", role="status")[which_first(self.found) if self.found else None],
        ]

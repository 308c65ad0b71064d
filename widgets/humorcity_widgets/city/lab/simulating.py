"""What the lab's pages share: a run whose results show as they come, and games to open from it."""

from contextlib import closing
from functools import partial
from time import monotonic

import htpy as h

from humorcity.analysis.balance import simulation
from humorcity.analysis.balance.city.trial import CityTrial
from humorcity.analysis.balance.ranking import Ranking
from humorcity.analysis.balance.results import Results
from humorcity.analysis.balance.trial import Variant
from humorcity.analysis.balance.workers import Workers
from humorcity.analysis.work import Work
from humorcity_widgets.city.house_links import played_by
from humorcity_widgets.city.lab.heat import HeatMap
from humorcity_widgets.city.lab.moment import Moment
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.host import host
from humorcity_widgets.ui.in_force import PRINTED, InForce
from humorcity_widgets.ui.jobs import Job
from humorcity_widgets.ui.page import Page

REDRAW_SECONDS = 0.8


def slower_here() -> h.Node:
    return (
        not host().can_start_processes
        and h.p(".hc-hint")[
            "Here the games are played in your browser, on one core. That is many times slower "
            "than on a site with a server, or with the humorcity simulate command."
        ]
    )


class SimulatingPage(Page):
    def __init__(self) -> None:
        super().__init__()
        self.results: Results | None = None
        self.variant = 0  # the one whose plots are shown
        self.job = Job(self)
        self.heat = HeatMap(self.shown)
        self.moment: Moment | None = None

    def shown(self) -> Variant | None:
        return self.results.variants[self.variant] if self.results and self.results.played else None

    def rules_in_force(self) -> InForce:
        trial = variant.trial if (variant := self.shown()) else None
        return played_by(trial.scenario.house) if isinstance(trial, CityTrial) else PRINTED

    def start(self, results: Results) -> None:
        self.results, self.variant = results, 0
        self.play(results)

    def play(self, results: Results | Ranking) -> None:
        """From wherever they had got to."""
        self.job.start(self._watched(results, Workers.for_a_visitor()), lambda _: None)

    def _watched(self, results: Results | Ranking, workers: Workers) -> Work[None]:
        drawn, when = 0, 0.0
        with closing(simulation.play(results, workers)) as work:
            for progress in work:
                if progress.done > drawn and monotonic() > when:
                    began = monotonic()
                    self.update()
                    # Where drawing is slow, it mustn't take the time that the games need.
                    pause = max(REDRAW_SECONDS, 5 * (monotonic() - began))
                    drawn, when = progress.done, monotonic() + pause
                yield progress
        if results.stopped:
            self.notice = results.stopped

    def open_moment(self, name: str, heading: str) -> None:
        if self.results:
            scenario = self.results.scenario_at(name, self.variant)
            self.moment = Moment(self, heading, scenario, partial(self._close_moment, name))
            self.browser.reveal(".hc-lab-moment")

    def draw_moment(self, ui: Controls) -> h.Node:
        return self.moment is not None and ui.panel("moment", self.moment.draw, "hc-lab-open_work")

    def _close_moment(self, name: str) -> None:
        self.moment = None
        self.browser.reveal(f'[data-key="open:{name}"]')

"""What the lab's pages share: a run whose results show as they come, and games to open from it."""

from contextlib import closing
from functools import partial
from time import monotonic
from typing import TYPE_CHECKING

from humorcity.analysis.balance.results import Results
from humorcity.analysis.balance.runner import run
from humorcity.analysis.balance.variant import Variant
from humorcity.analysis.balance.workers import Workers
from humorcity.analysis.work import Work
from humorcity_widgets.jobs import Job
from humorcity_widgets.lab.heat import HeatMap
from humorcity_widgets.page import Page, group

if TYPE_CHECKING:
    from humorcity_widgets.lab.moment import MomentDesk

REDRAW_SECONDS = 0.8


class Bench(Page):
    def __init__(self) -> None:
        super().__init__()
        self.results: Results | None = None
        self.variant = 0  # the one whose plots are shown
        self.job = Job(self)
        self.heat = HeatMap(self, self.shown)
        self.desk: MomentDesk | None = None
        self.desk_place = group(style="hc-lab-desk")
        self._opened = ""

    def shown(self) -> Variant | None:
        return self.results.variants[self.variant] if self.results and self.results.played else None

    def start(self, results: Results) -> None:
        workers = Workers.for_a_visitor()
        self.results, self.variant = results, 0
        self.job.start(self._watched(results, workers), lambda _: None)

    def _watched(self, results: Results, workers: Workers) -> Work[None]:
        drawn, when = 0, 0.0
        with closing(run(results, workers)) as work:
            for progress in work:
                if results.played > drawn and monotonic() - when > REDRAW_SECONDS:
                    self.refresh()
                    drawn, when = results.played, monotonic()
                yield progress

    def open_moment(self, name: str, heading: str) -> None:
        from humorcity_widgets.lab.moment import MomentDesk  # the canvas is slow to load

        if self.results is None:
            return
        scenario = self.results.scenario_at(name, self.variant)
        self.desk = self.desk or MomentDesk(self._close_moment)
        self.desk.act(partial(self.desk.show, heading, scenario))
        self.desk_place.children, self._opened = (self.desk,), name
        self.browser.reveal(".hc-lab-moment")

    def _close_moment(self) -> None:
        self.desk_place.children = ()
        self.browser.reveal(f'[data-key="open:{self._opened}"]')

"""The balance lab's page."""

from dataclasses import replace
from functools import partial
from time import monotonic
from urllib.parse import urlsplit

import htpy as h

from humorcity.analysis.balance.city.duration import PACE_SETTINGS
from humorcity.analysis.balance.ranking import Effect, Ranking
from humorcity.analysis.balance.results import Results
from humorcity.analysis.balance.trial import Variant
from humorcity.core.errors import InvalidInput
from humorcity.games import as_scenario_of
from humorcity.games.city import CITY, Scenario
from humorcity.games.given import Given
from humorcity_widgets.city.lab import plots
from humorcity_widgets.city.lab.experiment import Experiment
from humorcity_widgets.city.lab.form import Form
from humorcity_widgets.city.lab.results import (
    a_against_b,
    ranking_card,
    status,
    sweep,
    verdict_card,
)
from humorcity_widgets.city.lab.saved_work import PREFIX, LabWork, SavedRuns
from humorcity_widgets.city.lab.simulating import SimulatingPage
from humorcity_widgets.city.tools.workbench import tools_nav, when_scenario_arrives
from humorcity_widgets.common.arrivals import may_reopen, query_of
from humorcity_widgets.common.starts import from_a_notebook
from humorcity_widgets.ui.controls import Controls

SAVE_SECONDS = 5.0  # while games are coming in


class Lab(SimulatingPage):
    """Play many bot games of a scenario, compare variants, or find what matters most.

    >>> Lab()
    Lab()
    """

    def __init__(self, scenario: Given | None = None) -> None:
        super().__init__()
        start = None if scenario is None else from_a_notebook(self, scenario)
        given = None if start is None else as_scenario_of(CITY, start, "The lab's page")
        self._example = self.edition.scenario()
        self.form = Form(self, Experiment(self._example).on(given or self._example), self.run)
        self.ranking: Ranking | None = None
        self._ran = self._ranked = self.form.experiment  # the form as it stood for each
        self._measure = "rounds"
        self._runs, self._saved, self._saved_at = SavedRuns(self), self._state(), 0.0
        self.when_edition_changes(self._renew_example)
        self.browser.when_ready(partial(self._restore, or_the_latest=given is None))
        when_scenario_arrives(self, self._take_link)
        self.browser.when_addressed(self._take_pace)
        self.update()

    def draw(self, ui: Controls) -> h.Node:
        my_work = {key: text for key, text in self.store.items() if not key.startswith(PREFIX)}
        return h.div(".hc-lab")[
            # It is slow to draw, and results redraw often.
            ui.panel(
                "top",
                self._draw_top,
                "hc-stack",
                same=(self.form.experiment, my_work, self.edition),
            ),
            self.draw_moment(ui),
            self.job.draw(ui),
            ui.panel("results", self._draw_results, "hc-stack"),
            self.heat.draw(ui),
            ui.panel("plots", self._draw_plots, "hc-stack"),
            ui.panel("rules", self._draw_rules, "hc-stack"),
        ]

    def _renew_example(self) -> None:
        before, self._example = Experiment(self._example), self.edition.scenario()
        if self.form.experiment == before and self.results is None and self.ranking is None:
            self.form.experiment = Experiment(self._example)
            self._saved = self._state()

    def shown(self) -> Variant | None:
        return None if self.form.experiment.mode == "rank" else super().shown()

    def run(self) -> None:
        now = self.form.experiment
        if now.mode == "rank":
            self.ranking, self._ranked = now.ranking(), now
            self.play(self.ranking)
        else:
            results, self._ran = now.results(), now
            self.start(results)
        self.moment = None

    def _try_as_b(self, effect: Effect) -> None:
        ranked, (setting, value, _) = self._ranked, effect.change
        b = replace(ranked, b_scenario=None, b_changes={setting: value})
        self.form.experiment = replace(b, mode="compare", games=ranked.rank_games)
        self.run()
        self.browser.reveal(".hc-lab-form")

    def _work(self) -> LabWork:
        played = (self._ran, self.results) if self.results else None
        ranked = (self._ranked, self.ranking) if self.ranking else None
        return LabWork(self.form.experiment, played, ranked)

    def _state(self) -> tuple[LabWork, int, int]:
        played = self.results.played if self.results else 0
        return self._work(), played, len(self.ranking.ranked) if self.ranking else 0

    def settle(self) -> None:
        state = self._state()
        only_more_games = self.job.running and state[0] == self._saved[0] and not self.moment
        too_soon = only_more_games and monotonic() - self._saved_at < SAVE_SECONDS
        if self.browser.ready and state != self._saved and not too_soon:
            self._saved, self._saved_at = state, monotonic()
            self._runs.keep(state[0].to_text())

    def _restore(self, *, or_the_latest: bool) -> None:
        linked = bool(urlsplit(self.browser.address).fragment)
        text = self._runs.in_the_address() or (or_the_latest and not linked and self._runs.latest())
        if not text:
            return
        if not may_reopen(self, "Reload the page to try your last run again."):
            self._runs.leave()
            return
        try:
            work = LabWork.from_text(text)
        except InvalidInput as invalid:
            self._runs.leave()
            self.notice = [h.strong["The lab's last run can't be opened. "], str(invalid)]
            return
        self.form.experiment = work.form
        self._ran, self.results = work.played or (work.form, None)
        self._ranked, self.ranking = work.ranked or (work.form, None)
        self._saved = self._state()

    def _take_link(self, scenario: Scenario) -> None:
        """It stays in the address, and replaces nothing, until something is changed or run."""
        self.form.load(scenario)
        self._runs.leave()
        self._saved = self._state()

    def _take_pace(self) -> None:
        """From a review's link."""
        query = query_of(self.browser.address)
        if pace := {name: query[name] for name in PACE_SETTINGS if name in query}:
            self.form.edit(changes={**self.form.experiment.changes, **pace})
            self._runs.leave()
            self._saved = self._state()

    def _draw_top(self, ui: Controls) -> h.Node:
        now = self.form.experiment
        example = now.scenario == self._example and not now.changes
        return [tools_nav("lab", None if example else now.trial.scenario), self.form.draw(ui)]

    def _draw_results(self, ui: Controls) -> h.Node:
        if self.form.experiment.mode == "rank":
            return self._draw_ranking(ui)
        results = self.results
        if results is None or not results.played:
            return status(results)
        mode, labels = self._ran.mode, list(enumerate(v.label for v in results.variants))
        set_measure, set_variant = (partial(setattr, self, n) for n in ("_measure", "variant"))
        return [
            status(results),
            self._draw_verdict(ui, results, self._ran),
            mode == "compare" and a_against_b(results),
            mode == "sweep" and sweep(ui, results, self._measure, set_measure),
            mode != "one"
            and h.div(".hc-row")[
                h.h2(".hc-label")["A closer look at"],
                ui.choices("Variant", labels, self.variant, set_variant),
            ],
        ]

    def _draw_ranking(self, ui: Controls) -> h.Node:
        ranking = self.ranking
        if ranking is None or not ranking.ranked:
            return status(ranking)
        verdict = self._draw_verdict(ui, ranking, self._ranked)
        return [status(ranking), verdict, ranking_card(ui, ranking, self._try_as_b)]

    def _draw_verdict(self, ui: Controls, results: Results | Ranking, ran: Experiment) -> h.Node:
        go_on = None if results.complete or self.job.running else partial(self.play, results)
        stale = ran.inputs() != self.form.experiment.inputs()
        return verdict_card(ui, results, ran, self.browser, go_on, stale=stale)

    def _draw_plots(self, ui: Controls) -> h.Node:
        if (variant := self.shown()) is None:
            return None
        return h.div(".hc-lab-cards")[[plot(ui, variant, self.open_moment) for plot in plots.ALL]]

    def _draw_rules(self, ui: Controls) -> h.Node:
        variant = self.shown()
        cards = (plots.rules, plots.rulings)
        return [card(ui, variant, self.open_moment) for card in cards] if variant else None

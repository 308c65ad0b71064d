"""The balance lab's page."""

from functools import partial

import htpy as h

from humorcity.analysis.balance.results import Results
from humorcity.analysis.balance.verdicts import on_caps
from humorcity.files.saving import file_name
from humorcity.games.city import Scenario, new_game
from humorcity_widgets.city.lab import comparison, plots, rule_counts
from humorcity_widgets.city.lab.choices import choices
from humorcity_widgets.city.lab.experiment import Experiment
from humorcity_widgets.city.lab.form import Form
from humorcity_widgets.city.lab.simulating import SimulatingPage
from humorcity_widgets.city.tools.workbench import tools_nav, when_scenario_arrives
from humorcity_widgets.ui.controls import Controls


class Lab(SimulatingPage):
    """Play many bot games of a scenario, compare two variants, or sweep a number.

    >>> Lab()
    Lab()
    """

    def __init__(self, scenario: Scenario | None = None) -> None:
        super().__init__()
        self._example = new_game()
        self.form = Form(self, Experiment(self._example).on(scenario or self._example), self.run)
        self._ran = self.form.experiment
        self._measure = "rounds"
        when_scenario_arrives(self, self.form.load)
        self.update()

    def draw(self, ui: Controls) -> h.Node:
        return h.div(".hc-lab")[
            # It is slow to draw, and results redraw often.
            ui.panel("top", self._draw_top, "hc-stack", same=self.form.experiment),
            self.draw_moment(ui),
            self.job.draw(ui),
            ui.panel("results", self._draw_results, "hc-stack"),
            self.heat.draw(ui),
            ui.panel("plots", self._draw_plots, "hc-stack"),
            ui.panel("rules", self._draw_rules, "hc-stack"),
        ]

    def run(self) -> None:
        results = self.form.experiment.results()
        self._ran = self.form.experiment
        self.moment = None
        self.start(results)

    def _draw_top(self, ui: Controls) -> h.Node:
        now = self.form.experiment
        example = now.scenario is self._example and not now.changes
        return [tools_nav("lab", None if example else now.trial.scenario), self.form.draw(ui)]

    def _save(self, results: Results, kind: str) -> None:
        name = file_name(f"{results.variants[0].trial.title} balance", f".{kind}")
        if kind == "csv":  # without the mark, Excel garbles accents
            self.browser.download(name, results.to_csv().encode("utf-8-sig"), "text/csv")
        else:
            self.browser.download(name, results.to_json(), "application/json")

    def _draw_verdict(self, ui: Controls, results: Results) -> h.Node:
        ran, caps = self._ran, on_caps(results.variants)
        each = "" if ran.mode == "one" else " of each"
        swept = ran.mode == "sweep" and choices(ran.trial).get(ran.swept)
        return h.div(".hc-card.hc-lab-verdict")[
            h.h2(".hc-label")[
                f"{results.played:,} games{each} · ", swept.title if swept else ran.scenario.title
            ],
            h.p(".hc-lab-sentence")[results.verdict],
            h.p[h.strong[caps]] if caps else h.p(".hc-hint")["No game hit the turn cap."],
            ran != self.form.experiment
            and h.p(".hc-hint")[
                "The set-up has changed since. Play the games to bring these up to date."
            ],
            h.div(".hc-row")[
                [
                    ui.button(
                        f"Save as {kind.upper()}", partial(self._save, results, kind), kind, "small"
                    )
                    for kind in ("csv", "json")
                ]
            ],
        ]

    def _draw_results(self, ui: Controls) -> h.Node:
        results, variant = self.results, self.shown()
        status = h.p(".hc-unseen", role="status")[
            results.verdict if results and results.complete else None
        ]
        if results is None or variant is None:
            return status
        mode, labels = self._ran.mode, list(enumerate(v.label for v in results.variants))
        set_measure, set_variant = (partial(setattr, self, n) for n in ("_measure", "variant"))
        return [
            status,
            self._draw_verdict(ui, results),
            mode == "compare" and comparison.a_against_b(results),
            mode == "sweep" and comparison.sweep(ui, results, self._measure, set_measure),
            mode != "one"
            and h.div(".hc-row")[
                h.h2(".hc-label")["A closer look at"],
                ui.choices("Variant", labels, self.variant, set_variant),
            ],
        ]

    def _draw_plots(self, ui: Controls) -> h.Node:
        if (variant := self.shown()) is None:
            return None
        return h.div(".hc-lab-cards")[[plot(ui, variant, self.open_moment) for plot in plots.ALL]]

    def _draw_rules(self, ui: Controls) -> h.Node:
        variant = self.shown()
        cards = (rule_counts.rules, rule_counts.rulings)
        return [card(ui, variant, self.open_moment) for card in cards] if variant else None

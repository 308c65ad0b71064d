"""Our city, held against what we want of it. Every figure comes from the run in sight."""

from collections.abc import Callable
from functools import partial

import htpy as h
import ipywidgets

from humorcity.analysis.balance import simulation
from humorcity.analysis.balance.city import aims
from humorcity.analysis.balance.results import Results
from humorcity.analysis.balance.trial import Variant
from humorcity.analysis.balance.verdicts import on_caps
from humorcity_widgets.city.lab import plots
from humorcity_widgets.city.lab.simulating import SimulatingPage, slower_here
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.host import host

GAMES, GAMES_IN_A_BROWSER = 600, 200
Plot = Callable[[Controls, Variant, plots.Opener], h.Node]
_WORDS = {True: ("Met.", ""), False: ("Missed.", "missed"), None: ("Too close to call.", "open")}


class CityBalance(SimulatingPage):
    """Shows the progress. Each of its sections goes in a cell of its own, under its prose."""

    def __init__(self, games: int | None = None) -> None:
        super().__init__()
        usual = GAMES if host().can_start_processes else GAMES_IN_A_BROWSER
        self._games = usual if games is None else games
        self.length = self._section(aims.length, plots.length, plots.waiting)
        self.seats = self._section(aims.seats, plots.seats, plots.lead)
        self.jokes = self._section(aims.jokes, plots.skill, plots.money)
        self.police = self._section(aims.police, plots.chases, plots.rules)
        self.streets = self._section(aims.streets)
        self.browser.when_ready(self.run)  # not before: the page should appear first
        self.update()

    def draw(self, ui: Controls) -> h.Node:
        return [
            self.job.draw(ui),
            self.job.running and slower_here(),
            self._draw_status(ui),
            self.draw_moment(ui),
        ]

    def run(self) -> None:
        self.start(Results(simulation.variants(None), self._games, seed=0))

    def _draw_status(self, ui: Controls) -> h.Node:
        results = self.results
        if results is None or self.job.running:
            return None
        if not results.complete:
            return ui.button("Play the rest", partial(self.play, results), "run", "primary")
        caps = on_caps(results.variants) or "None hit a cap."
        return h.p(role="status")[h.strong[f"{results.played:,} games played. "], caps]

    def _section(self, aim: aims.Aim, *cards: Plot) -> ipywidgets.Box:
        def draw(ui: Controls) -> h.Node:
            if (variant := self.shown()) is None:
                return h.p(".hc-hint")["Waiting for the first games…"]
            met, wanted, found = aim(variant)
            complete = self.results and self.results.complete
            word, style = _WORDS[met] if complete else ("So far:", "open")
            return [
                h.p(class_=f"hc-lab-finding {style}")[
                    f"The aim: {wanted} ", h.br, h.strong[word], f" {found}"
                ],
                h.div(".hc-lab-cards.pair")[
                    [card(ui, variant, self.open_moment) for card in cards]
                ],
            ]

        return self.part(
            aim.__name__, lambda ui: [draw(ui), aim is aims.streets and self.heat.draw(ui)]
        )

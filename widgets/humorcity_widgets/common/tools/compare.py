"""The page that compares rulings: two boards side by side, and the table's errata sheet."""

from dataclasses import replace
from functools import partial
from typing import Any

import htpy as h

from humorcity.analysis.compare import Comparison, changed, comparing
from humorcity.core.timeline import Timeline
from humorcity.games import ScenarioLike
from humorcity.games.base import state_of
from humorcity.games.spec import G
from humorcity.teaching.errata import Erratum, errata, errata_sheet
from humorcity.teaching.examples import examples_of
from humorcity.teaching.rulebook import SwitchValue, rulebook
from humorcity_widgets.common.arrivals import Arrivals
from humorcity_widgets.common.rulings_form import rulings_form
from humorcity_widgets.common.table.board import Board, events_since
from humorcity_widgets.common.table.page import GamePage
from humorcity_widgets.common.table.story import lines
from humorcity_widgets.common.table.view import GameView
from humorcity_widgets.common.tools.kept_rulings import KeptRulings
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.jobs import Job
from humorcity_widgets.ui.links import builder_link

TRIES = 40
_SIDES = (0, 1)


class ComparingPage(GamePage[G]):
    """Without a scenario of the visitor's, each question is shown on an example of its own."""

    def __init__(self, scenario: ScenarioLike | None, first_question: str) -> None:
        super().__init__()
        self.spec = spec = self.view.spec
        self.book = rulebook(spec.name)
        self.switch = self.book.switches[first_question]
        self.own: Any = None if scenario is None else self.checked(scenario)
        self.chosen = self.own.position.rulings if self.own else spec.rulings()
        self.found: Comparison | None = None
        self.job = Job(self)
        self.arrivals = Arrivals(self, spec, "compare")
        self._kept = KeptRulings(self.store, spec)
        self._timelines: list[Timeline[G]] = []
        self.boards = [self._board(side) for side in _SIDES]
        self._set_up()
        self.browser.when_ready(self._recall)
        self.browser.when_ready(self.compare)
        self.arrivals.when_linked(lambda *link: self.load(spec.playable(*link)))

    def draw_heading(self, ui: Controls) -> h.Node:
        """The scenario's title, and ways to start from another."""
        raise NotImplementedError

    def showing(self) -> G:
        """That of side A."""
        return self._timelines[0].game

    @property
    def scenario(self) -> Any:
        """An example comes from one of the switch's rules, and tells its readings apart."""
        rule = next(rule for rule in self.book.rules.values() if self.switch.name in rule.switches)
        return self.own or examples_of(self.spec).example(rule.id, self.switch.name).scenario

    def _board(self, side: int) -> Board[G]:
        view: GameView[G] = self.view_type()
        view.foresee = False
        return Board(self, view, lambda _: None, name=f"board-{side}")

    def _readings(self) -> list[Erratum]:
        """The usual reading, and the table's own if that is another."""
        usual, other = (reading.value for reading in self.switch.readings[:2])
        mine = getattr(self.chosen, self.switch.field)
        return [Erratum(self.switch, usual), Erratum(self.switch, other if mine == usual else mine)]

    def _set_up(self) -> None:
        self.found, self._sides = None, self._readings()
        self._timelines = [Timeline(self.scenario.opening()) for _ in _SIDES]

    def _recall(self) -> None:
        if self.chosen == self.spec.rulings():
            self.chosen = self._kept.rulings()

    def load(self, scenario: Any) -> None:
        if scenario:
            scenario.game()
        self.own = scenario
        if scenario and scenario.position.rulings != self.spec.rulings():
            self.chosen = scenario.position.rulings
        self.compare()

    def ask(self, name: str) -> None:
        self.switch = self.book.switches[name]
        self.compare()

    def compare(self, seed: int = 0) -> None:
        """With a seed, the scenario's own moves give way to new dice."""
        self._set_up()
        start = replace(self.scenario, moves=()) if seed else self.scenario
        base = self.chosen if self.own else start.position.rulings
        a, b = (changed(self.spec, base, {self.switch.name: side.value}) for side in self._sides)
        self.job.start(comparing(start, a, b, seed, TRIES), self._compared)

    def _compared(self, found: Comparison) -> None:
        self.found = found
        played: list[Any] = [side.scenario for side in (found.a, found.b)]
        self._timelines = [Timeline(s.opening(), s.moves if found.differ else ()) for s in played]

    def _seek(self, cursor: int) -> None:
        for timeline in self._timelines:
            timeline.seek(cursor)

    def _choose(self, switch: str, value: SwitchValue) -> None:
        self.chosen = changed(self.spec, self.chosen, {switch: value})
        self._kept.keep(switch, value)

    def _choose_in_form(self, switch: str, value: SwitchValue) -> None:
        self._choose(switch, value)
        if self.own:
            self.compare()

    def draw(self, ui: Controls) -> h.Node:
        halves = [
            h.div(".hc-half.hc-tool")[
                ui.panel(f"reading-{side}", partial(self._draw_reading, side)),
                self.boards[side].draw(ui, self._timelines[side]),
                ui.panel(f"outcome-{side}", partial(self._draw_outcome, side)),
            ]
            for side in _SIDES
        ]
        return [
            ui.panel("above", self._draw_above, "hc-above"),
            self.job.draw(ui),
            h.div(".hc-halves")[halves],
            ui.panel("errata", self._draw_errata, "hc-errata"),
        ]

    def _draw_above(self, ui: Controls) -> h.Node:
        questions = {name: switch.question for name, switch in self.book.switches.items()}
        cursor, last = self._timelines[0].cursor, len(self._timelines[0])
        steps = (("Start", 0), ("← Back", cursor - 1), ("Forward →", cursor + 1), ("Halt", last))
        seed = self.found.seed + 1 if self.found else 1
        return [
            self.draw_heading(ui),
            h.div(".hc-card.hc-prompt")[
                ui.select("The question", questions, self.switch.name, self.ask),
                h.p(role="status")[self.found and self.found.summary],
                h.div(".hc-row")[
                    [
                        ui.stepper(
                            "To the difference" if label == "Halt" else label,
                            partial(self._seek, to),
                            label.strip("←→ ").lower(),
                            "small",
                            disabled=to == cursor or not 0 <= to <= last,
                        )
                        for label, to in steps
                    ],
                    ui.button(
                        "Other dice", partial(self.compare, seed), "Other dice", style="small"
                    ),
                    self.own is not None
                    and ui.button(
                        "Show an example",
                        partial(self.load, None),
                        "Show an example",
                        style="small",
                    ),
                ],
            ],
        ]

    def _draw_reading(self, side: int, ui: Controls) -> h.Node:
        reading = self._sides[side]
        ours = getattr(self.chosen, self.switch.field) == reading.value
        choose = partial(self._choose, self.switch.name, reading.value)
        return h.div(".hc-tool-head")[
            h.h2(".hc-question")[h.span(".hc-token")["AB"[side]], reading.answer],
            ui.toggle(
                "✓ Your ruling" if ours else "Rule this way", choose, on=ours, key=f"rule:{side}"
            ),
        ]

    def _draw_outcome(self, side: int, ui: Controls) -> h.Node:
        timeline, found = self._timelines[side], self.found
        if found is None:
            return None
        mine = (found.a, found.b)[side]
        halted = found.differ and timeline.cursor == len(timeline)
        events = events_since(state_of(timeline.game), None)
        when = f"Move {timeline.cursor} of {len(timeline)}" if timeline.cursor else "At the start"
        return h.div(".hc-card")[
            h.h3(".hc-label")[when, ": the first difference" if halted else ": alike"],
            h.ol(".hc-story")[lines(events, fresh=halted)],
            halted and h.ul(".hc-clauses.hc-hint")[[h.li[line] for line in mine.only_here]],
            h.div(".hc-row")[
                builder_link(replace(mine.scenario, moves=timeline.moves), "Play on in the builder")
            ],
        ]

    def _draw_errata(self, ui: Controls) -> h.Node:
        ours = [erratum for erratum in errata(self.chosen, self.spec.name) if erratum.changed]
        sheet = errata_sheet(self.chosen, self.spec.name)
        return h.div(".hc-card")[
            h.h2(".hc-question")["Your errata sheet"],
            h.ul(".hc-clauses")[[h.li[h.strong[e.switch.question], " ", e.answer] for e in ours]]
            if ours
            else h.p["So far you read every rule the usual way."],
            h.div(".hc-row")[
                ui.button(
                    "Download the sheet",
                    partial(self.browser.download, "errata.md", sheet, "text/markdown"),
                    "Download the sheet",
                    style="small",
                )
            ],
            rulings_form(ui, self.chosen, self._choose_in_form, self.spec.name),
        ]

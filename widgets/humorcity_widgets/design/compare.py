"""The page that compares rulings: two boards side by side, and the table's errata sheet."""

from dataclasses import replace
from functools import partial
from typing import Any

import htpy as h

from humorcity.analysis.compare import Comparison, changed, comparing
from humorcity.city.rulings import Rulings
from humorcity.core.timeline import Timeline
from humorcity.drawing.shapes import Point
from humorcity.games.base import state_of
from humorcity.games.city import CITY, Scenario
from humorcity.teaching.errata import Erratum, errata, errata_sheet
from humorcity.teaching.examples import example
from humorcity.teaching.rulebook import Switch, SwitchValue, rulebook
from humorcity_widgets.city import scene
from humorcity_widgets.design.kept_rulings import keep_ruling, kept_rulings
from humorcity_widgets.design.parts import header
from humorcity_widgets.desk import events_since
from humorcity_widgets.jobs import Job
from humorcity_widgets.links import builder_link
from humorcity_widgets.page import Page, group
from humorcity_widgets.panel import Controls
from humorcity_widgets.rulings_form import rulings_form
from humorcity_widgets.stage import Stage
from humorcity_widgets.story import lines
from humorcity_widgets.workbench import when_scenario_arrives

TRIES = 40
_SIDES = (0, 1)


def example_of(switch: Switch) -> Scenario:
    """The example, from one of its rules, whose moves tell the readings apart."""
    rule = next(rule for rule in rulebook().rules.values() if switch.name in rule.switches)
    shown: Scenario = example(rule.id, switch.name).scenario
    return shown


class ComparePage(Page):
    """Without a scenario of the visitor's, each question is shown on an example of its own."""

    def __init__(self, scenario: Scenario | None = None) -> None:
        super().__init__()
        self.switch = rulebook().switches["catch"]
        self.own = scenario
        self.chosen = scenario.position.rulings if scenario else Rulings()
        self.found: Comparison | None = None
        self._timelines: list[Timeline[Any]] = []
        self.job = Job(self)
        self._stages = [Stage(self, lambda _: None, partial(self._describe, n)) for n in _SIDES]
        halves = [
            group(
                self.panel(partial(self._draw_reading, n)),
                self._stages[n].widget,
                self.panel(partial(self._draw_outcome, n)),
                style="hc-half hc-tool",
            )
            for n in _SIDES
        ]
        self.lay_out(
            self.panel(self._draw_above, "hc-above"),
            self.job.widget,
            group(*halves, style="hc-halves"),
            self.panel(self._draw_errata, "hc-errata"),
        )
        self._set_up()
        self.browser.when_ready(self._recall)
        self.browser.when_ready(self.compare)
        when_scenario_arrives(self, self.load)
        self.refresh()

    @property
    def scenario(self) -> Scenario:
        return self.own or example_of(self.switch)

    def _readings(self) -> list[Erratum]:
        """The usual reading, and the table's own if that is another."""
        usual, other = (reading.value for reading in self.switch.readings[:2])
        mine = getattr(self.chosen, self.switch.field)
        return [Erratum(self.switch, usual), Erratum(self.switch, other if mine == usual else mine)]

    def _set_up(self) -> None:
        self.found, self._sides = None, self._readings()
        self._timelines = [Timeline(self.scenario.opening()) for _ in _SIDES]

    def _recall(self) -> None:
        if self.chosen == Rulings():
            self.chosen = kept_rulings(self.browser)

    def load(self, scenario: Scenario | None) -> None:
        self.own = scenario
        if scenario and scenario.position.rulings != Rulings():
            self.chosen = scenario.position.rulings
        self.compare()

    def ask(self, name: str) -> None:
        self.switch = rulebook().switches[name]
        self.compare()

    def compare(self, seed: int = 0) -> None:
        """With a seed, the scenario's own moves give way to new dice."""
        self._set_up()
        start = replace(self.scenario, moves=()) if seed else self.scenario
        base = self.chosen if self.own else start.position.rulings
        a, b = (changed(CITY, base, {self.switch.name: side.value}) for side in self._sides)
        self.job.start(comparing(start, a, b, seed, TRIES), self._compared)

    def _compared(self, found: Comparison) -> None:
        self.found = found
        played = (side.scenario for side in (found.a, found.b))
        self._timelines = [Timeline(s.opening(), s.moves if found.differ else ()) for s in played]

    def _seek(self, cursor: int) -> None:
        for timeline in self._timelines:
            timeline.seek(cursor)

    def _choose(self, switch: str, value: SwitchValue) -> None:
        self.chosen = changed(CITY, self.chosen, {switch: value})
        keep_ruling(self.browser, switch, value)

    def _choose_in_form(self, switch: str, value: SwitchValue) -> None:
        self._choose(switch, value)
        if self.own:
            self.compare()

    def _describe(self, side: int, point: Point) -> str:
        return scene.describe(state_of(self._timelines[side].game), point)

    def refresh(self) -> None:
        for stage, timeline in zip(self._stages, self._timelines, strict=True):
            s = state_of(timeline.game)
            stage.show(scene.scene_of(s, events_since(s, None)))
        super().refresh()

    def _draw_above(self, ui: Controls) -> h.Node:
        questions = {name: switch.question for name, switch in rulebook().switches.items()}
        cursor, last = self._timelines[0].cursor, len(self._timelines[0])
        steps = (("Start", 0), ("← Back", cursor - 1), ("Forward →", cursor + 1), ("Halt", last))
        seed = self.found.seed + 1 if self.found else 1
        return [
            header(ui, self, "compare", self.scenario, self.load, example=self.own is None),
            h.div(".hc-card.hc-prompt")[
                ui.select("The question", questions, self.switch.name, self.ask),
                h.p(role="status")[self.found and self.found.summary],
                h.div(".hc-row")[
                    [
                        ui.button(
                            "To the difference" if label == "Halt" else label,
                            partial(self._seek, to),
                            label.strip("←→ ").lower(),
                            "small",
                            disabled=to == cursor or not 0 <= to <= last,
                        )
                        for label, to in steps
                    ],
                    ui.button("Other dice", partial(self.compare, seed), style="small"),
                    self.own is not None
                    and ui.button("Show an example", partial(self.load, None), style="small"),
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
        ours = [erratum for erratum in errata(self.chosen) if erratum.changed]
        sheet = errata_sheet(self.chosen)
        return h.div(".hc-card")[
            h.h2(".hc-question")["Your errata sheet"],
            h.ul(".hc-clauses")[[h.li[h.strong[e.switch.question], " ", e.answer] for e in ours]]
            if ours
            else h.p["So far you read every rule the usual way."],
            h.div(".hc-row")[
                ui.button(
                    "Download the sheet",
                    partial(self.browser.download, "errata.md", sheet, "text/markdown"),
                    style="small",
                )
            ],
            rulings_form(ui, self.chosen, self._choose_in_form),
        ]

"""The page that compares rulings: two boards side by side, and the table's errata sheet."""

from dataclasses import replace
from functools import partial
from typing import Any

import htpy as h

from humorcity.analysis.compare import Comparison, changed, comparing_tables
from humorcity.core.timeline import Timeline
from humorcity.games import AnyScenario, ScenarioLike
from humorcity.games.spec import G
from humorcity.teaching.errata import Erratum, errata, errata_sheet
from humorcity.teaching.rulebook import SwitchValue, rulebook
from humorcity_widgets.common.arrivals import Arrivals, my_work
from humorcity_widgets.common.numbers import typed_number
from humorcity_widgets.common.rulings_form import rulings_form
from humorcity_widgets.common.table.board import Board
from humorcity_widgets.common.table.page import GamePage
from humorcity_widgets.common.table.view import GameView
from humorcity_widgets.common.tools.bookmark import Bookmark, Place, Query, asked
from humorcity_widgets.common.tools.kept_rulings import KeptRulings
from humorcity_widgets.common.tools.questions import Question, about_a_switch
from humorcity_widgets.common.tools.sides import outcome
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.in_force import in_force
from humorcity_widgets.ui.jobs import Job

TRIES = 40
_SIDES = (0, 1)


class ComparingPage(GamePage[G]):
    """Without a scenario of the visitor's, each question is shown on an example of its own."""

    def __init__(self, scenario: ScenarioLike | None, first_question: str) -> None:
        super().__init__()
        self.spec = spec = self.view.spec
        self.book = rulebook(spec.name)
        self.asking = self._first_question = first_question
        self._seed = 0
        self.own: Any = None if scenario is None else self.checked(scenario)
        self.chosen = self.own.edition.rulings if self.own else spec.rulings()
        self.found: Comparison | None = None
        self.job = Job(self)
        self.arrivals = Arrivals(self, spec, "compare")
        my_work(self)
        self._kept = KeptRulings(self.store, spec)
        self._timelines: list[Timeline[G]] = []
        self.boards = [self._board(side) for side in _SIDES]
        self._set_up()
        self.browser.when_ready(self._recall_rulings)
        self.arrivals.when_linked(lambda *link: self._adopt(spec.playable(*link)))
        self._bookmark = Bookmark(self, self.recall)
        self.browser.when_addressed(lambda: self.compare(self._seed))

    def questions(self) -> dict[str, Question]:
        return {n: about_a_switch(self.spec, s, self.chosen) for n, s in self.book.switches.items()}

    def sheet(self) -> str:
        return errata_sheet(self.spec.edition(rulings=self.chosen))

    def draw_house_rules(self, ui: Controls) -> tuple[h.Node, h.Node]:
        """Their list and their form, for a game that has them."""
        return None, None

    def draw_heading(self, ui: Controls) -> h.Node:
        """The scenario's title, and ways to start from another."""
        raise NotImplementedError

    def showing(self) -> G:
        """That of side A."""
        return self._timelines[0].game

    @property
    def scenario(self) -> Any:
        return self.own or self._question.example()

    def place(self) -> Place:
        return Place({"question": self.asking, "seed": self._seed}, self.own)

    def recall(self, query: Query) -> None:
        self.asking = asked(query, "question", self.questions(), self.asking)
        self._seed = typed_number("The address's seed", query.get("seed", "0"))

    def settle(self) -> None:
        self._bookmark.keep(self.place(), ["question"] if self.asking in self.book.switches else [])

    def _board(self, side: int) -> Board[G]:
        view: GameView[G] = self.view_type()
        view.foresee = False
        return Board(self, view, lambda _: None, name=f"board-{side}")

    def _set_up(self) -> None:
        questions = self.questions()
        self.asking = self.asking if self.asking in questions else self._first_question
        self.found, self._question = None, questions[self.asking]
        self._timelines = [Timeline(self.scenario.opening()) for _ in _SIDES]

    def _recall_rulings(self) -> None:
        if self.chosen == self.spec.rulings():
            self.chosen = self._kept.rulings()

    def _adopt(self, scenario: AnyScenario | None) -> None:
        if scenario:
            scenario.game()
        self.own = scenario
        if scenario and scenario.edition.rulings != self.spec.rulings():
            self.chosen = scenario.edition.rulings

    def load(self, scenario: Any) -> None:
        self._adopt(scenario)
        self.compare()

    def ask(self, name: str) -> None:
        self.asking = name
        self.compare()

    def compare(self, seed: int = 0) -> None:
        """With a seed, the scenario's own moves give way to new dice."""
        self._set_up()
        self._seed = seed
        start = replace(self.scenario, moves=()) if seed else self.scenario
        base = start.with_edition(rulings=self.chosen) if self.own else start
        a, b = (answer.applied(base) for answer in self._question.answers)
        self.job.start(comparing_tables(start, a, b, seed, TRIES), self._compared)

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
        questions = {name: question.words for name, question in self.questions().items()}
        cursor, last = self._timelines[0].cursor, len(self._timelines[0])
        steps = (("Start", 0), ("← Back", cursor - 1), ("Forward →", cursor + 1), ("Halt", last))
        seed = self.found.seed + 1 if self.found else 1
        return [
            self.draw_heading(ui),
            h.div(".hc-card.hc-prompt")[
                ui.select("The question", questions, self.asking, self.ask),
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
        answer = self._question.answers[side]
        return h.div(".hc-tool-head")[
            h.h2(".hc-question")[h.span(".hc-token")["AB"[side]], answer.words],
            answer.erratum and self._draw_choice(ui, side, answer.erratum),
        ]

    def _draw_choice(self, ui: Controls, side: int, reading: Erratum) -> h.Node:
        ours = getattr(self.chosen, reading.switch.field) == reading.value
        choose = partial(self._choose, reading.switch.name, reading.value)
        label = "✓ Your ruling" if ours else "Rule this way"
        return ui.toggle(label, choose, on=ours, key=f"rule:{side}")

    def _draw_outcome(self, side: int, ui: Controls) -> h.Node:
        timeline, found = self._timelines[side], self.found
        in_force.set(self.view.rules_in_force(timeline.game))  # the two sides may differ in them
        return found and outcome((found.a, found.b)[side], timeline, differ=found.differ)

    def _draw_errata(self, ui: Controls) -> h.Node:
        ours = [
            erratum for erratum in errata(self.spec.edition(rulings=self.chosen)) if erratum.changed
        ]
        house_rules, house_form = self.draw_house_rules(ui)
        return h.div(".hc-card")[
            h.h2(".hc-question")["Your errata sheet"],
            h.ul(".hc-clauses")[[h.li[h.strong[e.switch.question], " ", e.answer] for e in ours]]
            if ours
            else h.p["So far you read every rule the usual way."],
            house_rules,
            h.div(".hc-row")[
                ui.button(
                    "Download the sheet",
                    lambda: self.browser.download("errata.md", self.sheet(), "text/markdown"),
                    "Download the sheet",
                    style="small",
                )
            ],
            rulings_form(ui, self.chosen, self._choose_in_form, self.spec.name),
            house_form,
        ]

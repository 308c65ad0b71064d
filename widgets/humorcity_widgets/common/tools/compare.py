"""The page that compares rulings: two boards side by side, and the table's errata sheet."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, Generic, cast
from urllib.parse import parse_qsl

import htpy as h

from humorcity.analysis.compare import Comparison, Side, comparing_tables
from humorcity.core.errors import InvalidInput
from humorcity.core.timeline import Timeline
from humorcity.core.wording import counted
from humorcity.games import AnyEdition
from humorcity.games.base import events_since, state_of
from humorcity.games.given import Given
from humorcity.games.settings import with_rules_of, with_settings
from humorcity.games.spec import G
from humorcity.teaching.errata import Erratum, errata, errata_sheet
from humorcity.teaching.restaging import SC, played_by, restaged
from humorcity.teaching.rulebook import rulebook
from humorcity_widgets.common.arrivals import Arrivals, my_work
from humorcity_widgets.common.builder.edits import with_moves_that_fit
from humorcity_widgets.common.numbers import typed_number
from humorcity_widgets.common.starts import at_this_table
from humorcity_widgets.common.table.board import Board
from humorcity_widgets.common.table.page import GamePage
from humorcity_widgets.common.table.story import lines
from humorcity_widgets.common.table.view import GameView
from humorcity_widgets.common.tools.bookmark import Bookmark, Place, Query, asked
from humorcity_widgets.common.tools.questions import Question, about_a_switch
from humorcity_widgets.storage import old_rulings
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.edition_line import OUR_TABLE_PAGE
from humorcity_widgets.ui.edition_links import carried_by, carrying
from humorcity_widgets.ui.in_force import InForce, in_force
from humorcity_widgets.ui.jobs import Job
from humorcity_widgets.ui.links import builder_link, page_link

TRIES = 40
_SIDES = (0, 1)


class ComparingPage(GamePage[G], Generic[G, SC]):
    """Without a scenario of the visitor's, each question is shown on an example of its own."""

    def __init__(self, scenario: Given | None, first_question: str) -> None:
        super().__init__()
        self.spec = spec = self.view.spec
        self.book = rulebook(spec.name)
        self.asking = self._first_question = first_question
        self._seed = 0
        self.own: SC | None = None if scenario is None else self.checked(scenario)
        self.found: Comparison | None = None
        self.job = Job(self)
        self.arrivals = Arrivals(self, spec, "compare")
        my_work(self)
        self.store.wants(old_rulings.storage_key(spec))
        self._timelines: list[Timeline[G]] = []
        self.boards = [self._board(side) for side in _SIDES]
        self._set_up()
        self._is_up = False
        self.when_edition_changes(self._follow_edition)
        self.arrivals.when_linked(
            lambda *link: self._adopt(at_this_table(self, spec.playable(*link)))
        )
        self._bookmark = Bookmark(self, self.recall)
        self.browser.when_addressed(lambda: self.compare(self._seed))

    @property
    def rules(self) -> AnyEdition:
        """Those that both sides play by, but for the question."""
        return self.own.edition if self.own else self.edition_of(self.spec)

    def rules_in_force(self) -> InForce:
        return InForce(self.rules)

    def questions(self) -> dict[str, Question]:
        rulings = self.rules.rulings
        return {n: about_a_switch(self.spec, s, rulings) for n, s in self.book.switches.items()}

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
    def scenario(self) -> SC:
        return self.own or self._example

    def place(self) -> Place:
        """A question about a house rule can be asked only by rules that have it.

        They go in the query only if it can hold all of the edition, or a reload would lose some.
        """
        rules: dict[str, str] = {}
        if self.own is None and self.asking not in self.book.switches:
            with suppress(InvalidInput):  # too big for a link
                carried = carrying(self.editions.now)
                rules = {} if carried.fragment else dict(parse_qsl(carried.query))
        return Place({"question": self.asking, "seed": self._seed, **rules}, self.own)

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
        if self.own is None:
            written = cast(SC, self._question.example())
            staged = restaged(written, self.rules)
            self._example: SC = written if self.spec.sketch(staged)[1] else staged
        self._timelines = [Timeline(cast(G, self.scenario.opening())) for _ in _SIDES]

    def _follow_edition(self) -> None:
        if self._is_up and self.own is None:
            self.compare(self._seed)

    def _adopt(self, scenario: SC | None) -> None:
        if scenario:
            scenario.game()
        self.own = scenario

    def load(self, scenario: SC) -> None:
        self._adopt(scenario)
        self.compare()

    def _show_an_example(self) -> None:
        """The rules stay, in the address if they aren't Our table's."""
        table = self.edition_of(self.spec)
        self._play_by(with_rules_of(self.rules, table))
        self.own = None
        self.compare()

    def _play_by(self, edition: AnyEdition) -> None:
        if self.editions.given:
            self.give_edition(edition)
        else:
            self.set_edition_in_address(edition)

    def ask(self, name: str) -> None:
        self.asking = name
        self.compare()

    def compare(self, seed: int = 0) -> None:
        """With a seed, the scenario's own moves give way to new dice."""
        self._set_up()
        self._seed, self._is_up = seed, True
        start = replace(self.scenario, moves=()) if seed else self.scenario
        a, b = (answer.applied(start) for answer in self._question.answers)
        self.job.start(comparing_tables(start, a, b, seed, TRIES), self._compared)

    def _compared(self, found: Comparison) -> None:
        self.found = found
        played: list[Any] = [side.scenario for side in (found.a, found.b)]
        self._timelines = [Timeline(s.opening(), s.moves if found.differ else ()) for s in played]

    def _seek(self, cursor: int) -> None:
        for timeline in self._timelines:
            timeline.seek(cursor)

    def choose(self, settings: Mapping[str, object]) -> None:
        """These rules, for Our table and for this page. No other rule of either changes."""
        own = self.own and with_moves_that_fit(
            played_by(self.own, with_settings(self.own.edition, settings.items()))
        )
        followed = with_settings(self.edition_of(self.spec), settings.items())
        self.our_table.change_both(
            lambda both: both.having(with_settings(both.of(self.spec), settings.items()))
        )
        self.own = own
        if self.editions.given or any(carried_by(self.browser.address)):
            self._play_by(followed)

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
                        self._show_an_example,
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
        table = self.our_table.edition_of(self.spec)
        ours = getattr(table.rulings, reading.switch.field) == reading.value
        choose = partial(self.choose, {reading.switch.name: reading.value})
        label = "✓ Our table's ruling" if ours else "Rule this way at Our table"
        return ui.toggle(label, choose, on=ours, key=f"rule:{side}")

    def _draw_outcome(self, side: int, ui: Controls) -> h.Node:
        timeline, found = self._timelines[side], self.found
        in_force.set(InForce((found.a, found.b)[side].scenario.edition if found else self.rules))
        return found and outcome((found.a, found.b)[side], timeline, differ=found.differ)

    def _draw_old_rulings(self, ui: Controls) -> h.Node:
        """Those that this page kept for itself, before there was Our table."""
        text = self.store.get(old_rulings.storage_key(self.spec), "")
        kept = old_rulings.choices_in(text, self.spec) or {}
        table = self.our_table.edition_of(self.spec)
        return (
            with_settings(table, kept.items()) != table
            and h.p[
                f"You chose {counted(len(kept), 'ruling')} here before. ",
                ui.button(
                    "Add to Our table", partial(self.choose, kept), "old-rulings:add", "small"
                ),
            ]
        )

    def _draw_errata(self, ui: Controls) -> h.Node:
        ours = [erratum for erratum in errata(self.rules) if erratum.changed]
        house_rules, house_form = self.draw_house_rules(ui)
        return h.div(".hc-card")[
            h.h2(".hc-question")["Your errata sheet"],
            h.ul(".hc-clauses")[[h.li[h.strong[e.switch.question], " ", e.answer] for e in ours]]
            if ours
            else h.p["So far you read every rule the usual way."],
            house_rules,
            self._draw_old_rulings(ui),
            h.div(".hc-row")[
                ui.button(
                    "Download the sheet",
                    lambda: self.browser.download(
                        "errata.md", errata_sheet(self.rules), "text/markdown"
                    ),
                    "Download the sheet",
                    style="small",
                )
            ],
            h.p(".hc-hint")[
                "What you choose here changes ",
                page_link(OUR_TABLE_PAGE, "Our table"),
                ", and so every page in this browser.",
            ],
            house_form,
        ]


def outcome(side: Side, timeline: Timeline[G], *, differ: bool) -> h.Node:
    halted = differ and timeline.cursor == len(timeline)
    events = events_since(state_of(timeline.game), None)
    when = f"Move {timeline.cursor} of {len(timeline)}" if timeline.cursor else "At the start"
    return h.div(".hc-card")[
        h.h3(".hc-label")[when, ": the first difference" if halted else ": alike"],
        h.ol(".hc-story")[lines(events, fresh=halted)],
        halted and h.ul(".hc-clauses.hc-hint")[[h.li[line] for line in side.only_here]],
        h.div(".hc-row")[
            builder_link(replace(side.scenario, moves=timeline.moves), "Play on in the builder")
        ],
    ]

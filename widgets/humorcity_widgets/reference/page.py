"""The rule reference: find a rule, read it, and watch its example on a live board."""

import asyncio
from dataclasses import replace
from functools import partial

import htpy as h

from humorcity.core.errors import suggest
from humorcity.core.prompts import Move
from humorcity.core.timeline import Timeline
from humorcity.scenario import Scenario
from humorcity.site.addresses import lasting
from humorcity.teaching.examples import example, with_reading
from humorcity.teaching.rulebook import Rule, SwitchValue, rulebook
from humorcity.teaching.search import search
from humorcity_widgets.browser import query
from humorcity_widgets.city.table import Desk
from humorcity_widgets.links import builder_link
from humorcity_widgets.page import Page
from humorcity_widgets.panel import Controls
from humorcity_widgets.reference import parts

SECONDS_A_MOVE = 0.9


class TryIt(Desk):
    """A rule's example, under either reading of each of its switches."""

    def show(self, rule: Rule, reading: tuple[str, SwitchValue] | None = None) -> None:
        self.rule, self.reading = rule, reading
        shown = example(rule.id, reading[0] if reading else None)
        self.caption = shown.caption
        self.scenario: Scenario = with_reading(shown, *reading) if reading else shown.scenario
        self._rewind()

    def _rewind(self) -> None:
        self.timeline = Timeline(self.scenario.opening())

    def watch(self) -> None:
        self._rewind()
        if not self.spawn(self._play_slowly(self.timeline)):
            self.play(*self.scenario.moves)

    async def _play_slowly(self, timeline: object) -> None:
        for number, move in enumerate(self.scenario.moves):
            await asyncio.sleep(SECONDS_A_MOVE if number else 0.2)
            if self.timeline is not timeline or self.timeline.cursor != number:
                return  # the visitor has taken over
            self.act(partial(self.play, move))

    def _read_as(self, switch: str, value: SwitchValue) -> None:
        self.show(self.rule, (switch, value))
        self.watch()

    def _moves(self) -> tuple[Move, ...]:
        return self.timeline.moves or self.scenario.moves

    def draw_side(self, ui: Controls) -> h.Node:
        switch, value = self.reading or (None, None)
        as_played = replace(self.scenario, moves=self._moves(), expect={})
        readings = [
            parts.readings(
                ui,
                rulebook().switches[name],
                value if name == switch else None,
                partial(self._read_as, name),
            )
            for name in self.rule.switches
        ]
        return [
            h.div(".hc-card.hc-prompt")[
                h.p[h.strong["Try it. "], self.caption],
                h.div(".hc-row")[
                    ui.button("▶ Watch it", self.watch, "watch", "primary"),
                    builder_link(as_played, "Open in the builder", "hc-button"),
                ],
                readings,
            ],
            self.timeline.cursor > 0 and self.draw_story(),
            h.div(".hc-card")[self.draw_prompt(ui), self.draw_history(ui)],
        ]


class Reference(Page):
    """Opens at `rule`, or at the one in the page's address (`?rule=pullover.shift`)."""

    def __init__(self, rule: str | None = None) -> None:
        super().__init__()
        self.rule: Rule | None = None
        self.query = ""
        self.try_it: TryIt | None = None
        self._top = self.panel(self._draw_top, "hc-stack")
        self._index = self.panel(lambda ui: parts.index(ui, rulebook(), self.rule, self.turn_to))
        self.lay_out(self._top, self._index)
        self.act(partial(self._open_at, rule or query().get("rule")))

    def _open_at(self, wanted: str | None) -> None:
        rules = rulebook().rules
        if wanted and wanted in rules:
            self._show(wanted)
        elif wanted:
            self.query, hint = wanted, suggest(wanted, rules)
            self.notice = f"There is no rule “{wanted[:80]}”. {hint if hint.endswith('?') else ''}"

    def _show(self, rule_id: str) -> None:
        self.rule = rulebook().rules[rule_id]
        self.try_it = self.try_it or TryIt()
        self.try_it.act(partial(self.try_it.show, self.rule))
        self.lay_out(self._top, self.try_it, self._index)

    def turn_to(self, rule_id: str) -> None:
        self.query = ""
        self._show(rule_id)
        self.browser.set_address(f"?rule={rule_id}")
        self.browser.reveal(".hc-article")

    def _ask(self, text: str) -> None:
        self.query = text

    def _copy_link(self, rule: Rule) -> None:
        self.browser.copy(lasting(self.browser.address, f"rules.ipynb?rule={rule.id}"))
        self.notice = "The link to this rule is copied."

    def _draw_top(self, ui: Controls) -> h.Node:
        found = search(self.query, 4) if self.query.strip() else []
        rule = self.rule
        return [
            parts.search_box(ui, self.query, found, self._ask, self.turn_to),
            parts.article(ui, rulebook(), rule, self.turn_to, partial(self._copy_link, rule))
            if rule
            else None,
        ]

"""Try it, for any game: a rule's example on a live board, under each reading of its switches."""

import asyncio
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Any

import htpy as h

from humorcity.core.timeline import Timeline
from humorcity.games import AnyScenario
from humorcity.teaching.examples import Examples
from humorcity.teaching.rulebook import Rule, SwitchValue, rulebook
from humorcity_widgets.desk import BaseDesk, G, S
from humorcity_widgets.links import builder_link
from humorcity_widgets.panel import Controls
from humorcity_widgets.reference import parts

SECONDS_A_MOVE = 0.9


class TryItDesk(BaseDesk[G, S]):
    """Mixed with a game's desk."""

    examples: Examples[Any]

    def show(self, rule: Rule, reading: tuple[str, SwitchValue] | None = None) -> None:
        self.rule, self.reading = rule, reading
        shown = self.examples.example(rule.id, reading[0] if reading else None)
        self.caption = shown.caption
        self.scenario: AnyScenario = (
            self.examples.with_reading(shown, *reading) if reading else shown.scenario
        )
        self._rewind()

    def _rewind(self) -> None:
        """The example's moves wait as if undone, so Redo steps through them."""
        opening: Any = self.scenario.opening()
        self.timeline = Timeline(opening, self.scenario.moves)
        self.timeline.seek(0)

    def watch(self) -> None:
        self._rewind()
        if not self.spawn(self._play_slowly(self.timeline)):
            self.seek(len(self.timeline))

    async def _play_slowly(self, timeline: object) -> None:
        for number, (here, there) in enumerate(pairwise(self.stops())):
            await asyncio.sleep(SECONDS_A_MOVE if number else 0.2)
            if self.timeline is not timeline or self.timeline.cursor != here:
                return  # the visitor has taken over
            self.act(partial(self.seek, there))

    def _read_as(self, switch: str, value: SwitchValue) -> None:
        self.show(self.rule, (switch, value))
        self.watch()

    def draw_side(self, ui: Controls) -> h.Node:
        switch, value = self.reading or (None, None)
        begun = self.timeline.cursor > self.stops()[0]
        moves = self.timeline.moves if begun else self.scenario.moves
        as_played = replace(self.scenario, moves=moves, expect={})
        readings = [
            parts.readings(
                ui,
                rulebook(self.examples.game).switches[name],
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
            begun and self.draw_story(),
            h.div(".hc-card")[self.draw_prompt(ui), self.draw_history(ui)],
        ]

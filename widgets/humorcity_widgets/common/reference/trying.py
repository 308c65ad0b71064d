"""Try it, for any game: a rule's example on a live board, under each reading of its switches."""

import asyncio
from dataclasses import replace
from functools import partial
from typing import Any

import htpy as h

from humorcity.games.session import Session, timeline_of
from humorcity.teaching.examples import examples_of
from humorcity.teaching.rulebook import Rule, SwitchValue, rulebook
from humorcity_widgets.common.reference import parts
from humorcity_widgets.common.table.board import board_layout
from humorcity_widgets.common.table.live_board import LiveBoard
from humorcity_widgets.common.table.view import GameView
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.links import builder_link
from humorcity_widgets.ui.page import Page

SECONDS_A_MOVE = 0.9


class TryIt:
    def __init__(self, page: Page, view: GameView[Any], rule: Rule) -> None:
        self._page, self._examples = page, examples_of(view.spec)
        self._choose(rule, None)
        self.session: Session[Any] = Session(timeline_of(self.scenario), unasked=view.unasked)
        self.session.reset()
        self.board = LiveBoard(page, view, self.session)

    def show(self, rule: Rule, reading: tuple[str, SwitchValue] | None = None) -> None:
        """The example's moves wait as if undone, so Redo steps through them."""
        self._choose(rule, reading)
        self.session.open(timeline_of(self.scenario))
        self.session.reset()

    def watch(self, reading: tuple[str, SwitchValue] | None) -> None:
        self.show(self.rule, reading)
        if not self._page.spawn(self._play_slowly(self.session.revision)):
            self.session.seek(len(self.session.timeline))

    def draw(self, ui: Controls) -> h.Node:
        board = self.board
        return board_layout(
            ui, board.draw_board(ui), side=self._draw_side, below=board.draw_players
        )

    def _choose(self, rule: Rule, reading: tuple[str, SwitchValue] | None) -> None:
        shown = self._examples.example(rule.id, reading[0] if reading else None)
        self.rule, self.reading, self.caption = rule, reading, shown.caption
        self.scenario = self._examples.with_reading(shown, *reading) if reading else shown.scenario

    async def _play_slowly(self, revision: int) -> None:
        await asyncio.sleep(0.2)
        while self.session.revision == revision and self.session.can_redo:  # or a visitor took over
            self._page.update(self.session.redo)
            revision = self.session.revision
            await asyncio.sleep(SECONDS_A_MOVE)

    def _read_as(self, switch: str, value: SwitchValue) -> None:
        self.watch((switch, value))

    def _draw_side(self, ui: Controls) -> h.Node:
        switch, value = self.reading or (None, None)
        begun = self.session.can_undo
        moves = self.session.timeline.moves if begun else self.scenario.moves
        as_played = replace(self.scenario, moves=moves, expect={})
        readings = [
            parts.readings(
                ui,
                rulebook(self._examples.game).switches[name],
                value if name == switch else None,
                partial(self._read_as, name),
            )
            for name in self.rule.switches
        ]
        return [
            h.div(".hc-card.hc-prompt")[
                h.p[h.strong["Try it. "], self.caption],
                h.div(".hc-row")[
                    ui.button("▶ Watch it", partial(self.watch, self.reading), "watch", "primary"),
                    builder_link(as_played, "Open in the builder", "hc-button"),
                ],
                readings,
            ],
            begun and self.board.draw_story(),
            h.div(".hc-card")[self.board.draw_prompt(ui)],
        ]

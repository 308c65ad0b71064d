"""A session to play on: its board, the buttons that answer its prompt, and undo."""

import asyncio
from collections.abc import Callable

import htpy as h

from humorcity.games.session import Session
from humorcity.games.spec import G
from humorcity_widgets.common.table.board import Board, answering
from humorcity_widgets.common.table.view import GameView
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.page import Page
from humorcity_widgets.ui.stage import Scene

SECONDS_A_MOVE = 0.9


def play_slowly(page: Page, session: Session[G]) -> None:
    """Redo the moves that are left, one at a time, unless a visitor takes over."""

    async def play(revision: int) -> None:
        await asyncio.sleep(0.2)
        while session.revision == revision and session.can_redo:
            page.update(session.redo)
            revision = session.revision
            await asyncio.sleep(SECONDS_A_MOVE)

    if not page.spawn(play(session.revision)):
        session.seek(len(session.timeline))


def undo_and_redo(ui: Controls, session: Session[G]) -> h.Node:
    return [
        ui.stepper("Undo", session.undo, "Undo", disabled=not session.can_undo),
        ui.stepper("Redo", session.redo, "Redo", disabled=not session.can_redo),
    ]


class LiveBoard(Board[G]):
    def __init__(
        self,
        page: Page,
        view: GameView[G],
        session: Session[G],
        *,
        scene: Callable[[], Scene] | None = None,
    ) -> None:
        super().__init__(page, view, self.play_at, scene=scene)
        self.session = session

    def draw_board(self, ui: Controls) -> h.Node:
        return self.draw_session(ui, self.session)

    def draw_prompt(self, ui: Controls) -> h.Node:
        asked, play = answering(ui, self.session)
        return [
            self.view.prompt(asked, self.session.game, play, self.session.rng),
            draw_history(ui, self.session),
        ]

    def draw_side(self, ui: Controls) -> h.Node:
        return [h.div(".hc-card.hc-prompt")[self.draw_prompt(ui)], self.draw_story()]

    def draw_players(self, ui: Controls) -> h.Node:
        return self.view.players(self.session.state)


def draw_history(ui: Controls, session: Session[G]) -> h.Node:
    reset = ui.button("Reset", session.reset, "Reset", "small", disabled=not session.can_undo)
    return h.div(".hc-row.hc-history")[undo_and_redo(ui, session), reset]

"""A session to play on: its board, the buttons that answer its prompt, and undo."""

from collections.abc import Callable
from functools import partial

import htpy as h

from humorcity.drawing.shapes import Point
from humorcity.games.session import Session
from humorcity.games.spec import G
from humorcity_widgets.common.table.board import Board
from humorcity_widgets.common.table.view import GameView, Play
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.page import Page
from humorcity_widgets.ui.stage import Scene


def answering(ui: Controls, session: Session[G]) -> tuple[Controls, Play]:
    """Controls for the prompt as it now stands, and what they call with a move."""
    return ui.asking(session.revision), partial(session.submit, session.revision)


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
        super().__init__(page, view, self._click, scene=scene)
        self.session = session

    def draw_board(self, ui: Controls) -> h.Node:
        return self.draw(ui.asking(self.session.revision), self.session.timeline)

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

    def _click(self, point: Point) -> None:
        self.session.submit(self.session.revision, *self.view.moves_to(self.session.game, point))


def draw_history(ui: Controls, session: Session[G]) -> h.Node:
    reset = ui.button("Reset", session.reset, "Reset", "small", disabled=not session.can_undo)
    return h.div(".hc-row.hc-history")[undo_and_redo(ui, session), reset]

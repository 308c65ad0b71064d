"""A game on a stage, and the layout that pages put round it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic

import htpy as h

from humorcity.core.events import Event
from humorcity.core.prompts import Move
from humorcity.core.timeline import Timeline
from humorcity.drawing.shapes import Point, Shape
from humorcity.games.base import events_since, state_of
from humorcity.games.session import Session
from humorcity.games.spec import G
from humorcity_widgets.common.table.story import in_brief, story
from humorcity_widgets.common.table.view import GameView, Submit
from humorcity_widgets.ui.controls import Controls, Draw
from humorcity_widgets.ui.page import Page
from humorcity_widgets.ui.stage import Frames, Scene, Stage

MOST_MOVES_ANIMATED = 16  # fewer than bots play in a burst


def answering(ui: Controls, session: Session[G]) -> tuple[Controls, Submit]:
    """Controls for the prompt that is being drawn, and a function that answers only that prompt."""
    return ui.asking(session.revision), partial(session.submit, session.revision)


def board_layout(
    ui: Controls,
    board: h.Node,
    *,
    side: Draw,
    above: Draw | None = None,
    below: Draw | None = None,
    style: str = "",
) -> h.Node:
    """The board with named slots round it. On a phone they follow one another."""
    return h.div(class_=f"hc-desk {style}".strip())[
        above and ui.panel("above", above, "hc-above"),
        board,
        ui.panel("side", side, "hc-side"),
        below and ui.panel("below", below, "hc-below"),
    ]


class Board(Generic[G]):
    """It follows a timeline, and the pieces drive there if that has moved on a little."""

    game: G  # as last drawn

    def __init__(
        self,
        page: Page,
        view: GameView[G],
        clicked: Callable[[Point], object],
        *,
        scene: Callable[[], Scene] | None = None,
        dragged: Callable[[Point, Point], object] | None = None,
        name: str = "board",
    ) -> None:
        self.view, self._scene = view, scene or self.scene
        self.news: list[Event] = []  # what led to the game on show
        self.before: Any = None  # the state that it moved on from, if it did
        self.stage = Stage(page, clicked, lambda at: view.describe(self.game, at), dragged, name)
        self.stage.next_cell = view.next_cell
        view.redraw_marks = lambda: self.stage.show(self._scene())
        self._shown: G | None = None
        self._submit: Submit | None = None

    def scene(self, marks: Sequence[Shape] | None = None) -> Scene:
        """With the view's own marks, unless others are given."""
        marks = self.view.marks(self.game) if marks is None else marks
        return self.view.scene(self.game, self.news, marks)

    def start_from(self, game: G) -> None:
        """The pieces will move from here, wherever they are now."""
        self._shown = game

    def draw(self, ui: Controls, timeline: Timeline[G]) -> h.Node:
        shown, self.game, self._submit = self._shown, timeline.game, None
        frames: Frames | None = None
        if self.game is not shown:
            moved_on = shown is not None and timeline.came_from(shown, within=MOST_MOVES_ANIMATED)
            self.before = state_of(shown) if shown is not None and moved_on else None
            self._shown, now = self.game, state_of(self.game)
            self.news = events_since(now, self.before)
            frames = self.view.frames(self.before, now, self.news) if self.before else ()
        return self.stage.draw(ui, self._scene(), frames)

    def draw_session(self, ui: Controls, session: Session[G]) -> h.Node:
        """As `draw`, for a board that can be played on."""
        asked, submit = answering(ui, session)
        drawn = self.draw(asked, session.timeline)
        self._submit = submit
        return drawn

    def submit(self, *moves: Move) -> None:
        """Answer the prompt that was last drawn. Nothing happens if the game has moved on."""
        if self._submit:
            self._submit(*moves)

    def play_at(self, point: Point) -> None:
        self.submit(*self.view.moves_to(self.game, point))

    def draw_spoken(self) -> h.Node:
        """The news and the question, for a screen reader to announce."""
        news = [event.text for event in self.view.seen(self.news)]
        asked = self.view.spec.prompt_in_words(state_of(self.game))
        return h.p(".hc-unseen", role="status")[" ".join([*news, asked])]

    def draw_subtitles(self, *, begun: bool) -> h.Node:
        """For a small screen, where the story is out of sight while the moves are watched."""
        news = [event.text for event in self.news if begun]
        asked = self.view.spec.prompt_in_words(state_of(self.game))
        return h.div(".hc-subtitles")[in_brief(news or [asked])]

    def draw_story(self, *, spoken: bool = True, earlier: str | None = None) -> h.Node:
        log = self.view.seen_log(state_of(self.game))
        return [spoken and self.draw_spoken(), story(log, earlier)]

"""The table: a board, the prompt and its buttons, and the story. Most pages are built on it."""

import random
from collections.abc import Sequence
from functools import partial

import htpy as h

from humorcity.analysis.reach import reach
from humorcity.city.art import layout, marks
from humorcity.city.art.vehicles import SEAT_COLOURS
from humorcity.city.compass import HEADINGS, beside
from humorcity.city.narration import prompt_in_words
from humorcity.city.state import State
from humorcity.core.errors import Cell
from humorcity.core.events import Event
from humorcity.core.prompts import Move
from humorcity.core.shapes import Point, Shape
from humorcity.core.timeline import Timeline
from humorcity.game import Game, state_of
from humorcity.scenario import Scenario
from humorcity_widgets.city import answers, scene
from humorcity_widgets.city.players import players, position_as_text
from humorcity_widgets.page import Page, group
from humorcity_widgets.panel import Controls
from humorcity_widgets.stage import Scene, Stage
from humorcity_widgets.story import story


class Desk(Page):
    """A table that has yet to be given a game. Pages override the `draw_` methods."""

    timeline: Timeline[Game]

    def __init__(self) -> None:
        super().__init__()
        self.rng = random.Random()
        self.colours: Sequence[str] = SEAT_COLOURS
        self.stage = Stage(self, self.click, self._describe, self.drag)
        self._shown: State | None = None
        self._fresh: list[Event] = []
        self._moved_on = False
        self._reach: tuple[Game, dict[Cell, tuple[Move, ...]]] | None = None
        self.desk = group(
            self.panel(self.draw_above, "hc-above"),
            self.stage.widget,
            self.panel(self.draw_side, "hc-side"),
            self.panel(self.draw_below, "hc-below"),
            style="hc-desk",
        )
        self.lay_out(self.desk)

    @property
    def state(self) -> State:
        return state_of(self.timeline.game)

    def play(self, *moves: Move) -> None:
        self.timeline.play(*moves)
        self._moved_on = True

    def seek(self, cursor: int) -> None:
        self._moved_on = cursor > self.timeline.cursor
        self.timeline.seek(cursor)

    def click(self, point: Point) -> None:
        self.play(*self.moves_to(point))

    def moves_to(self, point: Point) -> tuple[Move, ...]:
        """A click on a square that a roll can reach drives there; one on an arrow follows it."""
        prompt, cell = self.timeline.game.prompt, layout.cell_at(point)
        ways = [way for way in HEADINGS if beside(self.state.car.at.cell, way) == cell]
        if prompt and prompt.asks == "direction" and ways:
            return (ways[0],)
        return self.reach().get(cell, ())

    def drag(self, start: Point, end: Point) -> None:
        """Only a scene with handles is told of drags."""

    def reach(self) -> dict[Cell, tuple[Move, ...]]:
        game = self.timeline.game
        if self._reach is None or self._reach[0] is not game:
            self._reach = game, reach(game)
        return self._reach[1]

    def refresh(self) -> None:
        before, now = self._shown if self._moved_on else None, self.state
        if now is not self._shown:
            self._fresh = scene.events_since(now, before)
        self._shown, self._moved_on = now, False
        frames = scene.frames(before, now, self._fresh, self.colours) if before else ()
        self.stage.show(self.draw_scene(), frames)
        super().refresh()

    def draw_scene(self) -> Scene:
        ahead = [layout.centre(cell) for cell in self.reach()]
        return scene.scene_of(self.state, self._fresh, self.draw_marks(), ahead, self.colours)

    def draw_marks(self) -> list[Shape]:
        squares = self.state.board.squares
        rolls = {
            cell: moves[0] for cell, moves in self.reach().items() if isinstance(moves[0], int)
        }
        return [shape for cell in rolls for shape in marks.flag(squares[cell], str(rolls[cell]))]

    def draw_above(self, ui: Controls) -> h.Node:
        return None

    def draw_side(self, ui: Controls) -> h.Node:
        return [
            h.div(".hc-card.hc-prompt")[self.draw_prompt(ui), self.draw_history(ui)],
            self.draw_story(),
        ]

    def draw_prompt(self, ui: Controls) -> h.Node:
        return [
            h.h2(".hc-question")[answers.asked(self.state, self.colours)],
            answers.answers(ui, self.state, self.play, self.rng),
        ]

    def draw_history(self, ui: Controls) -> h.Node:
        cursor, last = self.timeline.cursor, len(self.timeline)
        steps = (("Undo", cursor - 1), ("Redo", cursor + 1), ("Reset", 0))
        return h.div(".hc-row.hc-history")[
            [
                ui.button(
                    label,
                    partial(self.seek, to),
                    style="small",
                    disabled=to == cursor or not 0 <= to <= last,
                )
                for label, to in steps
            ]
        ]

    def draw_story(self) -> h.Node:
        news = [*(event.text for event in self._fresh), prompt_in_words(self.state)]
        return [h.p(".hc-unseen", role="status")[" ".join(news)], story(self.state.newest_first())]

    def draw_below(self, ui: Controls) -> h.Node:
        note = self.state.board.plan.note
        return [
            players(self.state, self.colours),
            position_as_text(self.state),
            note and h.p(".hc-hint")[f"About this board: {note}"],
        ]

    def _describe(self, point: Point) -> str:
        return scene.describe(self.state, point)


class Table(Desk):
    """A live board for a scenario or a game. Roll or set the dice, undo, redo and reset.

    >>> Table(Game.new(["Ann", "Bo"]))
    Table()
    """

    def __init__(self, start: Scenario | Game) -> None:
        super().__init__()
        if isinstance(start, Game):
            self.timeline = Timeline(start)
        else:
            start.game()  # so that a wrong move is refused with its place in the file
            self.timeline = Timeline(start.opening(), start.moves)
        self.refresh()

    @property
    def game(self) -> Game:
        """A copy of the game as it now stands."""
        return self.timeline.game.copy()

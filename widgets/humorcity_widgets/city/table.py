"""The table: a board, the prompt and its buttons, and the story. Most pages are built on it."""

from collections.abc import Iterable, Sequence

import htpy as h

from humorcity.analysis.reach import reach
from humorcity.city.art import layout, marks
from humorcity.city.art.vehicles import SEAT_COLOURS
from humorcity.city.compass import HEADINGS, beside
from humorcity.city.narration import prompt_in_words
from humorcity.city.state import State
from humorcity.core.errors import Cell
from humorcity.core.prompts import Move
from humorcity.drawing.shapes import Point, Shape
from humorcity.files.bundled import DATA
from humorcity.games.city import Game
from humorcity_widgets.city import answers, scene
from humorcity_widgets.city.players import players, position_as_text
from humorcity_widgets.desk import BaseDesk, LiveTable
from humorcity_widgets.panel import Controls
from humorcity_widgets.stage import Scene


class Desk(BaseDesk[Game, State]):
    """A table that has yet to be given a game. Pages override the `draw_` methods."""

    def __init__(self) -> None:
        super().__init__()
        self.colours: Sequence[str] = SEAT_COLOURS
        self._reach: tuple[Game, dict[Cell, tuple[Move, ...]]] | None = None

    def moves_to(self, point: Point) -> tuple[Move, ...]:
        """A click on a square that a roll can reach drives there; one on an arrow follows it."""
        prompt, cell = self.timeline.game.prompt, layout.cell_at(point)
        ways = [way for way in HEADINGS if beside(self.state.car.at.cell, way) == cell]
        if prompt and prompt.asks == "direction" and ways:
            return (ways[0],)
        return self.reach().get(cell, ())

    def reach(self) -> dict[Cell, tuple[Move, ...]]:
        game = self.timeline.game
        if self._reach is None or self._reach[0] is not game:
            self._reach = game, reach(game)
        return self._reach[1]

    def draw_frames(self, before: State) -> Iterable[Sequence[Shape]]:
        return scene.frames(before, self.state, self._fresh, self.colours)

    def draw_scene(self) -> Scene:
        ahead = [layout.centre(cell) for cell in self.reach()]
        return scene.scene_of(self.state, self._fresh, self.draw_marks(), ahead, self.colours)

    def draw_marks(self) -> list[Shape]:
        squares = self.state.board.squares
        rolls = {
            cell: moves[0] for cell, moves in self.reach().items() if isinstance(moves[0], int)
        }
        return [shape for cell in rolls for shape in marks.flag(squares[cell], str(rolls[cell]))]

    def draw_prompt(self, ui: Controls) -> h.Node:
        return [
            h.h2(".hc-question")[answers.asked(self.state, self.colours)],
            answers.answers(ui, self.state, self.play, self.rng),
        ]

    def prompt_in_words(self) -> str:
        return prompt_in_words(self.state)

    def draw_below(self, ui: Controls) -> h.Node:
        note = self.state.board.plan.note
        return [
            players(self.state, self.colours),
            position_as_text(self.state),
            note and h.p(".hc-hint")[f"About this board: {note}"],
        ]

    def _describe(self, point: Point) -> str:
        return scene.describe(self.state, point)


class Table(LiveTable[Game, State], Desk):
    """A live board for a scenario or a game. Roll or set the dice, undo, redo and reset.

    >>> Table(Game.new(["Ann", "Bo"]))
    Table()
    """

    welcome = DATA / "welcome.yaml"

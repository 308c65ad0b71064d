"""A step on Joyride's table: its hexes to pick, and the dashboard that it is about."""

from collections.abc import Iterator

import htpy as h

from humorcity.core.prompts import Move
from humorcity.drawing.shapes import Point, Shape
from humorcity.games.base import state_of
from humorcity.games.joyride import Race
from humorcity.games.luck import new_random
from humorcity.joyride.art import layout, marks
from humorcity.joyride.hexes import Hex
from humorcity.joyride.narration import answer_in_words, spot_in_words
from humorcity.joyride.state import State
from humorcity.teaching.tasks import Guess, Prediction
from humorcity_widgets.common.course.step import StepBoard
from humorcity_widgets.common.table.dice import throw
from humorcity_widgets.joyride.table.dashboard import at_a_glance
from humorcity_widgets.ui.stage import Scene


class RaceStepBoard(StepBoard[Race]):
    @property
    def state(self) -> State:
        return state_of(self.attempt.timeline.game)

    def make(self, *moves: Move) -> None:
        super().make(*moves)
        prompt = self.attempt.timeline.game.prompt
        if (
            self.attempt.open
            and not self.attempt.beat
            and prompt
            and prompt.asks in self.view.dealt_prompts
        ):
            self.make(throw(prompt, new_random()))

    def _hexes_offered(self) -> dict[Hex, str]:
        task = self.attempt.step.task
        options = task.options(self.attempt.start) if isinstance(task, Prediction) else {}
        return {at: letter for at, letter in options.items() if isinstance(at, tuple)}

    def click(self, point: Point) -> None:
        if (at := layout.hex_at(point)) in self._hexes_offered():
            self.predict(at)
        else:
            self.make_by_click(point)

    def scene(self) -> Scene:
        """All that the step is about stays in view on a phone."""
        scene = self.board.scene(self._marks())
        hexes = (*self._hexes_offered(), *self.state.tokens)
        return scene._replace(
            focus=[*scene.focus, *map(layout.centre, hexes)], shows_all_focus=True
        )

    def _marks(self) -> list[Shape]:
        if isinstance(self.attempt.step.task, Prediction):
            return list(self._draw_guesses())
        return self.view.marks(self.board.game) if self.attempt.open else []

    def _draw_guesses(self) -> Iterator[Shape]:
        attempt, task = self.attempt, self.attempt.step.task
        assert isinstance(task, Prediction)
        answer = task.answer(attempt.start)
        for at, letter in self._hexes_offered().items():
            if attempt.open:
                yield from marks.flag(at, letter)
            elif at in (answer, attempt.guess):
                yield from marks.verdict(at, right=at == answer)

    def draw_figure(self) -> h.Node:
        """The dashboards may be out of sight."""
        return at_a_glance(self.state, state_of(self.attempt.start).turn)

    def move_in_words(self, move: Move) -> str:
        words = answer_in_words(self.state, move)
        throwing = self.state.prompt and self.state.prompt.asks == "throw"
        return f"Throw {words}." if throwing else f"Choose “{words}”."

    def guess_in_words(self, guess: Guess, label: str) -> str:
        return f"{label}, {spot_in_words(self.state, guess)}" if isinstance(guess, tuple) else label

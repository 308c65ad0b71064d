"""A step on Humor City's table: its squares to pick, and who sits where."""

from collections.abc import Iterable, Iterator, Sequence
from math import cos, sin, tau

import htpy as h

from humorcity.city.art import marks
from humorcity.city.art.layout import LANE, centre, frame_of
from humorcity.city.art.palette import INK, PAPER
from humorcity.city.narration import answer_in_words, pins_of, square_in_words, troubles_of
from humorcity.city.square import Square
from humorcity.city.state import State
from humorcity.core.prompts import Move
from humorcity.drawing.shapes import Point, Shape, pill, placed
from humorcity.games.base import state_of
from humorcity.games.city import Game
from humorcity.teaching.city.predictions import CityPrediction
from humorcity.teaching.tasks import Guess
from humorcity_widgets.city.table import scene
from humorcity_widgets.city.table.players import at_a_glance
from humorcity_widgets.city.table.view import CityView
from humorcity_widgets.common.course.step import StepBoard
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.figures import token
from humorcity_widgets.ui.stage import Scene

_SIGNPOSTS = {"start": "Start", "finish": "Cottages"}


class CityStepBoard(StepBoard[Game]):
    view: CityView

    @property
    def state(self) -> State:
        return state_of(self.attempt.timeline.game)

    def scene(self) -> Scene:
        """The camera keeps the step's driver in view, and each square that is on offer."""
        driver = self.view.car_at(self.state, state_of(self.attempt.start).turn)
        task = self._predicting("square")
        offered = [centre(at) for at in task.among if isinstance(at, tuple)] if task else []
        scene = self.board.scene(self._marks())
        return scene._replace(focus=[driver, *offered], shows_all_focus=True)

    def _predicting(self, *kinds: str) -> CityPrediction | None:
        task = self.attempt.step.task
        return task if isinstance(task, CityPrediction) and task.kind in kinds else None

    def click(self, point: Point) -> None:
        if not self.attempt.open:
            return
        task, square = self._predicting("square"), scene.square_at(self.state, point)
        if task is None:
            self.make_by_click(point)
        elif square and square.cell in task.among:
            self.predict(square.cell)

    def _marks(self) -> list[Shape]:
        """No numbers on the squares that a roll can reach: they would give the answer away."""
        attempt, task, squares = self.attempt, self._predicting("square"), self.state.board.squares
        if task is None:
            return list(self._signposts()) if self.shows_whole_board else []
        answer = None if attempt.open else task.answer(attempt.start)
        shapes: list[Shape] = []
        for cell, letter in task.options(attempt.start).items():
            assert isinstance(cell, tuple)
            if attempt.open:
                shapes += self._flag(squares[cell], letter)
            elif cell in (answer, attempt.guess):
                shapes += marks.verdict(squares[cell], right=cell == answer)
        return shapes

    def _signposts(self) -> Iterator[Shape]:
        """Large enough to read when the whole town is in view on a phone, and off the roads."""
        board = self.state.board
        bounds = frame_of(board)
        size = bounds.width / 30
        for feature in board.plan.features:
            if words := _SIGNPOSTS.get(feature.kind):
                x, _ = centre(feature.at)
                inward, words = (1, f"← {words}") if x < bounds.centre[0] else (-1, f"{words} →")
                x += inward * size * (2 + 0.3 * len(words))
                yield from pill(x, bounds.top + bounds.height - size, words, size, INK, PAPER)

    def _flag(self, square: Square, letter: str) -> Iterable[Shape]:
        """A flag stands in the westbound lane, so it moves over for a car that is there."""
        headings = {c.heading for c in self.state.cars if c.at is square and c.place == "road"}
        lower = 0 if "west" not in headings else LANE if "east" in headings else 2 * LANE + 8
        return placed(marks.flag(square, letter), 8 if lower else 0, lower)

    def move_in_words(self, move: Move) -> str:
        if isinstance(move, int):
            return f"Roll {move}."
        return f"Choose “{answer_in_words(self.state, move)}”."

    def guess_in_words(self, guess: Guess, label: str) -> str:
        if not isinstance(guess, tuple):
            return label
        return f"{label}, {square_in_words(self.state, self.state.board.squares[guess])}"

    def draw_figure(self) -> h.Node:
        """Who sits where, or else what the driver has, and anybody else who is asked about."""
        s, colours = self.state, self.view.colours
        if self._predicting("who", "shotgun"):
            return _seating(s.names, colours)
        start, step = state_of(self.attempt.start), self.attempt.step
        others = [
            seat
            for seat, car in enumerate(start.cars)
            if seat != start.turn
            and s.names[seat] in step.ask
            and (pins_of(car) or car.cards or troubles_of(car) or car.cash != s.cars[seat].cash)
        ]
        return h.div(".hc-holdings")[[at_a_glance(s, n, colours[n]) for n in (start.turn, *others)]]

    def draw_below(self, ui: Controls) -> h.Node:
        """The players' cards name each Shotgun, which may be the very question."""
        secret = self.attempt.open and bool(self._predicting("who", "shotgun"))
        return h.div(class_={"hc-stack": True, "hc-no-shotguns": secret})[super().draw_below(ui)]


def _seating(names: Sequence[str], colours: Sequence[str]) -> h.Node:
    """The first player sits nearest to the reader, and the rest follow clockwise."""
    seats = []
    for seat, name in enumerate(names):
        angle = tau * seat / len(names)
        where = f"left:{50 - 36 * sin(angle):.0f}%;top:{50 + 39 * cos(angle):.0f}%"
        seats.append(h.span(".seat", style=where)[token(name, colours[seat]), name])
    label = f"Clockwise round the table: {', '.join(names)}."
    return h.div(".hc-seating", role="img", aria_label=label)[h.span(".top")["↻"], seats]

"""Joyride's lessons on the race table, and the list of them."""

from collections.abc import Iterator

import htpy as h

from humorcity.core.prompts import Move
from humorcity.drawing.shapes import Point, Shape
from humorcity.games.base import state_of
from humorcity.joyride.art import layout, marks
from humorcity.joyride.hexes import Hex
from humorcity.joyride.narration import answer_in_words, spot_in_words
from humorcity.teaching.joyride.lessons import JOYRIDE
from humorcity.teaching.tasks import Guess, Prediction
from humorcity_widgets.course.lesson_page import LessonPage
from humorcity_widgets.course.listing import ContentsPage, tile
from humorcity_widgets.dice import throw
from humorcity_widgets.joyride import answers
from humorcity_widgets.joyride.dashboard import at_a_glance
from humorcity_widgets.joyride.table import RaceDesk, is_secret
from humorcity_widgets.links import page_link
from humorcity_widgets.page import Page
from humorcity_widgets.panel import Controls
from humorcity_widgets.stage import Scene

RACE_PAGE = "joyride/race.ipynb"


class RaceLesson(LessonPage, RaceDesk):
    """One of Joyride's lessons, by name. Progress is kept in the learner's browser.

    >>> RaceLesson("taxi")
    RaceLesson()
    """

    foresee = False

    def __init__(self, name: str) -> None:
        self.data = JOYRIDE.lesson(name)
        super().__init__(self.data.listing.key, self.data.steps, self.data.experiment)

    def follow(self, *, moved: bool) -> None:
        self.timeline, self._moved_on = self.attempt.timeline, moved

    def make(self, *moves: Move) -> None:
        super().make(*moves)
        race = self.timeline.game
        if self.attempt.open and race.prompt and is_secret(race):
            self.make(throw(race.prompt, self.rng))

    def _hexes_offered(self) -> dict[Hex, str]:
        task = self.attempt.step.task
        options = task.options(self.attempt.start) if isinstance(task, Prediction) else {}
        return {at: letter for at, letter in options.items() if isinstance(at, tuple)}

    def click(self, point: Point) -> None:
        if (at := layout.hex_at(point)) in self._hexes_offered():
            self.predict(at)
        else:
            self.make(*self.moves_to(point))

    def draw_scene(self) -> Scene:
        """All that the step is about stays in view on a phone."""
        scene = super().draw_scene()
        hexes = (*self._hexes_offered(), *self.state.tokens)
        return scene._replace(focus=[*scene.focus, *map(layout.centre, hexes)])

    def draw_marks(self) -> list[Shape]:
        if isinstance(self.attempt.step.task, Prediction):
            return list(self._draw_guesses())
        return super().draw_marks() if self.attempt.open else []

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
        """The dashboards may be out of sight, below the board."""
        return at_a_glance(self.state, state_of(self.attempt.start).turn)

    def draw_controls(self, ui: Controls) -> h.Node:
        self.watch_for_peeks(ui)
        return [
            h.p(".hc-now")[answers.asked(self.state)],
            answers.answers(ui, self.outlook, self.make, None),
        ]

    def move_in_words(self, move: Move) -> str:
        words = answer_in_words(self.state, move)
        throwing = self.state.prompt and self.state.prompt.asks == "throw"
        return f"Throw {words}." if throwing else f"Choose “{words}”."

    def guess_in_words(self, guess: Guess, label: str) -> str:
        return f"{label}, {spot_in_words(self.state, guess)}" if isinstance(guess, tuple) else label

    def make_sandbox(self) -> Page:
        from humorcity_widgets.joyride.builder import RaceBuilder  # not needed until the end

        return RaceBuilder(self.data.last_played)

    def draw_onward_link(self) -> h.Node:
        later = list(JOYRIDE.listings.values())[self.data.listing.number :]
        page, label = (later[0].page, "Next lesson") if later else (RACE_PAGE, "Race the bots")
        return page_link(page, f"{label} →", "hc-button primary")


class RaceContents(ContentsPage):
    def __init__(self) -> None:
        super().__init__(JOYRIDE.listings.values())

    def draw_last_link(self) -> h.Node:
        return page_link(RACE_PAGE, "Race the bots →", "hc-button primary")

    def draw_last_tile(self) -> h.Node:
        summary = "Put it all together, against friends or bots."
        return tile("★", page_link(RACE_PAGE, "A whole race"), summary, "2 to 4 cars", done=False)

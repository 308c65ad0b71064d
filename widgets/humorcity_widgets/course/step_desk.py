"""One step on the table: the learner predicts or acts, and sees the engine play it out."""

from functools import partial

import htpy as h

from humorcity.city.art import marks
from humorcity.city.art.palette import YELLOW
from humorcity.city.narration import square_in_words
from humorcity.core.prompts import Move
from humorcity.core.shapes import Point, Shape
from humorcity.core.timeline import Timeline
from humorcity.game import Game
from humorcity.teaching.rulebook import rulebook
from humorcity.teaching.tasks import Goal, Guess, Prediction, Step, events_between
from humorcity_widgets import story
from humorcity_widgets.city import answers, scene
from humorcity_widgets.city.table import Desk
from humorcity_widgets.links import rule_link
from humorcity_widgets.panel import Controls
from humorcity_widgets.rule_cards import clause


def emphasised(text: str) -> list[h.Node]:
    """Lessons mark their key words with **two stars**."""
    return [h.strong[part] if n % 2 else part for n, part in enumerate(text.split("**"))]


class StepDesk(Desk):
    step: Step
    start: Game

    def begin(self, step: Step) -> None:
        self.timeline = Timeline(step.scenario.game())
        self.step, self.start = step, self.timeline.game
        self.guess: Guess | None = None
        self.right: bool | None = None
        self.demonstrated = False
        self.hints_given = 0

    def marked(self, *, right: bool) -> None:
        """Called once an attempt has been judged."""

    def draw_way_on(self, ui: Controls) -> h.Node:
        """The buttons that lead on from this step."""
        return None

    @property
    def unanswered(self) -> bool:
        return self.right is None and not self.demonstrated

    def retry(self) -> None:
        hints = self.hints_given
        self.begin(self.step)
        self.hints_given = hints

    def predict(self, task: Prediction, guess: Guess) -> None:
        self.play(*task.moves)
        self.guess = guess
        self._judge(right=guess == task.answer(self.start))

    def attempt(self, task: Goal, *moves: Move) -> None:
        self.play(*moves)
        if (met := task.met(self.start, self.timeline.game)) is not None:
            self._judge(right=met)

    def demonstrate(self) -> None:
        self.retry()
        self.refresh()  # so that the cars drive from the step's start
        self.play(*self.step.moves)
        self.demonstrated = True

    def _judge(self, *, right: bool) -> None:
        self.right = right
        self.marked(right=right)

    def click(self, point: Point) -> None:
        task, square = self.step.task, scene.square_at(self.state, point)
        if self.unanswered and isinstance(task, Goal):
            self.attempt(task, *self.moves_to(point))
        elif (
            self.unanswered
            and isinstance(task, Prediction)
            and square
            and square.cell in task.among
        ):
            self.predict(task, square.cell)

    def draw_marks(self) -> list[Shape]:
        """No numbers on the squares that a roll can reach: they would give the answer away."""
        task, squares = self.step.task, self.state.board.squares
        if not isinstance(task, Prediction) or not task.on_the_board:
            return []
        answer = None if self.unanswered else task.answer(self.start)
        shapes: list[Shape] = []
        for cell, letter in task.options(self.start).items():
            assert isinstance(cell, tuple)
            if self.unanswered:
                shapes += marks.flag(squares[cell], letter, YELLOW)
            elif cell in (answer, self.guess):
                shapes += marks.verdict(squares[cell], right=cell == answer)
        return shapes

    def draw_side(self, ui: Controls) -> h.Node:
        step = self.step
        return [
            h.div(".hc-card.hc-prompt.hc-step")[
                h.h2(".hc-question")[step.title],
                self.unanswered and h.p[emphasised(step.text)],
                h.p(".hc-ask")[step.ask],
                h.div(".hc-stack", aria_live="polite")[self._draw_verdict(), self._draw_hints()],
                self.unanswered and self._draw_task(ui),
                h.div(".hc-row.hc-history")[self._draw_help(ui), self.draw_way_on(ui)],
            ],
            self._draw_what_happened(),
        ]

    def _draw_task(self, ui: Controls) -> h.Node:
        task = self.step.task
        if isinstance(task, Goal):
            return [
                h.p(".hc-now")[answers.asked(self.state, self.colours)],
                answers.answers(ui, self.state, partial(self.attempt, task), None),
            ]
        buttons = [
            ui.button(
                label,
                partial(self.predict, task, guess),
                f"guess:{label}",
                aria_label=self._in_words(guess, label),
            )
            for guess, label in task.options(self.start).items()
        ]
        return h.div(class_=f"hc-answers {task.kind}")[buttons]

    def _in_words(self, guess: Guess, label: str) -> str:
        if not isinstance(guess, tuple):
            return label
        return f"{label}, {square_in_words(self.state, self.state.board.squares[guess])}"

    def _draw_hints(self) -> h.Node:
        given = self.step.hints[: self.hints_given] if self.unanswered else ()
        return [h.p(".hc-tip")[h.strong["Hint: "], hint] for hint in given]

    def _draw_verdict(self) -> h.Node:
        if self.unanswered:
            return None
        if self.right is False:
            rule = rulebook().rules[self.step.rule]
            why = [rule_link(rule.id), ": ", clause(rule.clauses[0])]
            return h.div(".hc-verdict.wrong")[h.p[h.strong["Not quite. "], self._miss()], h.p[why]]
        praise = "Like this. " if self.demonstrated else "Right! "
        return h.p(".hc-verdict.right")[h.strong[praise], self.step.takeaway]

    def _draw_what_happened(self) -> h.Node:
        events = events_between(self.start, self.timeline.game)
        return (
            bool(events)
            and h.div(".hc-card")[
                h.h2(".hc-label")["What happened"], h.ol(".hc-story.flush")[story.lines(events)]
            ]
        )

    def _miss(self) -> str:
        task = self.step.task
        if isinstance(task, Goal) or self.guess is None:
            return "See what happened, below."
        if task.on_the_board:
            return "It is the square with the tick."
        return f"The answer is “{task.options(self.start)[task.answer(self.start)]}”."

    def _draw_help(self, ui: Controls) -> h.Node:
        more_hints = self.unanswered and self.hints_given < len(self.step.hints)
        return [
            more_hints and ui.button("Hint", self._give_hint, "help", "small"),
            not more_hints
            and not self.right
            and not self.demonstrated
            and ui.button("Show me", self.demonstrate, "show", "small"),
            ui.button(
                "Try again",
                self.retry,
                "retry",
                "small primary" if self.right is False else "small",
            ),
        ]

    def _give_hint(self) -> None:
        self.hints_given += 1

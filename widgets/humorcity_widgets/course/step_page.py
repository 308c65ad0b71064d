"""One step of any game: its card, with the question, the hints, the verdict and the way on."""

from functools import partial
from typing import Any

import htpy as h
import ipywidgets

from humorcity.core.prompts import Move
from humorcity.teaching.attempt import Attempt
from humorcity.teaching.tasks import Guess, Prediction, Step
from humorcity_widgets import story
from humorcity_widgets.links import rule_link
from humorcity_widgets.page import Page
from humorcity_widgets.panel import Controls
from humorcity_widgets.rule_cards import clause


def emphasised(text: str) -> list[h.Node]:
    """Lessons mark their key words with **two stars**."""
    return [h.strong[part] if n % 2 else part for n, part in enumerate(text.split("**"))]


class StepPage(Page):
    """A game fills in the first group of methods, and a lesson or a test the second."""

    attempt: Attempt[Any]
    desk: ipywidgets.Box  # the board, with `draw_side` beside it

    def follow(self, *, moved: bool) -> None:
        """Put the attempt's timeline on the board; if it has `moved` on, with motion."""
        raise NotImplementedError

    def draw_controls(self, ui: Controls) -> h.Node:
        """The game's prompt, and controls that answer it through `make`."""
        raise NotImplementedError

    def move_in_words(self, move: Move) -> str:
        raise NotImplementedError

    def guess_in_words(self, guess: Guess, label: str) -> str:
        """For those who can't see the board."""
        return label

    def draw_figure(self) -> h.Node:
        """What the question needs besides the board."""
        return None

    def draw_rule_link(self, rule: str) -> h.Node:
        return rule_link(rule)

    def draw_events(self) -> h.Node:
        return story.lines(self.attempt.events)

    def marked(self, *, right: bool) -> None:
        """Called once an attempt has been judged."""

    def draw_way_on(self, ui: Controls) -> h.Node:
        """The buttons that lead on from this step."""
        return None

    def begin(self, step: Step[Any], hints_given: int = 0) -> None:
        self.attempt = Attempt(step, hints_given)
        self.follow(moved=False)

    def retry(self) -> None:
        self.begin(self.attempt.step, self.attempt.hints_given)

    def predict(self, guess: Guess) -> None:
        self.attempt.predict(guess)
        self._played()

    def make(self, *moves: Move) -> None:
        self.attempt.play(*moves)
        self._played()

    def demonstrate(self) -> None:
        self.retry()
        self.refresh()  # so that the pieces move from the step's start
        self.attempt.demonstrate()
        self._played()

    def _played(self) -> None:
        self.follow(moved=True)
        if self.attempt.right is not None:
            self.marked(right=self.attempt.right)

    def draw_side(self, ui: Controls) -> h.Node:
        attempt, step = self.attempt, self.attempt.step
        news = self._draw_hints() if attempt.open else self._draw_verdict()
        return [
            h.div(".hc-card.hc-prompt.hc-step")[
                h.h2(".hc-question")[step.title],
                attempt.open and bool(step.text) and h.p[emphasised(step.text)],
                h.p(".hc-ask")[step.ask],
                self.draw_figure(),
                h.div(".hc-stack", aria_live="polite")[news],
                attempt.open and self._draw_task(ui),
                h.div(".hc-row.hc-history")[self.draw_help(ui), self.draw_way_on(ui)],
            ],
            bool(attempt.events)
            and h.div(".hc-card")[
                h.h2(".hc-label")["What happened"], h.ol(".hc-story.flush")[self.draw_events()]
            ],
        ]

    def _draw_task(self, ui: Controls) -> h.Node:
        task = self.attempt.step.task
        if not isinstance(task, Prediction):
            return self.draw_controls(ui)
        buttons = [
            ui.button(
                label,
                partial(self.predict, guess),
                f"guess:{label}",
                aria_label=self.guess_in_words(guess, label),
            )
            for guess, label in task.options(self.attempt.start).items()
        ]
        return h.div(class_=f"hc-guesses {task.kind}")[buttons]

    def _draw_hints(self) -> h.Node:
        attempt = self.attempt
        hints = [hint.text for hint in attempt.step.hints[: attempt.hints_given]]
        if attempt.guided:
            move = attempt.next_move()
            lost = "It can't be done from here. Play on to see why, or try again."
            hints = [lost if move is None else self.move_in_words(move)]
        return [h.p(".hc-tip")[h.strong["Hint: "], hint] for hint in hints]

    def _draw_verdict(self) -> h.Node:
        attempt = self.attempt
        takeaway = emphasised(attempt.step.takeaway)
        if attempt.right is not False:
            praise = "Like this. " if attempt.demonstrated else "Right! "
            return h.p(".hc-verdict.right")[h.strong[praise], takeaway]
        rule, clauses = attempt.reason
        return h.div(".hc-verdict.wrong")[
            h.p[h.strong["Not quite. "], self._draw_miss(), attempt.guess is not None and takeaway],
            h.p[self.draw_rule_link(rule), ": ", [[clause(part), " "] for part in clauses]],
        ]

    def _draw_miss(self) -> str:
        task, start = self.attempt.step.task, self.attempt.start
        if not isinstance(task, Prediction):
            return "See what happened, below." if self.attempt.events else "That chance has gone."
        answer = task.answer(start)
        if isinstance(answer, tuple):
            return f"It is {task.kind} {task.options(start)[answer]}, with the tick. "
        return f"The answer is “{task.options(start)[answer]}”. "

    def draw_help(self, ui: Controls) -> h.Node:
        attempt = self.attempt
        if attempt.open and attempt.hints_left:
            offer = ui.button("Hint", self._give_hint, "help", "small")
        else:
            shown = attempt.right or attempt.demonstrated
            offer = not shown and ui.button("Show me", self.demonstrate, "show", "small")
        style = "small primary" if attempt.right is False else "small"
        return [offer, ui.button("Try again", self.retry, "retry", style)]

    def _give_hint(self) -> None:
        self.attempt.hints_given += 1

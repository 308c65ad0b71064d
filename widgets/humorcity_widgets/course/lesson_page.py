"""A lesson of any game: its steps in turn, progress kept in the browser, and a place to play."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import Any

import htpy as h

from humorcity.core.wording import counted
from humorcity.teaching.progress import Progress, as_text, missed_key, storage_key
from humorcity.teaching.tasks import Step
from humorcity_widgets.course.step_page import StepPage
from humorcity_widgets.page import Page
from humorcity_widgets.panel import Controls


class LessonPage(StepPage):
    """`name` is the lesson's in the browser's storage. `experiment` says what to try at its end."""

    def __init__(self, name: str, steps: Sequence[Step[Any]], experiment: str) -> None:
        super().__init__()
        self.steps, self._experiment, self._key = steps, experiment, storage_key(name)
        self.progress = Progress()
        self._steps_bar = self.panel(self._draw_steps, "hc-steps")
        self._show(0)
        self.refresh()
        self.browser.when_ready(self._resume)

    def make_sandbox(self) -> Page:
        """Where the learner experiments after the last step."""
        raise NotImplementedError

    def draw_onward_link(self) -> h.Node:
        raise NotImplementedError

    @cached_property
    def sandbox(self) -> Page:
        return self.make_sandbox()

    def _resume(self) -> None:
        titles = [step.title for step in self.steps]
        kept = Progress.from_text(self.browser.stored.get(self._key))
        self.progress = Progress([t for t in titles if t in kept.solved], kept.at, len(titles))
        if kept.at in titles[1:] and not self.progress.complete:
            self._show(titles.index(kept.at))

    def go_to(self, number: int) -> None:
        """One past the last step is the sandbox."""
        self._show(number)
        self._keep()
        self.browser.reveal(".hc-steps nav")

    def _show(self, number: int) -> None:
        if number < len(self.steps):
            self.begin(self.steps[number])
        self.lay_out(self._steps_bar, self.desk if number < len(self.steps) else self.sandbox)
        self.number = number

    def marked(self, *, right: bool) -> None:
        if not right:
            self.browser.store(missed_key(self.attempt.reason.rule), as_text())
        elif self.attempt.step.title not in self.progress.solved:
            self.progress.solved.append(self.attempt.step.title)
        self._keep()

    def _keep(self) -> None:
        self.progress.at, self.progress.steps = self.attempt.step.title, len(self.steps)
        self.browser.store(self._key, self.progress.to_text())

    def draw_way_on(self, ui: Controls) -> h.Node:
        label = "Next step" if self.number + 1 < len(self.steps) else "Finish"
        style = "next primary" if self.attempt.right or self.attempt.demonstrated else "next small"
        return ui.button(f"{label} →", partial(self.go_to, self.number + 1), "next", style)

    def _draw_steps(self, ui: Controls) -> h.Node:
        solved = self.progress.solved
        buttons = [
            ui.button(
                "✓" if step.title in solved else str(number + 1),
                partial(self.go_to, number),
                f"step:{number + 1}",
                "pip solved" if step.title in solved else "pip",
                aria_label=f"Step {number + 1}: {step.title}" + ", done" * (step.title in solved),
                aria_current="step" if number == self.number else None,
            )
            for number, step in enumerate(self.steps)
        ]
        at_end = self.number == len(self.steps)
        experiment = partial(self.go_to, len(self.steps))
        return [
            h.nav(".hc-row", aria_label="Steps", tabindex=-1)[
                buttons,
                ui.button("Experiment", experiment, style="pip", aria_current=at_end and "step"),
            ],
            at_end and self._draw_ending(),
        ]

    def _draw_ending(self) -> h.Node:
        left = len(self.steps) - len(self.progress.solved)
        news = f"{counted(left, 'step')} still to get right. " if left else "Lesson complete! "
        return h.div(".hc-card.hc-ending")[
            h.p[h.strong[news], "Now try it your way. ", self._experiment], self.draw_onward_link()
        ]

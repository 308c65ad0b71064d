"""A lesson: its steps one after another, then a builder to experiment in."""

from dataclasses import replace
from functools import partial

import htpy as h

from humorcity.teaching.lessons import course, lesson
from humorcity.teaching.progress import Progress, storage_key
from humorcity_widgets.course.step_desk import StepDesk
from humorcity_widgets.links import page_link
from humorcity_widgets.page import Page
from humorcity_widgets.panel import Controls


class Lesson(StepDesk):
    """One lesson of the course, by name. Progress is kept in the learner's browser.

    >>> Lesson("roll-and-drive")
    Lesson()
    """

    def __init__(self, name: str) -> None:
        super().__init__()
        self.data = lesson(name)
        self.progress = Progress()
        self.number = 0
        self._builder: Page | None = None
        self._steps_bar = self.panel(self._draw_steps, "hc-steps")
        self.lay_out(self._steps_bar, self.desk)
        self.begin(self.data.steps[0])
        self.refresh()
        self.browser.when_ready(self._resume)

    def _resume(self) -> None:
        titles = [step.title for step in self.data.steps]
        self.progress = Progress.from_text(self.browser.stored.get(self._key))
        if self.progress.at in titles[1:] and not self.progress.complete:
            self._show(titles.index(self.progress.at))

    @property
    def _key(self) -> str:
        return storage_key(self.data.listing.name)

    def go_to(self, number: int) -> None:
        """One past the last step is the builder."""
        self._show(number)
        self._keep()
        self.browser.reveal(".hc-steps nav")

    def _show(self, number: int) -> None:
        if number < len(self.data.steps):
            self.begin(self.data.steps[number])
            self.lay_out(self._steps_bar, self.desk)
        else:
            self.lay_out(self._steps_bar, self._experiment())
        self.number = number

    def _experiment(self) -> Page:
        from humorcity_widgets.builder.page import Builder  # not needed until the lesson's end

        if self._builder is None:
            last = self.data.steps[-1]
            self._builder = Builder(replace(last.scenario, moves=last.scenario.moves + last.moves))
        return self._builder

    def marked(self, *, right: bool) -> None:
        self.progress.note(self.step.title, self.step.rule, right=right)
        self._keep()

    def _keep(self) -> None:
        self.progress.at, self.progress.steps = self.step.title, len(self.data.steps)
        self.browser.store(self._key, self.progress.to_text())

    def draw_way_on(self, ui: Controls) -> h.Node:
        label = "Next step" if self.number + 1 < len(self.data.steps) else "Finish"
        style = "next primary" if self.right or self.demonstrated else "next small"
        return ui.button(f"{label} →", partial(self.go_to, self.number + 1), "next", style)

    def _draw_steps(self, ui: Controls) -> h.Node:
        steps, solved = self.data.steps, self.progress.solved
        buttons = [
            ui.button(
                "✓" if step.title in solved else str(number + 1),
                partial(self.go_to, number),
                f"step:{number + 1}",
                "pip solved" if step.title in solved else "pip",
                aria_label=f"Step {number + 1}: {step.title}" + ", done" * (step.title in solved),
                aria_current="step" if number == self.number else None,
            )
            for number, step in enumerate(steps)
        ]
        at_end = self.number == len(steps)
        experiment = partial(self.go_to, len(steps))
        return [
            h.nav(".hc-row", aria_label="Steps", tabindex=-1)[
                buttons,
                ui.button("Experiment", experiment, style="pip", aria_current=at_end and "step"),
            ],
            at_end and self._draw_ending(),
        ]

    def _draw_ending(self) -> h.Node:
        left = sum(step.title not in self.progress.solved for step in self.data.steps)
        later = list(course().values())[self.data.listing.number :]
        page, label = (
            (later[0].page, "Next lesson") if later else ("learn/test.ipynb", "Driving test")
        )
        news = f"{left} of the steps above still to get right. " if left else "Lesson complete! "
        return h.div(".hc-card.hc-ending")[
            h.p[h.strong[news], "Now try it your way. ", self.data.experiment],
            page_link(page, f"{label} →", "hc-button primary"),
        ]

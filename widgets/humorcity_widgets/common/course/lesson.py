"""A lesson of any game: its steps in turn, progress kept in the browser, and a place to play."""

from functools import cached_property, partial
from typing import Any

import htpy as h

from humorcity.core.wording import counted
from humorcity.games.spec import G
from humorcity.teaching.course import LessonData
from humorcity.teaching.progress import Progress, as_text, missed_key, storage_key
from humorcity_widgets.common.builder.editor import HandMaker, ScenarioEditor
from humorcity_widgets.common.course.step import StepBoard
from humorcity_widgets.common.table.page import GamePage
from humorcity_widgets.ui.controls import Controls


class LessonPage(GamePage[G]):
    def __init__(self, data: LessonData[Any, Any], step_board: type[StepBoard]) -> None:
        super().__init__()
        self.data, self.steps, self._key = data, data.steps, storage_key(data.listing.key)
        self.progress = Progress()
        self.step = step_board(self, self.view, self._marked)
        self._show(0)
        self.store.wants(self._key, missed_key(""))
        self.browser.when_ready(self._resume)

    def sandbox_hand(self) -> HandMaker:
        """For the builder in which the learner experiments after the last step."""
        raise NotImplementedError

    def draw_onward_link(self) -> h.Node:
        raise NotImplementedError

    @cached_property
    def sandbox(self) -> ScenarioEditor:
        return ScenarioEditor(self, self.view_type(), self.sandbox_hand(), self.data.last_played)

    @property
    def at_end(self) -> bool:
        return self.number == len(self.steps)

    def showing(self) -> G:
        game: G = self.sandbox.draft.game if self.at_end else self.step.attempt.timeline.game
        return game

    def draw(self, ui: Controls) -> h.Node:
        return [
            ui.panel("steps", self._draw_steps, "hc-steps"),
            self.sandbox.draw(ui) if self.at_end else self.step.draw(ui, self._draw_buttons),
        ]

    def _resume(self) -> None:
        titles = [step.title for step in self.steps]
        kept = Progress.from_text(self.store.get(self._key))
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
            self.step.begin(self.steps[number])
        self.number = number

    def _marked(self, right: bool) -> None:
        if not right:
            self.store.put(missed_key(self.step.attempt.reason.rule), as_text())
        elif self.step.attempt.step.title not in self.progress.solved:
            self.progress.solved.append(self.step.attempt.step.title)
        self._keep()

    def _keep(self) -> None:
        self.progress.at, self.progress.steps = self.step.attempt.step.title, len(self.steps)
        self.store.put(self._key, self.progress.to_text())

    def _draw_buttons(self, ui: Controls) -> h.Node:
        label = "Next step" if self.number + 1 < len(self.steps) else "Finish"
        style = (
            "next primary"
            if self.step.attempt.right or self.step.attempt.demonstrated
            else "next small"
        )
        onward = partial(self.go_to, self.number + 1)
        return [self.step.draw_help(ui), ui.button(f"{label} →", onward, "next", style)]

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
        at_end = self.at_end
        experiment = partial(self.go_to, len(self.steps))
        return [
            h.nav(".hc-row", aria_label="Steps", tabindex=-1)[
                buttons,
                ui.button(
                    "Experiment", experiment, "Experiment", "pip", aria_current=at_end and "step"
                ),
            ],
            at_end and self._draw_ending(),
        ]

    def _draw_ending(self) -> h.Node:
        left = len(self.steps) - len(self.progress.solved)
        news = f"{counted(left, 'step')} still to get right. " if left else "Lesson complete! "
        return h.div(".hc-card.hc-ending")[
            h.p[h.strong[news], "Now try it your way. ", self.data.experiment],
            self.draw_onward_link(),
        ]

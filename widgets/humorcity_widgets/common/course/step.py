"""One step of any game: its board, and its card with the question, the hints and the verdict."""

from collections.abc import Callable
from functools import partial
from typing import Any

import htpy as h

from humorcity.core.prompts import Move
from humorcity.drawing.shapes import Point
from humorcity.games.base import state_of
from humorcity.teaching.attempt import Attempt
from humorcity.teaching.rulebook import rule_called
from humorcity.teaching.tasks import Guess, Prediction, Step, Walk
from humorcity_widgets.common.course.verdict import emphasised, verdict
from humorcity_widgets.common.course.walk import offer
from humorcity_widgets.common.table import story
from humorcity_widgets.common.table.board import Board, board_layout
from humorcity_widgets.common.table.view import GameView
from humorcity_widgets.ui.controls import Controls, Draw
from humorcity_widgets.ui.page import Page
from humorcity_widgets.ui.rule_cards import dice_table
from humorcity_widgets.ui.stage import Scene

QUESTION = ".hc-step .hc-question"  # it takes the focus, so that the answers are one Tab away


class StepBoard:
    """A game fills in the first group of methods. `marked` is told of each attempt's verdict."""

    attempt: Attempt[Any]

    def __init__(self, page: Page, view: GameView[Any], marked: Callable[[bool], object]) -> None:
        self.view, self._marked, self._tries = view, marked, 0
        self._browser = page.browser
        self.board = Board(
            page, view, self.click, scene=lambda: self.scene()._replace(overview=self.surveying)
        )

    def click(self, point: Point) -> None:
        raise NotImplementedError

    def scene(self) -> Scene:
        raise NotImplementedError

    def move_in_words(self, move: Move) -> str:
        raise NotImplementedError

    def guess_in_words(self, guess: Guess, label: str) -> str:
        """For those who can't see the board."""
        raise NotImplementedError

    def draw_figure(self) -> h.Node:
        """What the question needs besides the board."""
        raise NotImplementedError

    def draw_below(self, ui: Controls) -> h.Node:
        return self.view.players(self.state)

    @property
    def state(self) -> Any:
        return state_of(self.attempt.timeline.game)

    @property
    def surveying(self) -> bool:
        """A walk opens on the whole board."""
        return isinstance(self.attempt.step.task, Walk) and not self.attempt.timeline.cursor

    def begin(self, step: Step[Any], hints_given: int = 0) -> None:
        self.attempt, self._tries = Attempt(step, hints_given), self._tries + 1

    def retry(self) -> None:
        self.begin(self.attempt.step, self.attempt.hints_given)

    def _try_again(self) -> None:
        self.retry()
        self._browser.reveal(QUESTION)

    def predict(self, guess: Guess) -> None:
        if self.attempt.open:
            self.attempt.predict(guess)
            self._played()

    def make(self, *moves: Move) -> None:
        if self.attempt.open:
            self.attempt.play(*moves)
            self._played()

    def make_by_click(self, point: Point) -> None:
        moves, beat = self.view.moves_to(self.board.game, point), self.attempt.beat
        if beat is None or moves == (beat.move,):
            self.make(*moves)

    def demonstrate(self) -> None:
        self.retry()
        self.board.start_from(self.attempt.timeline.game)
        self.attempt.demonstrate()

    def _played(self) -> None:
        if self.attempt.right is not None:
            self._marked(self.attempt.right)

    def draw(self, ui: Controls, buttons: Draw) -> h.Node:
        """`buttons` go at the foot of the card."""
        question = f"{self._tries}:{self.attempt.timeline.cursor}"
        return board_layout(
            ui,
            self.board.draw(ui.asking(question), self.attempt.timeline),
            side=lambda ui: self._draw_card(ui.asking(question), buttons(ui.asking(self._tries))),
            below=self.draw_below,
        )

    def _draw_card(self, ui: Controls, buttons: h.Node) -> h.Node:
        attempt, step = self.attempt, self.attempt.step
        table = rule_called(step.table.partition(":")[0]).table if step.table else None
        walking = attempt.beat is not None and not self.surveying
        news = self._draw_hints() if attempt.open else verdict(attempt)
        return [
            h.div(".hc-card.hc-prompt.hc-step")[
                h.h2(".hc-question", tabindex=-1)[step.title],
                attempt.open and not walking and bool(step.text) and h.p[emphasised(step.text)],
                dice_table(table) if table else None,
                not walking and h.p(".hc-ask")[step.ask],
                self.draw_figure(),
                h.div(".hc-stack", aria_live="polite")[news],
                attempt.open and self._draw_task(ui),
                h.div(".hc-row.hc-history")[buttons],
            ],
            bool(attempt.events)
            and h.div(".hc-card")[
                h.h2(".hc-label")["What happened"],
                h.ol(".hc-story.flush")[story.lines(attempt.events)],
            ],
        ]

    def _draw_task(self, ui: Controls) -> h.Node:
        task, game = self.attempt.step.task, self.attempt.timeline.game
        if isinstance(task, Walk) and (beat := self.attempt.beat):
            return offer(ui, beat, game.prompt, task.traits.label(game, beat.move), self.make)
        if not isinstance(task, Prediction):
            return [
                h.p(".hc-now")[self.view.asked(self.state)],
                self.view.answers(ui, game, self.make, None),
            ]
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
        if attempt.beat:
            return h.p(".hc-tip")[emphasised(attempt.beat.say)]
        hints = [hint.text for hint in attempt.step.hints[: attempt.hints_given]]
        if attempt.guided:
            move = attempt.next_move()
            lost = "It can't be done from here. Play on to see why, or try again."
            hints = [lost if move is None else self.move_in_words(move)]
        return [h.p(".hc-tip")[h.strong["Hint: "], hint] for hint in hints]

    def draw_help(self, ui: Controls) -> h.Node:
        attempt = self.attempt
        if attempt.open and attempt.hints_left:
            aid = ui.button("Hint", self._give_hint, "help", "small")
        else:
            shown = attempt.right or attempt.demonstrated
            aid = not shown and ui.button("Show me", self.demonstrate, "show", "small")
        style = "small primary" if attempt.right is False else "small"
        played = attempt.timeline.cursor > 0
        return [aid, played and ui.button("Try again", self._try_again, "retry", style)]

    def _give_hint(self) -> None:
        self.attempt.hints_given += 1

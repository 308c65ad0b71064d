"""One step of any game: its board, and its card with the question, the hints and the verdict."""

from collections.abc import Callable
from functools import partial
from typing import Any, Generic

import htpy as h

from humorcity.core.prompts import Move, Prompt
from humorcity.drawing.shapes import Point
from humorcity.games.base import state_of
from humorcity.games.spec import G
from humorcity.teaching.attempt import Attempt
from humorcity.teaching.punch_lines import quiz
from humorcity.teaching.rulebook import rule_called
from humorcity.teaching.story import told
from humorcity.teaching.tasks import Beat, Guess, Prediction, Step, Walk
from humorcity_widgets.common.table import story
from humorcity_widgets.common.table.board import Board
from humorcity_widgets.common.table.game_screen import game_screen
from humorcity_widgets.common.table.view import GameView
from humorcity_widgets.ui.controls import Controls, Draw
from humorcity_widgets.ui.links import rule_link
from humorcity_widgets.ui.page import Page
from humorcity_widgets.ui.rule_cards import clause, dice_table
from humorcity_widgets.ui.stage import Scene

QUESTION = ".hc-step .hc-question"  # it takes the focus, so that the answers are one Tab away


class StepBoard(Generic[G]):
    """A game overrides the methods that raise. `marked` is told of each verdict and "Show me"."""

    attempt: Attempt[G]

    def __init__(self, page: Page, view: GameView[G], marked: Callable[[bool], object]) -> None:
        self.view: GameView[G] = view
        self._marked, self._tries = marked, 0
        self._browser = page.browser
        self.board = Board(
            page,
            view,
            self.click,
            scene=lambda: self.scene()._replace(overview=self.shows_whole_board),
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
    def shows_whole_board(self) -> bool:
        """A walk opens on the whole board."""
        return isinstance(self.attempt.step.task, Walk) and not self.attempt.timeline.cursor

    def begin(self, step: Step[G], hints_given: int = 0) -> None:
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
        self._marked(False)

    def _played(self) -> None:
        if self.attempt.right is not None:
            self._marked(self.attempt.right)

    def draw(self, ui: Controls, bar: Draw, buttons: Draw) -> h.Node:
        """The `bar` shows how far the learner has got. `buttons` go at the foot of the card."""
        question = f"{self._tries}:{self.attempt.timeline.cursor}"

        def card(ui: Controls) -> h.Node:
            return self._draw_card(ui.asking(question), buttons(ui.asking(self._tries)))

        return game_screen(
            ui,
            self.board.draw(ui.asking(question), self.attempt.timeline),
            bar=bar,
            turn=ui.panel("side", card, "hc-side"),
            below=ui.panel("below", self.draw_below, "hc-below"),
            extras=ui.panel("story", self._draw_story),
        )

    def _draw_story(self, ui: Controls) -> h.Node:
        events = self.attempt.events
        return (
            bool(events)
            and h.div(".hc-card")[
                h.h2(".hc-label")["What happened"], h.ol(".hc-story.flush")[story.lines(events)]
            ]
        )

    def _draw_card(self, ui: Controls, buttons: h.Node) -> h.Node:
        attempt, step = self.attempt, self.attempt.step
        tabled = step.table.partition(":")[0]
        table = rule_called(tabled, step.scenario.edition).table if tabled else None
        walking = attempt.beat is not None and not self.shows_whole_board
        news = self._draw_hints() if attempt.open else _verdict(attempt)
        return h.div(".hc-card.hc-prompt.hc-step")[
            h.h2(".hc-question", tabindex=-1)[step.title],
            attempt.open
            and not walking
            and bool(step.text)
            and h.p(".hc-teaching")[emphasised(step.text)],
            dice_table(table) if table else None,
            not walking and h.p(".hc-ask")[step.ask, _free_guess(attempt)],
            self.draw_figure(),
            h.div(".hc-stack", aria_live="polite")[news],
            attempt.open and self._draw_task(ui),
            story.in_brief(line.event.text for line in told(attempt.events)),
            h.div(".hc-row.hc-history")[buttons],
        ]

    def _draw_task(self, ui: Controls) -> h.Node:
        task, game = self.attempt.step.task, self.attempt.timeline.game
        if isinstance(task, Walk) and (beat := self.attempt.beat) and game.prompt:
            return _walk_buttons(
                ui, beat, game.prompt, task.traits.label(game, beat.move), self.make
            )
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
            aid = not attempt.settled and ui.button("Show me", self.demonstrate, "show", "small")
        style = "small primary" if attempt.right is False and not attempt.settled else "small"
        played = attempt.timeline.cursor > 0
        return [aid, played and ui.button("Try again", self._try_again, "retry", style)]

    def _give_hint(self) -> None:
        self.attempt.hints_given += 1


def _walk_buttons(
    ui: Controls, beat: Beat, prompt: Prompt, label: str, make: Callable[[Move], object]
) -> h.Node:
    """The one move that a walk offers next, or a joke's punch lines."""
    if beat.joke and (asked := quiz(beat.joke)):
        buttons = [
            ui.button(line, partial(make, move), f"joke:{move if move == beat.move else line}")
            for line, move in asked.answers.items()
        ]
        return [
            h.blockquote(".hc-gag")[asked.joke.question],
            h.div(".hc-guesses.choice")[buttons],
            h.p(".hc-hint")["At the table there is no list, and you have 10 seconds."],
        ]
    if prompt.weights and isinstance(beat.move, int):
        label = "Roll the die" if 1 in prompt.options else "Roll the dice"
    return ui.button(label, partial(make, beat.move), f"{prompt.asks}:{beat.move}", "primary wide")


def emphasised(text: str) -> list[h.Node]:
    """Lessons mark their key words with **two stars**."""
    return [h.strong[part] if n % 2 else part for n, part in enumerate(text.split("**"))]


def _free_guess(attempt: Attempt[G]) -> h.Node:
    offered = attempt.open and attempt.step.guess and not isinstance(attempt.step.task, Walk)
    return offered and [" ", h.small(".hc-free-guess")["Just a guess: a miss costs nothing."]]


def _verdict(attempt: Attempt[G]) -> h.Node:
    task, takeaway = attempt.step.task, emphasised(attempt.step.takeaway)
    if attempt.right is not False:
        praise = "Well played! " if isinstance(task, Walk) else "Right! "
        praise = "Like this. " if attempt.demonstrated else praise
        return h.p(".hc-verdict.right")[h.strong[praise], takeaway]
    happened, (rule, clauses) = attempt.mistake
    why: h.Node = happened
    if isinstance(task, Prediction):
        why = [_answer(task, attempt), " ", takeaway if attempt.step.takeaway else happened]
    tone, lead = ("guessed", "No harm done. ") if attempt.step.guess else ("wrong", "Not quite. ")
    return h.div(class_=f"hc-verdict {tone}")[
        h.p[h.strong[lead], why],
        h.p[rule_link(rule), ": ", [[clause(part), " "] for part in clauses]],
    ]


def _answer(task: Prediction[G], attempt: Attempt[G]) -> str:
    answer = task.answer(attempt.start)
    label = task.options(attempt.start)[answer]
    if isinstance(answer, tuple):
        return f"It is {task.kind} {label}, with the tick."
    return f"The answer is “{label}”."

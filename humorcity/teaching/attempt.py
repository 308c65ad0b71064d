"""One try at a step, in any game: what has been played, the hints given, and the verdict."""

from functools import cached_property
from typing import Generic

from humorcity.core.events import Event
from humorcity.core.prompts import Move
from humorcity.core.timeline import Timeline
from humorcity.teaching.mistakes import Mistake, mistake
from humorcity.teaching.reasons import Reason
from humorcity.teaching.tasks import (
    Beat,
    G,
    Goal,
    Guess,
    Prediction,
    Step,
    Walk,
    events_between,
)


class Attempt(Generic[G]):
    def __init__(self, step: Step[G], hints_given: int = 0) -> None:
        self.step, self.hints_given = step, hints_given
        self.timeline = Timeline(step.scenario.game())
        self.start = self.timeline.game
        self.guess: Guess | None = None
        self.right: bool | None = None
        self.demonstrated = False

    @property
    def open(self) -> bool:
        return self.right is None and not self.demonstrated

    @property
    def settled(self) -> bool:
        """Whether another try has nothing to add: a guess, once played out, has done its job."""
        guessed = self.step.guess and self.guess is not None
        return bool(self.right) or self.demonstrated or guessed

    @property
    def events(self) -> list[Event]:
        return events_between(self.start, self.timeline.game)

    def predict(self, guess: Guess) -> None:
        """Right or wrong, the moves are played out."""
        if self.open and isinstance(task := self.step.task, Prediction):
            self.timeline.play(*task.moves)
            self.guess, self.right = guess, guess == task.answer(self.start)

    def play(self, *moves: Move) -> None:
        if self.open and moves and isinstance(task := self.step.task, Goal):
            self.timeline.play(*moves)
            self.right = task.met(self.start, self.timeline.game)

    def demonstrate(self) -> None:
        self.timeline.seek(0)
        self.timeline.play(*self.step.task.moves)
        self.demonstrated = True

    @cached_property
    def mistake(self) -> Mistake:
        """For an attempt that has been marked wrong."""
        return mistake(self.step, self.start, self.timeline.game)

    @property
    def reason(self) -> Reason:
        return self.mistake.reason if self.right is False else self.step.reason

    @property
    def beat(self) -> Beat | None:
        """Where a walk has got to."""
        task = self.step.task
        return task.beats[self.timeline.cursor] if self.open and isinstance(task, Walk) else None

    @property
    def hints_left(self) -> int:
        """After the written ones, a goal has one more: the engine points the way."""
        return len(self.step.hints) + (type(self.step.task) is Goal) - self.hints_given

    @property
    def guided(self) -> bool:
        return self.hints_given > len(self.step.hints)

    def next_move(self) -> Move | None:
        """One that leads to the goal from where the learner has got to, if any does."""
        task = self.step.task
        way = task.way_on(self.start, self.timeline.game) if isinstance(task, Goal) else None
        return way[0] if way else None

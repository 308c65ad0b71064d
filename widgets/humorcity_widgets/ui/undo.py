"""Undo and redo for edits."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

import htpy as h

from humorcity_widgets.ui.controls import Controls

T = TypeVar("T")
MOST_STEPS = 200


class History(Generic[T]):
    """`now` takes a snapshot of the work, and `restore` brings one back."""

    def __init__(self, now: Callable[[], T], restore: Callable[[T], object]) -> None:
        self._now, self._restore = now, restore
        self._earlier: deque[T] = deque(maxlen=MOST_STEPS)
        self._later: deque[T] = deque()

    def change_to(self, snapshot: T) -> None:
        """Nothing is recorded if `restore` refuses it."""
        before = self._now()
        self._restore(snapshot)
        if self._now() != before:
            self._earlier.append(before)
            self._later.clear()

    @property
    def has_steps(self) -> bool:
        return bool(self._earlier or self._later)

    def forget(self) -> None:
        self._earlier.clear()
        self._later.clear()

    def _step(self, source: deque[T], target: deque[T]) -> None:
        if source:
            target.append(self._now())
            self._restore(source.pop())

    def buttons(self, ui: Controls) -> h.Node:
        steps = (("Undo", self._earlier, self._later), ("Redo", self._later, self._earlier))
        return [
            ui.stepper(
                label,
                partial(self._step, source, target),
                f"{label.lower()}-edit",
                disabled=not source,
            )
            for label, source, target in steps
        ]

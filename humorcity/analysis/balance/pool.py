"""Workers that have been hired: they take tasks, and answer in the order of the asking."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, wait
from dataclasses import dataclass, field
from itertools import islice
from typing import TypeVar

T = TypeVar("T")

GAMES_IN_A_BATCH = 10  # long beside the cost of sending it, and short to wait for
BATCHES_IN_HAND = 4  # for each worker. Answers are taken in order, so this bounds the memory.
_POLL_SECONDS = 0.02


class WorkersLost(Exception):
    """The run can't go on, though nothing is wrong with the games played so far."""


@dataclass(frozen=True)
class Pool:
    executor: Executor | None = None  # None is this process
    workers: int = 1
    games_in_a_batch: int = field(default_factory=lambda: GAMES_IN_A_BATCH)
    check: Callable[[], None] = lambda: None  # raises WorkersLost if waiting is of no use

    def answers(self, tasks: Iterable[Callable[[], T]]) -> Iterator[T | None]:
        """None comes whenever the next answer keeps it waiting, so that a page stays alive."""
        if self.executor is None:
            yield from (task() for task in tasks)
            return
        tasks, pending = iter(tasks), deque[Future[T]]()
        while True:
            room = self.workers * BATCHES_IN_HAND - len(pending)
            pending.extend(map(self.executor.submit, islice(tasks, room)))
            if not pending:
                return
            if wait([pending[0]], _POLL_SECONDS).done:
                yield pending.popleft().result()
            else:
                self.check()
                yield None

"""Long work is a generator: it yields its progress often, and returns its result.

So a command can draw a bar, and a page can stay alive and cancel, with no threads.
"""

from collections.abc import Callable, Generator
from typing import NamedTuple, TypeVar, cast

T = TypeVar("T")


class Progress(NamedTuple):
    doing: str  # such as "Playing games"
    done: int
    total: int  # the most it can come to


Work = Generator[Progress, None, T]


def finish(work: Work[T], watch: Callable[[Progress], object] = lambda _: None) -> T:
    """Do all of the work now."""
    while True:
        try:
            progress = next(work)
        except StopIteration as stop:
            return cast(T, stop.value)
        watch(progress)

"""The luck of one game, which depends only on the seed and the game's number."""

import random
import sys
import threading
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from random import Random
from time import sleep

_RANDOM_IN_USE = threading.RLock()
_UNDISTURBED_SECONDS = 10.0


class Luck(dict[Hashable, Random]):
    """One game's dice: `luck[seat, "move"]` is a stream of its own.

    So when a change sends one car another way, the other rolls stay as they were.
    """

    def __init__(self, seed: int, number: int) -> None:
        self.seed, self.number = seed, number

    def __missing__(self, stream: Hashable) -> Random:
        rng = self[stream] = Random(f"{self.seed}:{self.number}:{stream}")
        return rng

    @contextmanager
    def as_the_random_module(self) -> Iterator[None]:
        """So that a designer's bot that draws on it plays alike on any worker."""
        with _RANDOM_IN_USE, _undisturbed():
            before = random.getstate()
            random.setstate(self["random"].getstate())
            try:
                yield
            finally:
                random.setstate(before)


@contextmanager
def _undisturbed() -> Iterator[None]:
    """Dask plays on a side thread, while its own threads draw on the random module too."""
    if threading.current_thread() is threading.main_thread():
        yield
        return
    usual = sys.getswitchinterval()
    sys.setswitchinterval(_UNDISTURBED_SECONDS)
    try:
        sleep(0.001)  # a thread that is already waiting for its turn has it now
        yield
    finally:
        sys.setswitchinterval(usual)

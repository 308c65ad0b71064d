"""Where games are played: in this process, on joblib's worker processes, or on a Dask cluster."""

import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from pickle import PicklingError
from time import sleep
from typing import Self

from humorcity.analysis.balance.cluster import cluster
from humorcity.analysis.balance.pool import Pool, WorkersLost
from humorcity.files.text import refusal

JOBS_VARIABLE = "HUMORCITY_JOBS"
NICENESS = 10  # about a tenth of the share of anything else that wants the core
_WATCH_SECONDS = 0.5


def in_a_browser() -> bool:
    """Pyodide can start neither processes nor threads."""
    return sys.platform == "emscripten"


@dataclass(frozen=True)
class Workers:
    jobs: int | None = None  # None is one for each core
    scheduler: str | None = None
    polite: bool = False  # at a low priority, and never in this process if there can be another

    def __post_init__(self) -> None:
        if self.jobs is not None and self.jobs < 1:
            raise refusal(
                f"Jobs must be 1 or more, not {self.jobs}. The default is all cores.", None
            )
        if self.jobs and self.scheduler is not None:
            raise refusal(
                "A cluster has its own workers. Give jobs or a scheduler, not both.", None
            )

    @classmethod
    def for_a_visitor(cls) -> Self:
        """A page's share of the machine, which whoever runs the server may cap."""
        if in_a_browser() or not (cap := os.environ.get(JOBS_VARIABLE, "").strip()):
            return cls(polite=True)
        if not cap.isdecimal() or int(cap) < 1:
            raise refusal(f"{JOBS_VARIABLE} must be a whole number from 1 up, not '{cap}'.", None)
        return cls(min(int(cap), _cores()), polite=True)

    def hired(self, games: int) -> AbstractContextManager[Pool]:
        """No process of ours outlives this, however it is left."""
        if self.scheduler is not None:
            return cluster(self.scheduler)
        if in_a_browser():  # a click has to wait for the batch in hand
            return nullcontext(Pool(games_in_a_batch=1))
        count = min(self.jobs or _cores(), max(1, -(-games // Pool().games_in_a_batch)))
        if count == 1 and not self.polite:
            return nullcontext(Pool())
        return _processes(count, self.polite)


def _cores() -> int:
    from joblib import cpu_count  # slow to import; unlike os.cpu_count it heeds a container's quota

    return int(cpu_count())


@contextmanager
def _processes(count: int, polite: bool) -> Iterator[Pool]:
    # joblib.Parallel shares one pool that lingers, and blocks while it waits. This is the same
    # pool, but ours to poll and to end.
    from joblib.externals.loky import ProcessPoolExecutor

    executor = ProcessPoolExecutor(count, initializer=_settle_in, initargs=(os.getpid(), polite))
    try:
        yield Pool(executor, count)
    except BrokenExecutor as broken:
        reason = "A worker was ended from outside, perhaps for lack of memory. Try fewer jobs."
        raise WorkersLost(reason) from broken
    except PicklingError as unsent:
        reason = "A bot holds something that can't go to another process, such as an open file."
        raise refusal(f"{reason} Play with jobs=1.", None) from unsent
    finally:
        executor.shutdown(kill_workers=True)


def _settle_in(parent: int, polite: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to act on
    if sys.platform != "win32":
        if polite:
            os.nice(NICENESS)
        threading.Thread(target=_end_with, args=(parent,), daemon=True).start()


def _end_with(parent: int) -> None:
    """A kernel that is killed has no chance to end its workers."""
    while os.getppid() == parent:
        sleep(_WATCH_SECONDS)
    os._exit(1)

"""Where games are played: in this process, on joblib's worker processes, or on a Dask cluster."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from time import sleep
from typing import Any, Self, TypeVar

from humorcity.files.text import refusal

T = TypeVar("T")
Hired = tuple[Executor, int]  # and how many batches it can play at once

JOBS_VARIABLE = "HUMORCITY_JOBS"
CONNECT_SECONDS = 15.0
WORKER_SECONDS = 60.0  # for a cluster's first worker to join
NICENESS = 10  # about a tenth of the share of anything else that wants the core
_WATCH_SECONDS = 0.5


@dataclass(frozen=True)
class Workers:
    jobs: int | None = None  # None is one for each core
    scheduler: str | None = None
    polite: bool = False  # never in this process, and at a low priority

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
        if not (cap := os.environ.get(JOBS_VARIABLE, "").strip()):
            return cls(polite=True)
        if not cap.isdecimal() or int(cap) < 1:
            raise refusal(f"{JOBS_VARIABLE} must be a whole number from 1 up, not '{cap}'.", None)
        return cls(min(int(cap), _cores()), polite=True)

    def hired(self, batches: int) -> AbstractContextManager[Hired]:
        """No process of ours outlives this, however it is left."""
        if self.scheduler is not None:
            return _cluster(self.scheduler)
        count = min(self.jobs or _cores(), batches)
        if count == 1 and not self.polite:
            return nullcontext((_Here(), 1))
        return _processes(count, self.polite)


def _cores() -> int:
    from joblib import cpu_count  # slow to import; unlike os.cpu_count it heeds a container's quota

    return int(cpu_count())


class _Here(Executor):
    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        future: Future[T] = Future()
        future.set_result(fn(*args, **kwargs))
        return future


@contextmanager
def _processes(count: int, polite: bool) -> Iterator[Hired]:
    # joblib.Parallel shares one pool that lingers, and blocks while it waits. This is the same
    # pool, but ours to poll and to end.
    from joblib.externals.loky import ProcessPoolExecutor

    pool = ProcessPoolExecutor(count, initializer=_settle_in, initargs=(os.getpid(), polite))
    try:
        yield pool, count
    except BrokenExecutor as broken:
        reason = "A worker was ended from outside, perhaps for lack of memory. Try fewer jobs."
        raise refusal(reason, None) from broken
    finally:
        pool.shutdown(kill_workers=True)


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


@contextmanager
def _cluster(address: str) -> Iterator[Hired]:
    try:
        from distributed import Client
    except ImportError:
        raise refusal("A scheduler needs Dask: pip install 'humorcity[dask]'", None) from None
    if not address.strip():
        raise refusal("The scheduler's address is blank. It looks like tcp://HOST:8786.", None)
    try:
        client: Any = Client(  # type: ignore[no-untyped-call]
            address.strip(), timeout=CONNECT_SECONDS, set_as_default=False
        )
    except (OSError, ValueError) as error:
        reason = f"No Dask scheduler answers at '{address}' ({error}). Give it as tcp://HOST:8786."
        raise refusal(reason, None) from None
    with client:
        try:
            client.wait_for_workers(1, timeout=WORKER_SECONDS)
        except TimeoutError:
            reason = f"The scheduler has no workers. Start one with: dask worker {address}"
            raise refusal(reason, None) from None
        pool = client.get_executor(pure=False)
        try:
            yield pool, sum(client.nthreads().values())
        finally:
            pool.shutdown(wait=False)

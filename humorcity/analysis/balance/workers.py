"""Where games are played: in this process, on joblib's worker processes, or on a Dask cluster."""

import logging
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future, wait
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field
from itertools import islice
from pickle import PicklingError
from time import monotonic, sleep
from typing import Any, Self, TypeVar

from humorcity.files.text import refusal

T = TypeVar("T")

GAMES_IN_A_BATCH = 10  # long beside the cost of sending it, and short to wait for
BATCHES_IN_FLIGHT = 4  # for each worker. Results are taken in order, so this bounds the memory.
_POLL_SECONDS = 0.02
JOBS_VARIABLE = "HUMORCITY_JOBS"
NICENESS = 10  # about a tenth of the share of anything else that wants the core
_WATCH_SECONDS = 0.5
CONNECT_SECONDS = 15.0
WORKER_SECONDS = 60.0  # for a first worker to join, or for one to come back
_CHECK_SECONDS = 1.0


class WorkersLost(Exception):
    """The run can't go on, though nothing is wrong with the games played so far."""


@dataclass(frozen=True)
class Pool:
    """Workers that are running, or with no `executor` this process."""

    executor: Executor | None = None
    workers: int = 1
    games_in_a_batch: int = field(default_factory=lambda: GAMES_IN_A_BATCH)
    check: Callable[[], None] = lambda: None  # raises WorkersLost if waiting is of no use

    def results_of(self, tasks: Iterable[Callable[[], T]]) -> Iterator[T | None]:
        """Each task's result, in order. Yields None while it waits, to keep a page alive."""
        if self.executor is None:
            yield from (task() for task in tasks)
            return
        tasks, pending = iter(tasks), deque[Future[T]]()
        while True:
            room = self.workers * BATCHES_IN_FLIGHT - len(pending)
            pending.extend(map(self.executor.submit, islice(tasks, room)))
            if not pending:
                return
            if wait([pending[0]], _POLL_SECONDS).done:
                yield pending.popleft().result()
            else:
                self.check()
                yield None


def in_a_browser() -> bool:
    """Pyodide can start neither processes nor threads."""
    return sys.platform == "emscripten"


@dataclass(frozen=True)
class Workers:
    """Which workers to use. None is started until `pool` is entered."""

    jobs: int | None = None  # None is one for each core
    scheduler: str | None = None
    low_priority: bool = False  # and then never in this process, if there can be another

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
            return cls(low_priority=True)
        if not cap.isdecimal() or int(cap) < 1:
            raise refusal(f"{JOBS_VARIABLE} must be a whole number from 1 up, not '{cap}'.", None)
        return cls(min(int(cap), _cores()), low_priority=True)

    def pool(self, games: int) -> AbstractContextManager[Pool]:
        """Starts workers for this many games, and ends them however the block is left."""
        if self.scheduler is not None:
            return _cluster(self.scheduler)
        if in_a_browser():  # a click has to wait for the current batch
            return nullcontext(Pool(games_in_a_batch=1))
        count = min(self.jobs or _cores(), max(1, -(-games // Pool().games_in_a_batch)))
        if count == 1 and not self.low_priority:
            return nullcontext(Pool())
        return _processes(count, self.low_priority)


def _cores() -> int:
    from joblib import cpu_count  # slow to import; unlike os.cpu_count it heeds a container's quota

    return int(cpu_count())


@contextmanager
def _processes(count: int, low_priority: bool) -> Iterator[Pool]:
    # joblib.Parallel shares one pool that lingers, and blocks while it waits. This is the same
    # pool, but ours to poll and to end.
    from joblib.externals.loky import ProcessPoolExecutor

    executor = ProcessPoolExecutor(
        count, initializer=_start_worker, initargs=(os.getpid(), low_priority)
    )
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


def _start_worker(parent: int, low_priority: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to act on
    if sys.platform != "win32":
        if low_priority:
            os.nice(NICENESS)
        threading.Thread(target=_exit_when_orphaned, args=(parent,), daemon=True).start()


def _exit_when_orphaned(parent: int) -> None:
    """A kernel that is killed has no chance to end its workers."""
    while os.getppid() == parent:
        sleep(_WATCH_SECONDS)
    os._exit(1)


@contextmanager
def _cluster(address: str) -> Iterator[Pool]:
    """Connects to a Dask scheduler, and puts its failures in plain words."""
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise refusal("A scheduler needs Dask: pip install distributed", None) from None
    if not (address := address.strip()):
        raise refusal("The scheduler's address is blank. It looks like tcp://HOST:8786.", None)
    try:
        client: Any = Client(  # type: ignore[no-untyped-call]
            address, timeout=CONNECT_SECONDS, set_as_default=False
        )
    except (OSError, ValueError) as error:
        reason = f"No Dask scheduler answers at '{address}' ({error}). Give it as tcp://HOST:8786."
        raise refusal(reason, None) from None
    with _dask_logs_silenced(), client:
        executor = client.get_executor(pure=False)
        try:
            _await_a_worker(client, address)
            yield Pool(
                executor, sum(client.nthreads().values()), check=_health_check(client, address)
            )
        except KilledWorker as killed:
            reason = "The cluster's workers keep dying, perhaps for lack of memory."
            raise WorkersLost(reason) from killed
        except Exception as error:  # Dask has many ways to say that its scheduler has gone
            if client.status == "running" and not isinstance(error, CancelledError):
                raise
            raise WorkersLost(f"The Dask scheduler at {address} stopped answering.") from error


def _await_a_worker(client: Any, address: str) -> None:
    try:
        client.wait_for_workers(1, timeout=WORKER_SECONDS)
    except TimeoutError:
        reason = f"The scheduler has no workers. Start one with: dask worker {address}"
        raise refusal(reason, None) from None


def _health_check(client: Any, address: str) -> Callable[[], None]:
    """Left to itself, a scheduler that has lost all its workers waits for ever."""
    called = answered = monotonic()

    def check() -> None:
        nonlocal called, answered
        if client.status != "running":
            raise CancelledError
        if monotonic() - called > _CHECK_SECONDS:
            called = monotonic()
            try:
                workers = client.nthreads()
            except OSError as unanswered:
                raise CancelledError from unanswered
            if workers:
                answered = called
            elif called - answered > WORKER_SECONDS:
                raise WorkersLost(f"The Dask scheduler at {address} lost all its workers.")

    return check


@contextmanager
def _dask_logs_silenced() -> Iterator[None]:
    """Dask logs a traceback for each thing that a lost scheduler breaks. One sentence will do."""
    logs = map(logging.getLogger, ("distributed", "distributed.client"))  # it gives each a level
    levels = {log: log.level for log in logs}
    for log in levels:
        log.setLevel(logging.CRITICAL + 1)
    try:
        yield
    finally:
        for log, level in levels.items():
            log.setLevel(level)

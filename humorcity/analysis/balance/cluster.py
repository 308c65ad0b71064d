"""Somebody's Dask cluster as a pool, and what to say when it fails."""

import logging
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from time import monotonic
from typing import Any

from humorcity.analysis.balance.pool import Pool, WorkersLost
from humorcity.files.text import refusal

CONNECT_SECONDS = 15.0
WORKER_SECONDS = 60.0  # for a first worker to join, or for one to come back
_ROLL_CALL_SECONDS = 1.0


@contextmanager
def cluster(address: str) -> Iterator[Pool]:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise refusal("A scheduler needs Dask: pip install 'humorcity[dask]'", None) from None
    if not (address := address.strip()):
        raise refusal("The scheduler's address is blank. It looks like tcp://HOST:8786.", None)
    try:
        client: Any = Client(  # type: ignore[no-untyped-call]
            address, timeout=CONNECT_SECONDS, set_as_default=False
        )
    except (OSError, ValueError) as error:
        reason = f"No Dask scheduler answers at '{address}' ({error}). Give it as tcp://HOST:8786."
        raise refusal(reason, None) from None
    with _unlogged(), client:
        executor = client.get_executor(pure=False)
        try:
            _await_a_worker(client, address)
            yield Pool(executor, sum(client.nthreads().values()), check=_roll_call(client, address))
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


def _roll_call(client: Any, address: str) -> Callable[[], None]:
    """Left to itself, a scheduler that has lost all its workers waits for ever."""
    called = answered = monotonic()

    def check() -> None:
        nonlocal called, answered
        if client.status != "running":
            raise CancelledError
        if monotonic() - called > _ROLL_CALL_SECONDS:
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
def _unlogged() -> Iterator[None]:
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

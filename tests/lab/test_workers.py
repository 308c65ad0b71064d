"""The same games on any workers, and no worker left behind."""

import os
import socket
import subprocess
import sys
from contextlib import closing

import psutil
import pytest
from click.testing import CliRunner
from distributed import LocalCluster

from humorcity import InvalidInput
from humorcity.analysis.balance import runner, workers
from humorcity.analysis.balance.results import Results
from humorcity.analysis.balance.simulation import variants
from humorcity.analysis.balance.workers import Workers
from humorcity.cli import main
from tests.browser.servers import wait_until
from tests.processes import alive

KERNEL = """
import os, time
from humorcity.analysis.balance.workers import Workers
with Workers(1, polite=True).hired(1) as (pool, _):
    print(pool.submit(os.getpid).result(), flush=True)
    pool.submit(time.sleep, 100).result()
"""


def simulate(*arguments):
    line = ["simulate", "--games", "24", "--players", "2", "--json", *arguments]
    return CliRunner().invoke(main, line, catch_exceptions=False)


def our_workers():
    children = filter(alive, psutil.Process().children())
    return [child for child in children if "LokyProcess" in " ".join(child.cmdline())]


@pytest.fixture(scope="module")
def alone():
    return simulate("--jobs", "1").stdout


def test_two_workers_give_the_same_bytes_as_one_and_end_with_the_job(alone, monkeypatch):
    monkeypatch.setattr(runner, "GAMES_IN_A_BATCH", 5)
    assert simulate("--jobs", "2").stdout == alone
    assert our_workers() == []


def test_a_dask_cluster_gives_the_same_bytes(alone, monkeypatch):
    here = {"dashboard_address": "127.0.0.1:0", "worker_dashboard_address": "127.0.0.1:0"}
    with LocalCluster(host="127.0.0.1", n_workers=0, threads_per_worker=2, **here) as cluster:
        address = cluster.scheduler_address
        with monkeypatch.context() as hurried:
            hurried.setattr(workers, "WORKER_SECONDS", 0.1)
            assert "has no workers" in simulate("--scheduler", address).stderr
        cluster.scale(2)
        cluster.wait_for_workers(2)
        monkeypatch.setattr(runner, "GAMES_IN_A_BATCH", 3)
        assert simulate("--scheduler", address).stdout == alone
        assert (
            sum(tasks.state_counts["memory"] for tasks in cluster.scheduler.task_prefixes.values())
            == 8
        )


def test_a_scheduler_that_does_not_answer_is_bad_input(monkeypatch):
    monkeypatch.setattr(workers, "CONNECT_SECONDS", 0.3)
    with socket.socket() as ours:  # bound, so the port is nobody else's, but not listening
        ours.bind(("127.0.0.1", 0))
        result = simulate("--scheduler", f"tcp://127.0.0.1:{ours.getsockname()[1]}")
    assert result.exit_code == 2
    assert "No Dask scheduler answers" in result.stderr
    assert "is blank" in simulate("--scheduler", " ").stderr


def test_without_dask_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "humorcity[dask]" in simulate("--scheduler", "").stderr


def test_a_visitors_workers_are_capped_run_last_and_end_on_cancel(monkeypatch):
    monkeypatch.setenv("HUMORCITY_JOBS", "1")
    monkeypatch.setattr(runner, "GAMES_IN_A_BATCH", 1)
    results = Results(variants(None, {"max-turns": 4}), 100_000, seed=0)
    with closing(runner.run(results, Workers.for_a_visitor())) as work:
        next(progress for progress in work if progress.done)
        (worker,) = our_workers()
        assert worker.nice() == min(os.nice(0) + 10, 19)
    assert not alive(worker)
    assert 0 < results.played < results.games


@pytest.mark.parametrize("cap", ["0", "two", "-1"])
def test_a_cap_that_makes_no_sense_is_named(monkeypatch, cap):
    monkeypatch.setenv("HUMORCITY_JOBS", cap)
    with pytest.raises(InvalidInput, match="HUMORCITY_JOBS"):
        Workers.for_a_visitor()


def test_a_worker_that_dies_is_reported():
    with pytest.raises(InvalidInput, match="worker was ended"), Workers(2).hired(2) as (pool, _):
        pool.submit(os._exit, 1).result()


def test_workers_end_when_their_kernel_is_killed():
    with subprocess.Popen([sys.executable, "-c", KERNEL], stdout=subprocess.PIPE) as kernel:
        worker = psutil.Process(int(kernel.stdout.readline()))
        family = psutil.Process(kernel.pid).children()
        assert worker in family
        kernel.kill()
    wait_until(lambda: not any(map(alive, family)), 60)

"""The same games on any workers, and no worker left behind."""

import json
import os
import random
import socket
import subprocess
import sys
import threading
from contextlib import closing, contextmanager

import psutil
import pytest
from click.testing import CliRunner
from distributed import LocalCluster

from humorcity import InvalidInput, tools
from humorcity.analysis.balance import workers
from humorcity.analysis.balance.results import Results, play_games
from humorcity.analysis.balance.simulation import variants
from humorcity.analysis.balance.workers import Workers
from humorcity.analysis.work import finish
from humorcity.bots import RandomBot
from humorcity.cli import main
from tests.browser.servers import wait_until
from tests.processes import alive

KERNEL = """
import os, time
from humorcity.analysis.balance.workers import Workers
with Workers(1, low_priority=True).pool(1) as pool:
    print(pool.executor.submit(os.getpid).result(), flush=True)
    pool.executor.submit(time.sleep, 100).result()
"""


def simulate(*arguments):
    line = ["simulate", "--games", "24", "--players", "2", "--json", *arguments]
    return CliRunner().invoke(main, line, catch_exceptions=False)


def our_workers():
    children = filter(alive, psutil.Process().children())
    return [child for child in children if "LokyProcess" in " ".join(child.cmdline())]


def with_own_bots(**where):
    """As a notebook would give them: neither can be imported by a worker."""
    bots = [lambda game: random.choice(game.prompt.options), lambda game: game.prompt.options[0]]
    changes = {"players": 3, "max-turns": 40, "starting-cash@3": 900, "engine": "1-6"}
    return tools.simulate(
        games=12, bots=[*bots, RandomBot()], changes=changes, per_game=True, **where
    ).to_json()


@pytest.fixture(scope="module")
def alone():
    return simulate("--jobs", "1").stdout


def test_two_workers_give_the_same_bytes_as_one_and_end_with_the_job(alone, monkeypatch):
    monkeypatch.setattr(workers, "GAMES_IN_A_BATCH", 5)
    assert simulate("--jobs", "2").stdout == alone
    assert with_own_bots(jobs=2) == with_own_bots(jobs=1)
    assert our_workers() == []


def test_a_dask_cluster_gives_the_same_bytes(alone, monkeypatch):
    here = {"dashboard_address": "127.0.0.1:0", "worker_dashboard_address": "127.0.0.1:0"}
    with LocalCluster(host="127.0.0.1", n_workers=0, threads_per_worker=2, **here) as ours:
        address = ours.scheduler_address
        with monkeypatch.context() as hurried:
            hurried.setattr(workers, "WORKER_SECONDS", 0.1)
            assert "has no workers" in simulate("--scheduler", address).stderr
        ours.scale(2)
        ours.wait_for_workers(2)
        monkeypatch.setattr(workers, "GAMES_IN_A_BATCH", 3)
        assert simulate("--scheduler", address).stdout == alone
        assert (
            sum(tasks.state_counts["memory"] for tasks in ours.scheduler.task_prefixes.values())
            == 8
        )
        assert with_own_bots(scheduler=address) == with_own_bots(jobs=1)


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
    assert "pip install distributed" in simulate("--scheduler", "").stderr


def test_a_visitors_workers_are_capped_run_last_and_end_on_cancel(monkeypatch):
    monkeypatch.setenv("HUMORCITY_JOBS", "1")
    monkeypatch.setattr(workers, "GAMES_IN_A_BATCH", 1)
    results = Results(variants(None, {"max-turns": 4}), 100_000, seed=0)
    with closing(play_games(results, Workers.for_a_visitor())) as work:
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
    def quitter(game):
        os._exit(1)

    with pytest.warns(UserWarning, match="worker was ended"):
        assert "first 0 of 20 games" in tools.simulate(games=20, bots=quitter, jobs=2).verdict


def test_a_bot_that_cannot_be_sent_to_a_worker_is_named_as_the_cause():
    lock = threading.Lock()
    with pytest.raises(InvalidInput, match="Play with jobs=1"):
        tools.simulate(games=20, bots=lambda game: lock, jobs=2)


def test_workers_end_when_their_kernel_is_killed():
    with subprocess.Popen([sys.executable, "-c", KERNEL], stdout=subprocess.PIPE) as kernel:
        worker = psutil.Process(int(kernel.stdout.readline()))
        family = psutil.Process(kernel.pid).children()
        assert worker in family
        kernel.kill()
    wait_until(lambda: not any(map(alive, family)), 60)


def test_in_a_browser_games_are_played_in_this_process_one_at_a_time(alone, monkeypatch):
    monkeypatch.setattr(workers, "in_a_browser", lambda: True)
    monkeypatch.setitem(sys.modules, "joblib", None)
    results = Results(variants(None, {"players": 2}), 24, seed=0)
    done = [progress.done for progress in play_games(results, Workers.for_a_visitor())]
    assert done == list(range(1, 25))
    assert results.to_json() == alone.strip()


@contextmanager
def a_cluster_of_processes(tmp_path):
    """Real processes, so that the scheduler can die without a word."""
    file, quiet = tmp_path / "scheduler.json", {"stderr": subprocess.DEVNULL}
    shared = ["--scheduler-file", file, "--host", "127.0.0.1", "--no-dashboard"]
    shared += ["--dashboard-address", "127.0.0.1:0"]
    dask = [sys.executable, "-m", "dask"]
    started = [
        subprocess.Popen([*dask, "scheduler", "--port", "0", *shared], **quiet),
        subprocess.Popen([*dask, "worker", "--nthreads", "1", "--no-nanny", *shared], **quiet),
    ]
    try:
        wait_until(lambda: file.exists() and file.read_text().endswith("}"), 120)
        yield json.loads(file.read_text())["address"], *started
    finally:
        for process in started:
            process.kill()
            process.wait()


@pytest.mark.parametrize(
    ("victim", "words"), [(0, "stopped answering"), (1, "lost all its workers")]
)
def test_a_cluster_that_fails_in_mid_run_is_named_and_its_games_are_kept(
    tmp_path, monkeypatch, caplog, victim, words
):
    with a_cluster_of_processes(tmp_path) as (address, *processes):

        def watched(work):
            next(progress for progress in work if progress.done)
            monkeypatch.setattr(workers, "WORKER_SECONDS", 0.1)
            processes[victim].kill()
            return finish(work)

        monkeypatch.setattr("humorcity.cli.progress.with_progress", watched)
        result = simulate("--scheduler", address, "--games", "100000")
    kept = json.loads(result.stdout)
    assert (result.exit_code, caplog.text) == (1, "")
    assert f"{address} {words}. These results are of the first {kept['games']} of" in result.stderr
    assert words in kept["stopped"] and words in kept["verdict"]
    here = json.loads(simulate("--jobs", "1", "--games", str(kept["games"])).stdout)
    assert kept["rules"] == here["rules"]

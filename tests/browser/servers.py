"""Runs one of humorcity's servers for a test, and stops it afterwards."""

import re
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from typing import NamedTuple

import psutil

HUMORCITY = (sys.executable, "-m", "humorcity")
ADDRESS = re.compile(r"http://127\.0\.0\.1:\d+/\S*")


class Server(NamedTuple):
    address: str
    process: subprocess.Popen
    log: object

    def kernels(self):
        """They are forked from a helper process of the server's."""
        helpers = psutil.Process(self.process.pid).children()
        return [kernel for helper in helpers for kernel in helper.children()]


@contextmanager
def running(command, log, **options):
    """Yields once the command has printed its address. `log` is a path for all that it prints."""
    with log.open("w") as out:
        process = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=out, stderr=subprocess.STDOUT, **options
        )
    try:
        wait_until(lambda: ADDRESS.search(log.read_text()) or process.poll() is not None)
        assert process.poll() is None, log.read_text()
        yield Server(ADDRESS.search(log.read_text())[0], process, log)
    finally:
        process.send_signal(signal.SIGTERM)
        try:
            process.wait(10)
        except subprocess.TimeoutExpired:  # JupyterLab can hang if a kernel is just starting
            process.kill()
            process.wait()


def site(log, *arguments, **options):
    command = [*HUMORCITY, "serve", "--no-browser", "--port", "0", *arguments]
    return running(command, log, **options)


def relay(log, *arguments):
    return running([*HUMORCITY, "relay", "--port", "0", *arguments], log)


def wait_until(condition, seconds=90, every=0.1):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(every)

"""A slow line and a slow processor. Chromium's own throttles leave out its workers."""

import socket
import threading
import time
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

import psutil

_CHUNK = 16_384
_SLICE_SECONDS = 0.005


@contextmanager
def slow_line(address, bits_a_second):
    """Yields the same address through a relay, whose connections share one line."""
    parts, line, free_at = urlsplit(address), threading.Lock(), [0.0]

    def pass_on(source, target, throttled):
        with suppress(OSError):
            while chunk := source.recv(_CHUNK):
                if throttled:
                    with line:
                        start = max(free_at[0], time.monotonic() - 0.01)
                        due = free_at[0] = start + 8 * len(chunk) / bits_a_second
                    time.sleep(max(0, due - time.monotonic()))
                target.sendall(chunk)
            target.shutdown(socket.SHUT_WR)

    def accept():
        with suppress(OSError):
            while True:
                near, _ = listener.accept()
                far = socket.create_connection((parts.hostname, parts.port))
                for ends in ((near, far, False), (far, near, True)):
                    ends[0].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    threading.Thread(target=pass_on, args=ends, daemon=True).start()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=accept, daemon=True).start()
        yield parts._replace(netloc=f"127.0.0.1:{listener.getsockname()[1]}").geturl()


@contextmanager
def slow_processor(times):
    """In the browser that this program started, pages and workers run 1/`times` of the time."""
    over, pages = threading.Event(), []

    def each(processes, action):
        for process in processes:
            with suppress(psutil.Error):
                action(process)

    def find_pages():
        while not over.wait(0.1):
            found = {}
            each(psutil.Process().children(True), lambda p, f=found: f.update({p: p.cmdline()}))
            pages[:] = [p for p, command in found.items() if "--type=renderer" in str(command)]

    def pause_and_resume():
        while not over.is_set():
            each(paused := pages[:], psutil.Process.suspend)
            time.sleep(_SLICE_SECONDS * (times - 1))
            each(paused, psutil.Process.resume)
            time.sleep(_SLICE_SECONDS)

    threads = [threading.Thread(target=work) for work in (find_pages, pause_and_resume)]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        over.set()
        for thread in threads:
            thread.join()

"""The life of a forked kernel."""

import multiprocessing
import os
import signal
import sys
import threading


def run_kernel(arguments: list[str], environment: dict[bytes, bytes], folder: str) -> None:
    from ipykernel.kernelapp import IPKernelApp

    # Ctrl-C must reach the server alone. Not setsid: Linux weighs niceness within a session only.
    os.setpgid(0, 0)
    os.chdir(folder)
    os.environ.clear()
    os.environb.update(environment)
    # Another thread sends the painted board, and would otherwise wait for the panels' redraw.
    sys.setswitchinterval(0.0002)
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    IPKernelApp.launch_instance([*arguments, f"--IPKernelApp.parent_handle={os.getppid()}"])


def _end_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os.killpg(0, signal.SIGKILL)

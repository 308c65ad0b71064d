"""The life of a forked kernel."""

import multiprocessing
import os
import signal
import threading


def run_kernel(arguments: list[str], environment: dict[bytes, bytes], folder: str) -> None:
    from ipykernel.kernelapp import IPKernelApp

    os.setsid()  # so that Ctrl-C reaches the server alone, which then ends its kernels
    os.chdir(folder)
    os.environ.clear()
    os.environb.update(environment)
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    IPKernelApp.launch_instance([*arguments, f"--IPKernelApp.parent_handle={os.getppid()}"])


def _end_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os.killpg(0, signal.SIGKILL)

"""Starts a page's kernel by forking a process that has done the imports, where systems can.

That halves the wait for a page, and kernels share most of their memory.
"""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from contextlib import suppress
from multiprocessing.process import BaseProcess
from typing import Any

from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.provisioning.local_provisioner import LocalProvisioner

CAN_FORK = "forkserver" in multiprocessing.get_all_start_methods()


def start_fork_server() -> None:
    from multiprocessing import forkserver

    forkserver.set_forkserver_preload(["humorcity.site.kernel_preload", "humorcity.cli"])
    forkserver.ensure_running()


class _PopenAdapter:
    """As much of subprocess.Popen as Jupyter uses."""

    stdin = stdout = stderr = None

    def __init__(self, process: BaseProcess, pid: int) -> None:
        self._process, self._pid = process, pid

    def poll(self) -> int | None:
        return self._process.exitcode

    wait = poll  # asked only once it has ended

    def send_signal(self, number: int) -> None:
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self._pid, number)


class ForkingProvisioner(LocalProvisioner):
    async def launch_kernel(self, cmd: list[str], **kwargs: Any) -> KernelConnectionInfo:
        self.cwd = kwargs["cwd"]
        # Some of the names are Voilà's own enums, and unpickling those would import all of it.
        environment = {os.fsencode(name): os.fsencode(text) for name, text in kwargs["env"].items()}
        process = multiprocessing.get_context("forkserver").Process(
            target=_run_kernel, args=(cmd[cmd.index("-f") :], environment, self.cwd)
        )
        await asyncio.to_thread(process.start)  # the first waits for the imports
        assert process.pid is not None
        vars(self).update(
            process=_PopenAdapter(process, process.pid), pid=process.pid, pgid=process.pid
        )
        return self.connection_info


def _run_kernel(arguments: list[str], environment: dict[bytes, bytes], folder: str) -> None:
    """Runs in the forked process, until the kernel ends."""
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

"""The kernels behind the site's pages: one for each, holding a slot until it ends."""

import os
from collections.abc import Callable
from contextvars import ContextVar
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

from humorcity.site.kernel_forking import CAN_FORK, ForkingProvisioner
from humorcity.site.visitor_limit import VisitorLimit

_LONGEST_SOCKET_PATH = 100  # macOS takes 103 bytes, and Jupyter adds two
_serial = count()


class StartingPage(NamedTuple):
    id: str
    kernel_died: Callable[[], None]


# Voilà starts the kernel deep inside its handler. This is how the kernel learns of its page.
starting_page: ContextVar[StartingPage] = ContextVar("starting_page")


class PageKernelManager(AsyncMappingKernelManager):
    visitor_limit: VisitorLimit

    def new_kernel_id(self, **_: Any) -> str:
        return starting_page.get().id

    def pre_start_kernel(self, kernel_name: str | None, kwargs: Any) -> tuple[Any, str, str]:
        kernel, name, page = super().pre_start_kernel(kernel_name, kwargs)
        if CAN_FORK:
            spec = kernel.kernel_spec
            kernel.provisioner = ForkingProvisioner(kernel_id=page, kernel_spec=spec, parent=kernel)
            # Jupyter picks TCP ports before the kernel binds them, and others may get in between.
            sockets = str(Path(self.connection_dir, str(next(_serial))))
            if len(os.fsencode(sockets)) <= _LONGEST_SOCKET_PATH:
                kernel.transport, kernel.ip, kernel.cache_ports = "ipc", sockets, False
        return kernel, name, page

    async def start_kernel(self, **options: Any) -> str:  # type: ignore[override]
        # Otherwise all the kernels queue for one history file in the host's home folder.
        no_history = ["--HistoryManager.enabled=False"]
        page = await super().start_kernel(**options, extra_arguments=no_history)
        self.add_restart_callback(page, starting_page.get().kernel_died, "dead")
        return page

    def notify_connect(self, kernel_id: str) -> None:
        self.visitor_limit.connected(kernel_id)
        super().notify_connect(kernel_id)  # type: ignore[no-untyped-call]

    def remove_kernel(self, kernel_id: str) -> Any:
        self.visitor_limit.ended(kernel_id)
        return super().remove_kernel(kernel_id)

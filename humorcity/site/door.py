"""Lets visitors in while there is room, a few at a time, and frees a seat as its kernel ends."""

from contextvars import ContextVar
from http import HTTPStatus
from typing import Any
from uuid import uuid4

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from tornado.web import HTTPError
from voila.tornado.handler import TornadoVoilaHandler

from humorcity.site import places
from humorcity.site.forking import CAN_FORK, Forking
from humorcity.site.seats import Seats

RETRY_SECONDS = 15
_COOKIE = "humorcity-visitor"

# Voilà starts the kernel deep inside its handler. This is how the kernel gets its page's id.
_page: ContextVar[str] = ContextVar("page")


class Kernels(AsyncMappingKernelManager):
    seats: Seats

    def new_kernel_id(self, **_: Any) -> str:
        return _page.get()

    def pre_start_kernel(self, kernel_name: str | None, kwargs: Any) -> tuple[Any, str, str]:
        kernel, name, page = super().pre_start_kernel(kernel_name, kwargs)
        if CAN_FORK:
            spec = kernel.kernel_spec
            kernel.provisioner = Forking(kernel_id=page, kernel_spec=spec, parent=kernel)
        return kernel, name, page

    async def start_kernel(self, **options: Any) -> str:  # type: ignore[override]
        # Otherwise all the kernels queue for one history file in the host's home folder.
        forgetful = ["--HistoryManager.enabled=False"]
        return await super().start_kernel(**options, extra_arguments=forgetful)

    def remove_kernel(self, kernel_id: str) -> Any:
        self.seats.give_up(kernel_id)
        return super().remove_kernel(kernel_id)


class Door(TornadoVoilaHandler):  # type: ignore[misc]
    _gone = False

    async def get(self, path: str) -> None:
        if path not in places.pages():
            raise HTTPError(HTTPStatus.NOT_FOUND)
        kernels: Kernels = self.kernel_manager
        visitor, page = self.get_cookie(_COOKIE) or uuid4().hex, str(uuid4())
        if not kernels.seats.take(visitor, page):
            self._turn_away()
            return
        self.set_cookie(_COOKIE, visitor, httponly=True, samesite="Lax")
        _page.set(page)
        try:
            # A class that starts all its kernels at once would see them all time out.
            async with self.settings["starting"]:
                if not self._gone:
                    await super().get(path)
        finally:
            if page not in kernels:
                kernels.seats.give_up(page)
            elif self._gone:
                await self.kernel_manager.shutdown_kernel(page)

    def on_connection_close(self) -> None:
        self._gone = True

    def _turn_away(self) -> None:
        self.set_status(HTTPStatus.SERVICE_UNAVAILABLE)
        self.set_header("Retry-After", RETRY_SECONDS)
        self.set_header("Cache-Control", "no-store")
        self.finish(self.render_template("full.html", retry_seconds=RETRY_SECONDS))

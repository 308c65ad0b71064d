"""Lets visitors in while there is room, a few at a time, and says so if their page won't start."""

import asyncio
from http import HTTPStatus
from uuid import uuid4

from tornado.web import HTTPError
from voila.tornado.handler import TornadoVoilaHandler

from humorcity.site import places
from humorcity.site.kernels import Kernels, Page, opening

RETRY_SECONDS = 15
START_WITHIN_SECONDS = 120
_COOKIE = "humorcity-visitor"


class Door(TornadoVoilaHandler):  # type: ignore[misc]
    _gone = False
    _deadline: asyncio.Timeout | None = None

    async def get(self, path: str) -> None:
        if path not in places.pages():
            raise HTTPError(HTTPStatus.NOT_FOUND)
        kernels: Kernels = self.kernel_manager
        visitor, page = self.get_cookie(_COOKIE) or uuid4().hex, str(uuid4())
        if not kernels.seats.take(visitor, page):
            self._turn_away()
            return
        self.set_cookie(_COOKIE, visitor, httponly=True, samesite="Lax")
        opening.set(Page(page, self._give_up))
        started = False
        try:
            # A class that starts all its kernels at once would see them all time out.
            async with self.settings["starting"]:
                started = not self._gone and await self._start(path)
        finally:
            if page not in kernels:
                kernels.seats.give_up(page)
            elif self._gone or not started:
                await self.kernel_manager.shutdown_kernel(page)

    async def _start(self, path: str) -> bool:
        """Voilà alone would keep the page, and its place in the queue, waiting for ever."""
        try:
            async with asyncio.timeout(START_WITHIN_SECONDS) as self._deadline:
                await super().get(path)
        except TimeoutError:
            self.log.error("%s didn't start: its kernel died or never answered.", path)
            self.write(self.render_template("stalled.html"))
            return False
        finally:
            self._deadline = None
        return True

    def _give_up(self) -> None:
        if self._deadline and not self._deadline.expired():
            self._deadline.reschedule(0)

    def on_connection_close(self) -> None:
        self._gone = True

    def _turn_away(self) -> None:
        self.set_status(HTTPStatus.SERVICE_UNAVAILABLE)
        self.set_header("Retry-After", RETRY_SECONDS)
        self.set_header("Cache-Control", "no-store")
        self.finish(self.render_template("full.html", retry_seconds=RETRY_SECONDS))

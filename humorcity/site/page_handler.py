"""Serves a live page while there is room, a few at a time, and says so if it won't start."""

import asyncio
from http import HTTPStatus
from uuid import uuid4

from jupyter_server.services.kernels.handlers import KernelHandler
from tornado.ioloop import IOLoop
from tornado.web import HTTPError
from voila.tornado.handler import TornadoVoilaHandler

from humorcity.site import places
from humorcity.site.kernels import StartingPage, starting_page
from humorcity.site.visitor_limit import UnconnectedPage, VisitorLimit

RETRY_SECONDS = 15
START_WITHIN_SECONDS = 120
_COOKIE = "humorcity-visitor"
# Browsers send one or both as they open a page. Link previews and plain HTTP clients don't.
_BROWSERS_SEND = ("Sec-Fetch-Dest", "Upgrade-Insecure-Requests")


class LivePageHandler(TornadoVoilaHandler):  # type: ignore[misc]
    _unwanted = False
    _sent = False
    _deadline: asyncio.Timeout | None = None

    async def get(self, path: str) -> None:
        if path not in places.pages():
            raise HTTPError(HTTPStatus.NOT_FOUND)
        visitor_limit: VisitorLimit = self.kernel_manager.visitor_limit
        visitor, self._page = self.get_cookie(_COOKIE) or uuid4().hex, str(uuid4())
        from_browser = any(header in self.request.headers for header in _BROWSERS_SEND)
        if not visitor_limit.admit(visitor, UnconnectedPage(self._page, from_browser, self._end)):
            self._turn_away()
            return
        self.set_cookie(_COOKIE, visitor, path=self.base_url, httponly=True, samesite="Lax")
        starting_page.set(StartingPage(self._page, self._stop_starting))
        try:
            # A class that starts all its kernels at once would see them all time out.
            async with self.settings["starting"]:
                if self._unwanted:
                    self._turn_away()
                else:
                    self._sent = await self._start(path)
        finally:
            if self._sent and not self._unwanted:
                visitor_limit.await_connection(self._page)
            else:
                visitor_limit.ended(self._page)
                await self._end_kernel()

    async def _start(self, path: str) -> bool:
        """Voilà alone would keep the page, and its place in the queue, waiting for ever."""
        try:
            async with asyncio.timeout(START_WITHIN_SECONDS) as self._deadline:
                await super().get(path)
        except TimeoutError:
            self.log.error("%s didn't start: its kernel died or never answered.", path)
            reason = "This page didn't start. The server may be short of memory, or very busy."
            self.write(self.render_template("failed.html", reason=reason))
            return False
        finally:
            self._deadline = None
        return True

    def _stop_starting(self) -> None:
        if self._deadline and not self._deadline.expired():
            self._deadline.reschedule(0)

    def _end(self) -> None:
        """A kernel that is still starting is left to finish: `get` then ends it."""
        self._unwanted = True
        if self._sent:
            IOLoop.current().add_callback(self._end_kernel)

    async def _end_kernel(self) -> None:
        if self._page in self.kernel_manager:
            await self.kernel_manager.shutdown_kernel(self._page)

    def on_connection_close(self) -> None:
        self._unwanted = True

    def _turn_away(self) -> None:
        self.set_status(HTTPStatus.SERVICE_UNAVAILABLE)
        self.set_header("Retry-After", RETRY_SECONDS)
        self.set_header("Cache-Control", "no-store")
        self.finish(self.render_template("full.html", retry_seconds=RETRY_SECONDS))


class KernelStatusHandler(KernelHandler):
    """A page that asks after its kernel is still on its way."""

    async def get(self, kernel_id: str) -> None:
        self.settings["kernel_manager"].visitor_limit.await_connection(kernel_id)
        await super().get(kernel_id)  # type: ignore[misc]

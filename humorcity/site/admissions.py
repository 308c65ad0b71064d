"""Gives pages their seats, and takes back those of pages that never connect to their kernels."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from humorcity.site.seats import Seats

# A browser that is still fetching the page's scripts calls in every few seconds.
SILENCE_SECONDS = 12.0


@dataclass
class UnconnectedPage:
    id: str
    from_browser: bool  # and not from a link preview, a crawler or a health check
    end: Callable[[], None]
    timer: asyncio.TimerHandle | None = None


class Admissions:
    def __init__(self, seats: Seats) -> None:
        self._seats = seats
        self._unconnected: dict[str, UnconnectedPage] = {}

    def admit(self, visitor: str, page: UnconnectedPage) -> bool:
        """False if there is no room. A browser takes the seat of anything that isn't one."""
        while not self._seats.take(visitor, page.id):
            previews = [other for other in self._unconnected.values() if not other.from_browser]
            if not (page.from_browser and previews):
                return False
            self._evict(previews[0])
        self._unconnected[page.id] = page
        return True

    def await_connection(self, page_id: str) -> None:
        """For when a page has been sent, and each time that it is heard from."""
        if page := self._unconnected.get(page_id):
            if page.timer:
                page.timer.cancel()
            page.timer = asyncio.get_running_loop().call_later(SILENCE_SECONDS, self._evict, page)

    def connected(self, page_id: str) -> None:
        self._stop_waiting_for(page_id)

    def ended(self, page_id: str) -> None:
        self._stop_waiting_for(page_id)
        self._seats.give_up(page_id)

    def _evict(self, page: UnconnectedPage) -> None:
        self._stop_waiting_for(page.id)
        self._seats.give_up(page.id, may_return=False)
        page.end()

    def _stop_waiting_for(self, page_id: str) -> None:
        if (page := self._unconnected.pop(page_id, None)) and page.timer:
            page.timer.cancel()

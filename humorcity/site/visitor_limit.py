"""Limits how many visitors the server has at once.

A visitor is a browser, and takes one slot. Each page that it has open is a kernel.
"""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from time import monotonic

# A page closes just before the next one is asked for: nobody should lose their slot to a link.
SLOT_KEPT_SECONDS = 5.0
# A browser that is still fetching the page's scripts calls in every few seconds.
SILENCE_SECONDS = 12.0


class Slots:
    """Counts visitors and their open pages."""

    def __init__(self, most_visitors: int, clock: Callable[[], float] = monotonic) -> None:
        self.most_visitors = most_visitors
        self.most_pages = 2 * most_visitors + 10  # room to look up a rule in a second tab
        self._clock = clock
        self._visitor_by_page: dict[str, str] = {}
        self._kept_until: dict[str, float] = {}

    def take(self, visitor: str, page: str) -> bool:
        """False if there is no room."""
        now = self._clock()
        self._kept_until = {who: end for who, end in self._kept_until.items() if end > now}
        visitors = {visitor, *self._visitor_by_page.values(), *self._kept_until}
        if len(visitors) > self.most_visitors or len(self._visitor_by_page) >= self.most_pages:
            return False
        self._visitor_by_page[page] = visitor
        return True

    def give_up(self, page: str, *, may_return: bool = True) -> None:
        if (visitor := self._visitor_by_page.pop(page, None)) and may_return:
            self._kept_until[visitor] = self._clock() + SLOT_KEPT_SECONDS


@dataclass
class UnconnectedPage:
    id: str
    from_browser: bool  # and not from a link preview, a crawler or a health check
    end: Callable[[], None]
    timer: asyncio.TimerHandle | None = None


class VisitorLimit:
    """Gives each page a slot, and ends a page that never connects to its kernel."""

    def __init__(self, slots: Slots) -> None:
        self._slots = slots
        self._unconnected: dict[str, UnconnectedPage] = {}

    def admit(self, visitor: str, page: UnconnectedPage) -> bool:
        """False if there is no room. A browser takes the slot of anything that isn't one."""
        while not self._slots.take(visitor, page.id):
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
        self._slots.give_up(page_id)

    def _evict(self, page: UnconnectedPage) -> None:
        self._stop_waiting_for(page.id)
        self._slots.give_up(page.id, may_return=False)
        page.end()

    def _stop_waiting_for(self, page_id: str) -> None:
        if (page := self._unconnected.pop(page_id, None)) and page.timer:
            page.timer.cancel()

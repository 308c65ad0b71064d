"""Who is on the site. A visitor is a browser, and each page it has open is a kernel."""

from collections.abc import Callable
from time import monotonic

# A page closes just before the next one is asked for: nobody should lose their seat to a link.
SEAT_KEPT_SECONDS = 5.0


class Seats:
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
            self._kept_until[visitor] = self._clock() + SEAT_KEPT_SECONDS

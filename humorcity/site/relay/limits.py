"""What the relay allows, and what it says when it refuses. docs/hosting.md lists them."""

from time import monotonic
from typing import NamedTuple

MOST_TABLES = 500
MOST_GUESTS = 16  # at one table
MOST_UNREAD_BYTES = 4_000_000  # waiting to go to one browser
MOST_NEWCOMERS = 500  # sockets that have yet to say which table they want
HELLO_WITHIN_SECONDS = 10.0
BURST_SECONDS = 10  # this much of a rate may be used all at once


class SendingLimits(NamedTuple):
    message_bytes: int
    messages_a_second: int
    bytes_a_second: int


HOST_LIMITS = SendingLimits(1_000_000, 500, 4_000_000)
# All the guests together can't fill the host's share of unread bytes in one burst.
GUEST_LIMITS = SendingLimits(16_000, 20, 16_000)


class Refusal(Exception):
    """`reason` is for the page to show. Unless `final`, the page tries again by itself."""

    def __init__(self, code: str, reason: str, *, final: bool = False) -> None:
        super().__init__(reason)
        self.code, self.reason, self.final = code, reason, final


class RateLimit:
    """A token bucket."""

    def __init__(self, per_second: float) -> None:
        self._per_second = per_second
        self._left, self._at = per_second * BURST_SECONDS, monotonic()

    def allows(self, amount: int) -> bool:
        now = monotonic()
        earned = (now - self._at) * self._per_second
        self._left = min(self._left + earned, self._per_second * BURST_SECONDS) - amount
        self._at = now
        return self._left >= 0

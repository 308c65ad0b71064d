"""A page's messages, each delivered once and in order.

A websocket that drops loses messages with no error, and reconnects silently. So both ends number
what they send and keep it until it is acknowledged. The other end is static/channel.js.
"""

from collections import deque
from collections.abc import Callable, Sequence
from uuid import uuid4

from humorcity_widgets.ui.wire import Buffers, Message, wire


class Channel:
    """`deliver` gets each event. `recovered` is told of an outage, which other widgets miss."""

    def __init__(
        self, deliver: Callable[[Message, Buffers], None], recovered: Callable[[], None]
    ) -> None:
        self.id = uuid4().hex[:12]
        self._deliver, self._recovered = deliver, recovered
        self._client: str | None = None  # the browser tab that last opened the page
        self._heard = self._sent = 0
        self._unacknowledged: deque[tuple[Message, Buffers]] = deque()
        wire().pages[self.id] = self.receive

    def send(self, calls: Sequence[object], buffers: Buffers = ()) -> None:
        """With no browser there, nothing is sent: one that arrives is sent everything."""
        if self._client:
            self._sent += 1
            message = {"n": self._sent, "heard": self._heard, "calls": calls}
            self._unacknowledged.append((message, buffers))
            self.transmit(message, buffers)

    def receive(self, message: Message, buffers: Buffers) -> None:
        if message["client"] != self._client:
            if message["got"]:
                return  # from a tab that another has taken over from
            self._client, self._heard, self._sent = message["client"], 0, 0
            self._unacknowledged.clear()
        while self._unacknowledged and self._unacknowledged[0][0]["n"] <= message["got"]:
            self._unacknowledged.popleft()
        if "ping" in message:
            self.transmit({"pong": message["ping"], "heard": self._heard, "sent": self._sent})
        elif "resend" in message:
            for lost in self._unacknowledged:
                self.transmit(*lost)
            self._recovered()
        elif message["n"] == self._heard + 1:
            self._heard += 1
            self._deliver(message["event"], buffers)

    def transmit(self, message: Message, buffers: Buffers = ()) -> None:
        wire().send({**message, "page": self.id, "client": self._client}, list(buffers))

    def close(self) -> None:
        if wire().pages.pop(self.id, None) and self._client:
            self.transmit({"closed": True})
        self._client = None

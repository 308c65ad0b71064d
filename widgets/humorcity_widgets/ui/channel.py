"""A page's messages, each delivered once and in order.

A websocket that drops loses messages with no error, and reconnects silently. So both ends number
what they send and keep it until it is acknowledged. The other end is static/channel.js.
"""

from collections import deque
from collections.abc import Callable, Sequence
from uuid import uuid4

from humorcity_widgets.ui.wire import Buffers, Message, wire


class Channel:
    """`deliver` gets each event. `recovered` is told of an outage, which other widgets miss.

    It goes over the page's wire, unless it is given another way to `post` its messages.
    """

    def __init__(
        self,
        deliver: Callable[[Message, Buffers], None],
        recovered: Callable[[], None],
        post: Callable[[Message], object] | None = None,
    ) -> None:
        self.id = uuid4().hex[:12]
        self._deliver, self._recovered, self._post = deliver, recovered, post
        self.client: str | None = None  # the browser tab that last opened the page
        self._heard = self._sent = 0
        self._unacknowledged: deque[tuple[Message, Buffers]] = deque()
        if post is None:
            wire().pages[self.id] = self.receive

    @property
    def backlog(self) -> int:
        """How many messages have yet to be acknowledged."""
        return len(self._unacknowledged)

    def send(self, calls: Sequence[object], buffers: Buffers = ()) -> None:
        """With no browser there, nothing is sent: one that arrives is sent everything."""
        if self.client:
            self._sent += 1
            message = {"n": self._sent, "heard": self._heard, "calls": calls}
            self._unacknowledged.append((message, buffers))
            self.transmit(message, buffers)

    def receive(self, message: Message, buffers: Buffers) -> None:
        if message["client"] != self.client:
            if message["got"]:
                return  # from a tab that another has taken over from
            self.client, self._heard, self._sent = message["client"], 0, 0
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
        if self._post:
            self._post({**message, "client": self.client})
        else:
            wire().send({**message, "page": self.id, "client": self.client}, list(buffers))

    def close(self) -> None:
        if wire().pages.pop(self.id, None) and self.client:
            self.transmit({"closed": True})
        self.client = None

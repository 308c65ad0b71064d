"""One browser's socket. The other end is static/relay.js in humorcity_widgets.

The first message is JSON: a `secret`, an `opening` and, from a guest, a `table`. Any other, either
way, is a name, a space and some JSON. The name is the receiver's as it comes in, and the sender's
as it goes out. The JSON is never read, unless the name is the relay's own.
"""

import asyncio
import json
from contextlib import suppress
from typing import Any

from tornado.web import RequestHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from humorcity.site.relay import limits
from humorcity.site.relay.limits import RateLimit, Refusal
from humorcity.site.relay.tables import HOST, Hello, Tables, not_understood, read_hello

_RELAY = "relay"
_NOBODY = Hello("", "", 0)


class RelayHandler(WebSocketHandler):
    # A browser answers these pings even while it holds back a hidden tab's timers.
    ping_interval = ping_timeout = 20.0
    # Past this, Tornado cuts the socket with no reason given.
    max_message_size = 2 * limits.HOST_LIMITS.message_bytes

    def initialize(self, tables: Tables, any_origin: bool = False) -> None:
        self.hello = _NOBODY
        self._tables, self._any_origin = tables, any_origin
        self._unread_bytes, self._has_left = 0, False
        self._hello_deadline: asyncio.TimerHandle | None = None
        self._limit_to(limits.GUEST_LIMITS)

    def check_origin(self, origin: str) -> bool:
        """No cookie is read, so another site's page gains nothing of a visitor's by connecting."""
        return self._any_origin or super().check_origin(origin)

    async def get(self, *args: Any, **kwargs: Any) -> None:
        if "Upgrade" in self.request.headers:
            await super().get(*args, **kwargs)
        else:
            self.set_header("Content-Type", "text/plain")
            RequestHandler.finish(self, "This is a humorcity relay. Only a game can use it.\n")

    def open(self, *_: str, **__: str) -> None:
        self.set_nodelay(True)
        busy = Refusal("full", "The relay is very busy. Trying again.")
        if len(self._tables.newcomers) >= limits.MOST_NEWCOMERS:
            self.refuse(busy)
            return
        self._tables.newcomers.add(self)
        loop = asyncio.get_running_loop()
        self._hello_deadline = loop.call_later(limits.HELLO_WITHIN_SECONDS, self.refuse, busy)

    def on_message(self, message: str | bytes) -> None:
        if self._has_left:
            return
        try:
            if isinstance(message, bytes):
                raise not_understood()
            self._count(len(message.encode()))
            if self.hello is _NOBODY:
                self._join(read_hello(message))
            else:
                self._obey(*message.partition(" ")[::2])
        except Refusal as refusal:
            self.refuse(refusal)

    def on_close(self) -> None:
        self._has_left = True
        self._stop_waiting_for_hello()
        self._tables.leave(self)

    def tell(self, **news: object) -> None:
        self.deliver(_RELAY, json.dumps(news))

    def deliver(self, sender: str, data: str) -> None:
        if self._unread_bytes > limits.MOST_UNREAD_BYTES:
            self.refuse(
                Refusal("too-slow", "The connection is too slow for the game. Trying again.")
            )
        elif not self._has_left:
            self._write(f"{sender} {data}".encode())

    def refuse(self, refusal: Refusal) -> None:
        if not self._has_left:
            news = {"code": refusal.code, "reason": refusal.reason, "final": refusal.final}
            self._write(f"{_RELAY} {json.dumps(news)}".encode())
            self.on_close()  # now, as a dead socket takes a while to close
            self.close()

    def _join(self, hello: Hello) -> None:
        self.hello = hello
        self._stop_waiting_for_hello()
        if hello.name == HOST:
            self._limit_to(limits.HOST_LIMITS)
        self._tables.join(self)

    def _obey(self, to: str, data: str) -> None:
        if to != _RELAY:
            self._tables.pass_on(self, to, data)
        elif data == '"ping"':
            self.tell()
        elif data == '"close"' and self.hello.name == HOST:
            self._tables.close(self.hello.table)
        else:
            raise not_understood()

    def _limit_to(self, allowed: limits.SendingLimits) -> None:
        self._most_bytes = allowed.message_bytes
        self._message_rate = RateLimit(allowed.messages_a_second)
        self._byte_rate = RateLimit(allowed.bytes_a_second)

    def _count(self, size: int) -> None:
        if size > self._most_bytes:
            reason = (
                f"That is too much to send: the relay takes {self._most_bytes:,} bytes at once."
            )
            raise Refusal("too-big", reason, final=True)
        if not (self._message_rate.allows(1) and self._byte_rate.allows(size)):
            raise Refusal("too-fast", "This page sent more than the relay allows. Trying again.")

    def _write(self, message: bytes) -> None:
        size = len(message)

        def written(write: asyncio.Future[None]) -> None:
            self._unread_bytes -= size
            with suppress(WebSocketClosedError, asyncio.CancelledError):
                write.result()

        with suppress(WebSocketClosedError):  # on_close is on its way
            self.write_message(message).add_done_callback(written)
            self._unread_bytes += size

    def _stop_waiting_for_hello(self) -> None:
        self._tables.newcomers.discard(self)
        if self._hello_deadline:
            self._hello_deadline.cancel()

"""A proxy on the loopback that can delay a websocket's traffic, or swallow it and then cut it."""

import socket
import socketserver
import threading
import time
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit


class LossyProxy(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, site):
        super().__init__(("127.0.0.1", 0), _Connection)
        self.lead_to(site)
        self.address = f"http://127.0.0.1:{self.server_address[1]}/"
        self.websockets, self.swallowed = [], 0

    def lead_to(self, site):
        self.behind = ("127.0.0.1", urlsplit(site).port)

    def handle_error(self, *_):
        """The site is down. The browser's connection is closed, as by any proxy."""

    def sockets(self, having=()):
        """The open websockets whose requests had all these words."""
        return [
            one for one in self.websockets if one.is_open and all(w in one.asked for w in having)
        ]

    @contextmanager
    def outage(self, *directions, having=(), ever_ends=True):
        """Each is "up" or "down". Nobody is told until the sockets are cut at the end, if then."""
        doomed, self.swallowed = self.sockets(having), 0
        for connection in doomed:
            connection.dropping = directions
        yield
        for connection in doomed if ever_ends else ():
            connection.cut()

    @contextmanager
    def delay(self, seconds, having=()):
        slowed = self.sockets(having)
        for connection in slowed:
            connection.delay = seconds
        yield
        for connection in slowed:
            connection.delay = 0


class _Connection(socketserver.BaseRequestHandler):
    dropping, delay, is_open = (), 0, True

    def handle(self):
        with socket.create_connection(self.server.behind) as self.site:
            for end in (self.request, self.site):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            down = threading.Thread(target=self._pass_on, args=(self.site, self.request, "down"))
            down.start()
            self._pass_on(self.request, self.site, "up")
            down.join()

    def _pass_on(self, source, target, direction):
        with suppress(OSError):
            while data := source.recv(1 << 16):
                if direction == "up" and b"upgrade: websocket" in data.lower():
                    self.asked = data.decode()
                    self.server.websockets.append(self)
                time.sleep(self.delay)
                if direction in self.dropping:
                    self.server.swallowed += len(data)
                else:
                    target.sendall(data)
        self.cut()

    def cut(self):
        self.is_open = False
        for end in (self.request, self.site):
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)


@contextmanager
def lossy_proxy(site):
    with LossyProxy(site) as proxy:
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield proxy
        finally:
            proxy.shutdown()

"""A proxy on the loopback that can swallow a websocket's traffic, and then cut it."""

import socket
import socketserver
import threading
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit


class LossyProxy(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, site):
        super().__init__(("127.0.0.1", 0), _Connection)
        self.behind = ("127.0.0.1", urlsplit(site).port)
        self.address = f"http://127.0.0.1:{self.server_address[1]}/"
        self.websockets, self.swallowed = [], 0

    @contextmanager
    def outage(self, *directions):
        """Each is "up" or "down". Nobody is told until the sockets are cut at the end."""
        doomed, self.websockets, self.swallowed = self.websockets, [], 0
        for connection in doomed:
            connection.dropping = directions
        yield
        for connection in doomed:
            connection.cut()


class _Connection(socketserver.BaseRequestHandler):
    dropping = ()

    def handle(self):
        with socket.create_connection(self.server.behind) as self.site:
            down = threading.Thread(target=self._pass_on, args=(self.site, self.request, "down"))
            down.start()
            self._pass_on(self.request, self.site, "up")
            down.join()

    def _pass_on(self, source, target, direction):
        with suppress(OSError):
            while data := source.recv(1 << 16):
                if direction == "up" and b"upgrade: websocket" in data.lower():
                    self.server.websockets.append(self)
                if direction in self.dropping:
                    self.server.swallowed += len(data)
                else:
                    target.sendall(data)
        self.cut()

    def cut(self):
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

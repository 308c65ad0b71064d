"""A visitor with no browser. It asks the server for what a page would, and draws nothing."""

import asyncio
import html
import json
import re
from typing import Any
from urllib.parse import urljoin
from uuid import uuid4

from jupyter_server.services.kernels.connection.base import (
    deserialize_binary_message,
    serialize_binary_message,
)
from tornado.httpclient import AsyncHTTPClient
from tornado.websocket import websocket_connect

PATIENCE_SECONDS = 180
SCREEN = {"width": 860, "tallest": 640, "density": 1, "reduced_motion": True}


class LightVisitor:
    def __init__(self, site: str) -> None:
        self.site, self.id = site, uuid4().hex
        self.panels: dict[str, str] = {}
        self._sent = self._got = 0
        self._heard = asyncio.Event()
        self._widgets: dict[str, Any] = {}
        self._http = AsyncHTTPClient(max_clients=1000)

    @property
    def sees(self) -> str:
        return html.unescape("".join(self._on_show().values()))

    def _on_show(self, name: str = "page") -> dict[str, str]:
        """A panel, and those inside it. Others are left over from earlier."""
        shown = {name: self.panels.get(name, "")}
        for inner in re.findall(r'data-panel="([^"]+)"', shown[name]):
            shown |= self._on_show(inner)
        return shown

    async def open(self, page: str) -> None:
        """Returns once the page's controls have come, and its board has been painted."""
        address = urljoin(self.site, f"voila/render/{page}")
        as_a_browser = {"Sec-Fetch-Dest": "document"}
        got = await self._http.fetch(
            address, headers=as_a_browser, request_timeout=PATIENCE_SECONDS
        )
        (self._kernel,) = re.findall(r'"kernelId": "([\w-]+)"', got.body.decode())
        channels = f"{self.site}api/kernels/{self._kernel}/channels?session_id={self.id}"
        self._socket = await websocket_connect(channels.replace("http", "ws", 1))
        self._listening = asyncio.create_task(self._listen())

        control = {"comm_id": self.id, "target_name": "jupyter.widget.control", "data": {}}
        self._to_kernel("comm_open", control)
        self._to_kernel("comm_msg", {"comm_id": self.id, "data": {"method": "request_states"}})
        await self._until(lambda: self._widgets)
        self._wire = next(id for id, widget in self._widgets.items() if "mark" in widget["state"])
        classes = [widget["state"].get("_dom_classes") for widget in self._widgets.values()]
        pages = re.findall(r"hc-shows-(\w+)-page", str(classes))
        for self._page in reversed(pages):  # all are greeted, and the first is the one worked
            self._sent = 0
            self._to_page({"hello": address})
            self._to_page({"stored": {"whole": True}}, b"{}")
        await self._until(self._actions)
        if stage := re.search(r'data-stage="([^"]+)"', self.sees):
            self._to_page({"stage": stage[1], "measure": SCREEN})
            await self._until(lambda: "data-frame=" in self.sees)

    async def press(self, key: str, *typed: str) -> None:
        """Returns once the page has been redrawn."""
        control = re.compile(f'data-key="{re.escape(key)}"(?: data-question="([^"]*)")?')
        matches = {name: control.search(text) for name, text in self._on_show().items()}
        ((panel, found),) = [(name, match) for name, match in matches.items() if match]
        before, question = self._actions(), found[1] and html.unescape(found[1])
        self._to_page({"panel": panel, "key": key, "question": question, "args": typed})
        await self._until(lambda: self._actions() != before)

    async def leave(self) -> None:
        self._listening.cancel()
        self._socket.close()
        token = {"Cookie": f"_xsrf={self.id}", "X-XSRFToken": self.id}
        address = f"{self.site}voila/api/shutdown/{self._kernel}"
        await self._http.fetch(address, method="POST", body="", headers=token)

    def _actions(self) -> list[str]:
        return re.findall(r'data-actions="(\d+)"', self.panels.get("notice", ""))

    async def _until(self, condition: Any) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not condition():
                await self._heard.wait()
                self._heard.clear()

    async def _listen(self) -> None:
        while frame := await self._socket.read_message():
            decode = json.loads if isinstance(frame, str) else deserialize_binary_message
            data = decode(frame)["content"].get("data", {})
            self._widgets |= data.get("states", {})
            if "calls" in (message := data.get("content") or {}) and message["page"] == self._page:
                self._got = message["n"]
                for name, *arguments in message["calls"]:
                    if name == "show":
                        self.panels |= arguments[0]
            self._heard.set()

    def _to_page(self, event: dict[str, Any], *buffers: bytes) -> None:
        self._sent += 1
        message = {"page": self._page, "client": self.id, "n": self._sent, "got": self._got}
        data = {"method": "custom", "content": {**message, "event": event}}
        self._to_kernel("comm_msg", {"comm_id": self._wire, "data": data}, *buffers)

    def _to_kernel(self, kind: str, content: dict[str, Any], *buffers: bytes) -> None:
        header = {"msg_id": uuid4().hex, "msg_type": kind, "session": self.id, "version": "5.3"}
        message = {"header": header, "parent_header": {}, "metadata": {"version": "1.0.0"}}
        message |= {"content": content, "channel": "shell", "buffers": list(buffers)}
        self._socket.write_message(serialize_binary_message(message), binary=True)

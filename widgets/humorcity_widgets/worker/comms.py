"""Carries the widgets' messages between Python and the page."""

import json
from collections.abc import Callable, Iterable
from typing import Any

import comm
from comm.base_comm import BaseComm

Post = Callable[[str, list[bytes]], object]

_openings: dict[str, str] = {}  # of the widgets that were made before there was a page to tell
_posts: list[Post] = []


class _ToThePage(BaseComm):
    def publish_msg(
        self,
        msg_type: str,
        data: dict[str, Any] | None = None,
        metadata: dict[str, Any] | None = None,
        buffers: list[bytes] | None = None,
        **keys: Any,
    ) -> None:
        text = json.dumps({"type": msg_type, "id": self.comm_id, "data": data})
        for post in _posts:
            post(text, [bytes(buffer) for buffer in buffers or ()])
        if not _posts and msg_type == "comm_open":
            _openings[self.comm_id] = text
        elif msg_type == "comm_close":
            _openings.pop(self.comm_id, None)


def install() -> None:
    comm.create_comm = _ToThePage


def connect(post: Post) -> None:
    _posts.append(post)
    for opening in _openings.values():
        post(opening, [])


def receive(comm_id: str, data: str, buffers: Iterable[Any]) -> None:
    """A message for a page that has since been left is dropped."""
    if found := comm.get_comm_manager().comms.get(comm_id):
        content = {"comm_id": comm_id, "data": json.loads(data)}
        found.handle_msg({"content": content, "buffers": [b.to_memoryview() for b in buffers]})

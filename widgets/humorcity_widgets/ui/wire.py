"""The one widget that brings our script and stylesheet, and carries every page's messages."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any
from uuid import uuid4

import anywidget
import traitlets

from humorcity.games.site_edition import storage_prefix

Message = dict[str, Any]
Buffers = Sequence[bytes]
_STATIC = Path(__file__).parent.parent / "static"


def _static_files(pattern: str) -> dict[str, str]:
    return {path.name: path.read_text(encoding="utf-8") for path in sorted(_STATIC.glob(pattern))}


def stylesheet() -> str:
    return "".join(_static_files("*.css").values())


class Wire(anywidget.AnyWidget):
    """It is never displayed. Its script fills each box that has `mark` among its classes."""

    _esm = (_STATIC / "loader.js").read_text(encoding="utf-8")
    _css = stylesheet()
    modules = traitlets.Dict(_static_files("*.js")).tag(sync=True)  # the source of each, by name
    mark = traitlets.Unicode().tag(sync=True)
    prefix = traitlets.Unicode().tag(sync=True)  # of every key that the browser stores

    def __init__(self) -> None:
        model_id = uuid4().hex
        super().__init__(model_id=model_id, mark=f"hc-of-{model_id}", prefix=storage_prefix())
        self.pages: dict[str, Callable[[Message, Buffers], None]] = {}
        self.on_msg(self._route)

    def _route(self, _: object, message: Message, buffers: list[memoryview]) -> None:
        if receive := self.pages.get(message["page"]):
            receive(message, [bytes(buffer) for buffer in buffers])


@cache
def wire() -> Wire:
    return Wire()

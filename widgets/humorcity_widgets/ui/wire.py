"""The one widget that brings our script and stylesheet, and carries every page's messages."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any
from uuid import uuid4

import anywidget
import traitlets

from humorcity_widgets.ui.assets import joined

Message = dict[str, Any]
Buffers = Sequence[bytes]


class Wire(anywidget.AnyWidget):
    """It is never displayed. Its script fills each box that has `mark` among its classes."""

    _esm = joined(".js")
    _css = joined(".css")
    mark = traitlets.Unicode().tag(sync=True)

    def __init__(self) -> None:
        model_id = uuid4().hex
        super().__init__(model_id=model_id, mark=f"hc-of-{model_id}")
        self.pages: dict[str, Callable[[Message, Buffers], None]] = {}
        self.on_msg(self._route)

    def _route(self, _: object, message: Message, buffers: list[memoryview]) -> None:
        if receive := self.pages.get(message["page"]):
            receive(message, [bytes(buffer) for buffer in buffers])


@cache
def wire() -> Wire:
    return Wire()

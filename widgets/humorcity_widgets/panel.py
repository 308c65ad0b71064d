"""A panel is HTML drawn by a Python function, whose controls call back into Python.

It is one widget however many buttons it has, it keeps the keyboard focus across redraws,
and it can carry the labels and roles that screen readers need. htpy escapes all text.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, TypeVar

import anywidget
import htpy as h
import traitlets

from humorcity.files.text import MAX_BYTES
from humorcity_widgets.assets import script

T = TypeVar("T")
Action = Callable[[], object]


class Controls:
    """Makes the controls of one redraw. A `key` names a control from one redraw to the next."""

    def __init__(self) -> None:
        self.handlers: dict[str, Callable[..., object]] = {}
        # Told the `data_peek` of the control that is pointed at or has the focus, or "" for none.
        self.peeked: Callable[[str], object] = lambda _: None

    def button(
        self, label: h.Node, action: Action, key: str = "", style: str = "", **attrs: h.Attribute
    ) -> h.Node:
        """`style` is a list of CSS classes. The focus moves to a `primary` one if it is lost."""
        key = key or str(attrs.get("aria_label", label))
        self.handlers[key] = action
        return h.button(type="button", class_=f"hc-button {style}".strip(), data_key=key, **attrs)[
            label
        ]

    def toggle(
        self, label: h.Node, action: Action, *, on: bool, key: str = "", style: str = "chip"
    ) -> h.Node:
        return self.button(label, action, key, style, aria_pressed=str(on).lower())

    def select(
        self, label: str, options: Mapping[T, str], value: T, chosen: Callable[[T], object]
    ) -> h.Node:
        by_text = {str(option): option for option in options}
        self.handlers[label] = lambda text: chosen(by_text[text]) if text in by_text else None
        choices = (h.option(value=str(o), selected=o == value)[options[o]] for o in options)
        return _field(label, h.select(data_key=label, aria_label=label)[choices])

    def entry(
        self, label: str, value: object, typed: Callable[[str], object], **attrs: h.Attribute
    ) -> h.Node:
        """A line of text, sent when it is left or Enter is pressed; with `data_live`, as typed."""
        self.handlers[label] = typed
        attrs = {"type": "text", "autocomplete": "off", **attrs}
        return _field(label, h.input(data_key=label, value=str(value), **attrs))

    def text_area(self, label: str, text: str, typed: Callable[[str], object]) -> h.Node:
        self.handlers[label] = typed
        area = h.textarea(data_key=label, aria_label=label, rows=14, spellcheck="false")[text]
        return _field(label, area)

    def upload(self, label: str, accept: str, received: Callable[[str, bytes], object]) -> h.Node:
        """`received` gets the name and the bytes, cut off one byte past the limit for files."""
        self.handlers[label] = received
        picker = h.input(type="file", accept=accept, data_key=label, data_limit=MAX_BYTES + 1)
        return h.label(".hc-button.hc-upload")[label, picker]

    def choices(
        self,
        label: str,
        options: Iterable[tuple[T, h.Node]],
        value: T,
        chosen: Callable[[T], object],
    ) -> h.Node:
        """A row of chips, one of them pressed."""
        return h.div(".hc-row", role="group", aria_label=label)[
            [
                self.toggle(
                    text, partial(chosen, option), on=option == value, key=f"{label}:{option}"
                )
                for option, text in options
            ]
        ]


def _field(label: str, control: h.Node) -> h.Node:
    return h.label(".hc-field")[h.span[label], control]


class Panel(anywidget.AnyWidget):
    _esm = script("panel.js")
    html = traitlets.Unicode().tag(sync=True)

    def __init__(self, draw: Callable[[Controls], h.Node], act: Callable[[Action], None]) -> None:
        super().__init__()
        self._draw, self._act = draw, act
        self._controls = Controls()
        self.on_msg(self._received)

    def redraw(self) -> None:
        controls = Controls()
        self.html = str(h.fragment[self._draw(controls)])
        self._controls = controls

    def use(self, key: str, *args: object) -> None:
        """Work a control. One that has gone since the visitor saw it is ignored."""
        if handler := self._controls.handlers.get(key):
            self._act(partial(handler, *args))

    def _received(self, _: object, message: dict[str, Any], buffers: list[memoryview]) -> None:
        if "peek" in message:  # it changes nothing, so it is no action
            self._controls.peeked(str(message["peek"]))
        else:
            self.use(message["key"], *map(str, message["args"]), *map(bytes, buffers))

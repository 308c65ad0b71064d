"""Controls that call back into Python, for a function that draws HTML. htpy escapes all text."""

from collections.abc import Callable, Iterable, Mapping
from copy import copy
from functools import partial
from typing import NamedTuple, TypeVar

import htpy as h

from humorcity.files.limits import MAX_BYTES

T = TypeVar("T")
Action = Callable[[], object]
Draw = Callable[["Controls"], h.Node]


class Handler(NamedTuple):
    call: Callable[..., object]
    question: str | None
    takes_text: bool  # as a field's does, and a button's doesn't


class Controls:
    """Makes the controls of one panel for one redraw.

    A key names a control from one redraw to the next. A field's key is its label.
    With `static_html`, panels are written out in place, for a page with no Python behind it.
    """

    def __init__(self, *, static_html: bool = False) -> None:
        self.static_html = static_html
        self.question: str | None = None
        self._prefix = ""
        self.handlers: dict[str, Handler] = {}
        self.panels: dict[str, tuple[Draw, object]] = {}
        # Told the `data_peek` of the control that is pointed at or has the focus, or "" for none.
        self.peekers: list[Callable[[str], object]] = []

    def asking(self, question: object) -> "Controls":
        """For controls that answer this. A press is dropped if they ask another when it arrives."""
        asked = copy(self)
        asked.question = str(question)
        return asked

    def within(self, part: str) -> "Controls":
        """For a part of a form whose labels may also stand elsewhere. It begins each key."""
        inner = copy(self)
        inner._prefix = f"{self._prefix}{part}:"
        return inner

    def panel(self, name: str, draw: Draw, style: str = "", *, same: object = None) -> h.Node:
        """A part that is sent only when it changes, and not even drawn while `same` is equal."""
        if self.static_html:
            return h.div(class_=style or None)[draw(Controls(static_html=True))]
        if name in self.panels:
            raise KeyError(f"Two panels are called {name!r}.")
        self.panels[name] = draw, same
        return h.div(class_=style or None, data_panel=name)

    def bind(
        self, key: str, handler: Callable[..., object], *, takes_text: bool = False
    ) -> dict[str, h.Attribute]:
        """The attributes that make an element a control."""
        if (key := self._prefix + key) in self.handlers:
            raise KeyError(f"Two controls have the key {key!r}.")
        self.handlers[key] = Handler(handler, self.question, takes_text)
        return {"data-key": key, "data-question": self.question}

    def button(
        self, label: h.Node, action: Action, key: str, style: str = "", **attrs: h.Attribute
    ) -> h.Node:
        """`style` is a list of CSS classes. The focus moves to a `primary` one if it is lost."""
        bound = self.bind(key, action)
        return h.button(bound, type="button", class_=f"hc-button {style}".strip(), **attrs)[label]

    def stepper(
        self, label: h.Node, action: Action, key: str, style: str = "small", **attrs: h.Attribute
    ) -> h.Node:
        """A button that a double press works twice."""
        return self.button(label, action, key, style, data_repeats=True, **attrs)

    def copy_button(self, label: h.Node, action: Action, key: str, style: str = "") -> h.Node:
        """A button whose action calls `browser.copy`. Safari has to be told during the click."""
        return self.button(label, action, key, style, data_copies=True)

    def toggle(
        self, label: h.Node, action: Action, *, on: bool, key: str, style: str = "chip"
    ) -> h.Node:
        return self.button(label, action, key, style, aria_pressed=str(on).lower())

    def select(
        self, label: str, options: Mapping[T, str], value: T, chosen: Callable[[T], object]
    ) -> h.Node:
        by_text = {str(option): option for option in options}
        bound = self.bind(
            label, lambda text: chosen(by_text[text]) if text in by_text else None, takes_text=True
        )
        choices = (h.option(value=str(o), selected=o == value)[options[o]] for o in options)
        return _field(label, h.select(bound, aria_label=label)[choices])

    def entry(
        self, label: str, value: object, typed: Callable[[str], object], **attrs: h.Attribute
    ) -> h.Node:
        """A line of text, sent when it is left or Enter is pressed; with `data_live`, as typed."""
        attrs = {"type": "text", "autocomplete": "off", "dir": "auto", **attrs}
        bound = self.bind(label, typed, takes_text=True)
        return _field(label, h.input(bound, value=str(value), **attrs))

    def text_area(self, label: str, text: str, typed: Callable[[str], object]) -> h.Node:
        bound = self.bind(label, typed, takes_text=True)
        area = h.textarea(bound, aria_label=label, rows=14, spellcheck="false")
        return _field(label, area[text])

    def upload(
        self,
        label: str,
        received: Callable[[str, bytes], object],
        limit: int = MAX_BYTES,
        *,
        several: bool = False,
    ) -> h.Node:
        """`received` gets each file's name and bytes, cut off one byte past the `limit`."""
        bound = self.bind(label, received)
        # No `accept`: an iPhone greys out every file whose ending it doesn't know, as .yaml is.
        picker = h.input(bound, type="file", multiple=several, data_limit=limit + 1)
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

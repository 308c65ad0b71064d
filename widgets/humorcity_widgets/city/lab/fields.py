"""The lab's own kinds of field."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

import htpy as h

from humorcity.core.errors import InvalidInput
from humorcity_widgets.city.lab.choices import Choice
from humorcity_widgets.ui.controls import Controls


class Entries:
    """Text that is refused stays in its field. Nothing may run as if it weren't there."""

    def __init__(self) -> None:
        self._refused: dict[str, InvalidInput] = {}
        self._values: dict[str, object] = {}

    def entry(
        self, ui: Controls, label: str, value: object, typed: Callable[[str], object], **attrs: str
    ) -> h.Node:
        def remembered(text: str) -> None:
            self._refused.pop(label, None)
            try:
                typed(text)
            except InvalidInput as invalid:
                self._refused[label] = invalid
                raise

        self._values[label] = value
        return ui.entry(label, value, remembered, **attrs)

    @contextmanager
    def redrawing(self) -> Iterator[None]:
        """A field that goes, or is given a new value, no longer shows what was refused."""
        before, self._values = self._values, {}
        yield
        for label in list(self._refused):
            if self._values.get(label) != before.get(label):
                del self._refused[label]

    def check(self) -> None:
        if self._refused:
            raise InvalidInput(p for invalid in self._refused.values() for p in invalid.problems)


def setting_menu(
    ui: Controls,
    label: str,
    menu: Mapping[str, Choice],
    value: str | None,
    chosen: Callable[[str], object],
) -> h.Node:
    bound = ui.bind(label, lambda setting: setting in menu and chosen(setting))
    return h.select(bound, aria_label=label)[
        value not in menu and h.option(value="", selected=True)[f"{label}…"],
        [
            h.optgroup(label=shelf)[
                [
                    h.option(value=name, selected=name == value)[choice.title]
                    for name, choice in menu.items()
                    if choice.shelf == shelf
                ]
            ]
            for shelf in dict.fromkeys(choice.shelf for choice in menu.values())
        ],
    ]

"""Widgets that put Humor City in a notebook.

The names listed here are the public contract. Every submodule is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from humorcity_widgets.builder.page import Builder
    from humorcity_widgets.city.table import Table
    from humorcity_widgets.course.lesson import Lesson

__all__ = ["Builder", "Lesson", "Table"]

_MODULES = {"Builder": "builder.page", "Lesson": "course.lesson", "Table": "city.table"}


def __getattr__(name: str) -> object:
    """A page imports only the widget that it shows, since a visitor is waiting."""
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)

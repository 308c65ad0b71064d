"""The answer to a prompt, as people type it."""

from collections.abc import Collection
from typing import Any

from humorcity.core.prompts import Option
from humorcity.files.composer import keyword
from humorcity.files.schema import (
    whole_number,
)

_SHORT_HEADINGS = {"n": "north", "e": "east", "s": "south", "w": "west"}


def read_option(value: Any, names: Collection[str] = ()) -> Option:
    """A player's name is kept as it is typed. Any other word has one spelling."""
    if isinstance(value, list) and len(value) == 2:
        value = "{},{}".format(*value)
    if not isinstance(value, str | int):
        raise ValueError("each move is one number or word, such as 4 or east.")
    text = str(value).strip()
    try:
        number = whole_number(text)
    except ValueError:
        number = None
    if text in names and text != str(number):
        return text
    if "," in text:
        return text.replace(" ", "")
    return _SHORT_HEADINGS.get(keyword(text), keyword(text)) if number is None else number

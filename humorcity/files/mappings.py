"""A Python mapping, read as the file that it would be if it were written out."""

import json
from collections.abc import Iterable, Mapping
from itertools import islice
from os import PathLike
from typing import Any

from humorcity.core.errors import InvalidInput
from humorcity.files.composer import keyword
from humorcity.files.document import Document, parse
from humorcity.files.limits import MAX_VALUES
from humorcity.files.text import refusal


def document_of(mapping: Mapping[str, Any]) -> Document:
    """By way of text, so that it meets the limits of a file. It has no lines to point at."""
    try:
        text = json.dumps(mapping, default=_plain, ensure_ascii=False)
    except (TypeError, ValueError, RecursionError) as error:
        reason = f"A scenario holds only text, numbers, lists and mappings: {error}."
        raise refusal(reason, None) from None
    try:
        return Document(parse(text)[0].data)
    except InvalidInput as invalid:
        raise InvalidInput(problem._replace(line=None) for problem in invalid.problems) from None


def _plain(value: object) -> object:
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, PathLike):
        return str(value)
    if hasattr(value, "tolist"):  # a number or column out of NumPy or pandas
        return value.tolist()
    if isinstance(value, Iterable) and not isinstance(value, bytes):
        return list(islice(value, MAX_VALUES + 1))
    raise TypeError(f"this has a {type(value).__name__} in it")


def updated(data: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """With these keys in place of its own, however they are spelt. None takes a key out."""
    merged = {keyword(key): value for key, value in (*data.items(), *changes.items())}
    # A misspelt key stays in even so, to be refused.
    known = set(map(keyword, data))
    return {key: value for key, value in merged.items() if value is not None or key not in known}

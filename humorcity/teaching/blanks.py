"""Fills the blanks in a lesson's words from the rules, and from the step as the engine plays it."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from humorcity.core.wording import worded
from humorcity.games import AnyEdition
from humorcity.teaching.city.house_words import filled
from humorcity.teaching.conditions import NoLongerHolds

# No dots, so that an uploaded lesson can't reach into Python's objects.
_BLANK = re.compile(r"\{[A-Za-z][\w-]*(\[[\w -]+\])*(:\$|:#\w+)?\}")


def filled_in(words: str, edition: AnyEdition, facts: Mapping[str, Any] | None = None) -> str:
    """Braces that hold no known blank stay as they are.

    >>> from humorcity import load_edition
    >>> filled_in("{gas_price:$}, {escape_gap:#square}, {me}", load_edition())
    '$50, 10 squares, {me}'
    """

    def value(blank: str) -> str:
        with suppress(LookupError, TypeError, ValueError):
            return worded(blank, **asdict(edition.rulings), **(facts or {}))
        with suppress(LookupError, TypeError, ValueError):
            return filled(blank, edition.house) if edition.house else blank
        return blank

    def checked(found: re.Match[str]) -> str:
        if not (text := value(found[0])):
            result = found[0].strip("{}]").partition("[")[2].replace("-", " ")
            raise NoLongerHolds(f"No roll brings “{result}”.")
        return text

    return _BLANK.sub(checked, words)

"""Puts facts into sentences."""

from string import Formatter
from typing import Any


class _Wording(Formatter):
    """Adds `{fee:$}` for money and `{pips:#square}` for a counted noun."""

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == "$":
            return f"${value:,}"
        if format_spec.startswith("#"):
            return f"{value} {format_spec[1:]}{'' if value == 1 else 's'}"
        return format(value, format_spec)


worded = _Wording().format


def capitalised(words: str) -> str:
    """Unlike `str.capitalize`, it leaves names and "ATM" as they are."""
    return words[:1].upper() + words[1:]

"""Puts the facts of an event into its sentence."""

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

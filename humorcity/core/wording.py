"""Puts facts into sentences."""

from collections.abc import Sequence
from string import Formatter
from typing import Any


class _Wording(Formatter):
    """Adds `{fee:$}` for money, `{pips:#square}` for a counted noun, and `{cars:is|are}`."""

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == "$":
            return f"${value:,}"
        if format_spec.startswith("#"):
            return counted(value, format_spec[1:])
        if "|" in format_spec:
            return format_spec.split("|")[0 if value == 1 else 1]
        return format(value, format_spec)


worded = _Wording().format


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def listed(words: Sequence[str], conjunction: str = "and") -> str:
    return f" {conjunction} ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def initial_of(name: str) -> str:
    """The letter on a car, a token or a pin."""
    return name[:1].upper()


def as_sentence(words: str) -> str:
    """With a full stop, if somebody typed it with none."""
    return f"{words}." if words[-1:].isalnum() else words


def capitalised(words: str) -> str:
    """Unlike `str.capitalize`, it leaves names and "ATM" as they are."""
    return words[:1].upper() + words[1:]

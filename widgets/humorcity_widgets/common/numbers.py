"""A number typed into a form. A refusal names the field as the form does."""

from humorcity.files.schema import whole_number
from humorcity.files.text import refusal


def typed_number(label: str, text: str, unit: str = "", least: int = 0) -> int:
    try:
        value = whole_number(text, unit)
    except ValueError as error:
        raise refusal(f"{label}: {error}", None) from None
    if value < least:
        raise refusal(f"{label} must be at least {least}.", None)
    return value

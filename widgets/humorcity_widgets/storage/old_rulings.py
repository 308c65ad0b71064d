"""The rulings that the first release's compare page kept. They held for that page alone."""

from typing import Literal

from pydantic import BaseModel

from humorcity.core.errors import InvalidInput
from humorcity.games.settings import with_settings
from humorcity.games.spec import AnySpec

Choices = dict[str, bool | int | str]


class _Kept(BaseModel):
    format: Literal[1]
    rulings: Choices


def storage_key(spec: AnySpec) -> str:
    return f"{spec.folder}errata"


def as_text(choices: Choices) -> str:
    return _Kept(format=1, rulings=choices).model_dump_json()


def choices_in(text: str, spec: AnySpec) -> Choices | None:
    """None if the text is damaged, or has a ruling that this version doesn't know."""
    try:
        choices = _Kept.model_validate_json(text).rulings
        with_settings(spec.edition(), choices.items())
    except (ValueError, InvalidInput):
        return None
    return choices

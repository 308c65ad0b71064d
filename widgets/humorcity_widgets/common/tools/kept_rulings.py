"""The rulings that a visitor has chosen, kept in the browser from one visit to the next."""

from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from humorcity.analysis.compare import changed
from humorcity.core.errors import InvalidInput
from humorcity.files.text import refusal
from humorcity.games.spec import AnySpec
from humorcity.teaching.rulebook import SwitchValue
from humorcity_widgets.storage.store import Store


class _Kept(BaseModel):
    format: Literal[1]
    rulings: dict[str, SwitchValue]


class KeptRulings:
    def __init__(self, store: Store, spec: AnySpec) -> None:
        self._store, self._spec, self._key = store, spec, storage_key(spec)
        store.wants(self._key)

    def rulings(self) -> Any:
        return changed(self._spec, self._spec.rulings(), self._choices(self._store.get(self._key)))

    def keep(self, switch: str, value: SwitchValue) -> None:
        """One at a time, so that the rulings of somebody else's link never replace one's own."""

        def with_it(text: str | None) -> str | None:
            try:
                choices = {**self._choices(text), switch: value}
            except InvalidInput:
                return text  # reported on arrival, and left for the version that can read it
            return as_text(choices)

        self._store.merge(self._key, with_it)

    def _choices(self, text: str | None) -> dict[str, SwitchValue]:
        choices = {} if text is None else choices_in(text, self._spec)
        if choices is None:
            reason = "They are damaged or from a newer humorcity, so new choices won't be kept."
            raise refusal(reason, "The rulings kept in this browser")
        return choices


def storage_key(spec: AnySpec) -> str:
    return f"{spec.folder}errata"


def as_text(choices: dict[str, SwitchValue]) -> str:
    return _Kept(format=1, rulings=choices).model_dump_json()


def choices_in(text: str, spec: AnySpec) -> dict[str, SwitchValue] | None:
    """None if the text is damaged, or has a ruling that this version doesn't know."""
    try:
        choices = _Kept.model_validate_json(text).rulings
        changed(spec, spec.rulings(), choices)
    except (ValidationError, InvalidInput):
        return None
    return choices

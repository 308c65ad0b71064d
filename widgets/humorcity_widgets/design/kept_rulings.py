"""The rulings that a visitor has chosen, kept in the browser from one visit to the next."""

from typing import Literal

from pydantic import BaseModel, ValidationError

from humorcity.analysis.compare import changed
from humorcity.city.rulings import Rulings
from humorcity.core.errors import InvalidInput
from humorcity.files.text import refusal
from humorcity.games.city import CITY
from humorcity.teaching.rulebook import SwitchValue
from humorcity_widgets.browser import Browser

_KEY = "errata"


class _Kept(BaseModel):
    format: Literal[1]
    rulings: dict[str, SwitchValue]


def kept_rulings(browser: Browser) -> Rulings:
    return _read(browser)[0]


def keep_ruling(browser: Browser, switch: str, value: SwitchValue) -> None:
    """One at a time, so that the rulings of somebody else's link never replace one's own."""
    try:
        _, choices = _read(browser)
    except InvalidInput:
        return  # reported on arrival, and left for the version that can read it
    browser.store(_KEY, _Kept(format=1, rulings={**choices, switch: value}).model_dump_json())


def _read(browser: Browser) -> tuple[Rulings, dict[str, SwitchValue]]:
    """The rulings, and the choices that make them."""
    if _KEY not in browser.stored:
        return Rulings(), {}
    try:
        choices = _Kept.model_validate_json(browser.stored[_KEY]).rulings
        return changed(CITY, Rulings(), choices), choices
    except (ValidationError, InvalidInput):
        reason = "They are damaged or from a newer humorcity, so new choices won't be kept."
        raise refusal(reason, "The rulings kept in this browser") from None

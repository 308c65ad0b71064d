"""What a file holds, told from its keys."""

from humorcity.core.errors import Problem
from humorcity.files.document import Document

_TELLING_KEYS = {
    "players": "scenario",
    "roads": "board",
    "road": "track",
    "cards": "deck",
    "jokes": "joke deck",
}


def kind_of(document: Document, unless_told: str = "scenario") -> str:
    return next((kind for key, kind in _TELLING_KEYS.items() if document.has(key)), unless_told)


def require_kind(document: Document, wanted: str) -> None:
    own = any(document.has(key) for key, kind in _TELLING_KEYS.items() if kind == wanted)
    found = kind_of(document, wanted)
    # `road` and `roads` are each the other's likeliest slip, which the schema puts better.
    slip = {found, wanted} == {"board", "track"} and (wanted == "track" or not document.has("game"))
    if own or found == wanted or slip:
        return
    fix = f"Choose a {wanted} file."
    if wanted == "scenario" and found != "joke deck":
        fix = f"Name it under '{found}:' in a scenario."
    raise document.refuse([Problem(f"This is a {found}, not a {wanted}. {fix}")])

"""A match of either game as it is kept in the browser, and as a file."""

import json
import re
from dataclasses import replace
from functools import lru_cache
from typing import Any, TypeVar

from pydantic import BaseModel

from humorcity.files.limits import MAX_BYTES
from humorcity.files.text import refusal
from humorcity_widgets.common.play.match import AnyMatch
from humorcity_widgets.storage.saved_games import SOURCE, Record

B = TypeVar("B", bound=BaseModel)
# A scenario has no place for seats, so they travel in a comment that other readers pass over.
TABLE_COMMENT = "# table: "


@lru_cache(maxsize=1)
def _setup_of(match: AnyMatch) -> str:
    """The scenario alone, or as JSON with whatever else never changes."""
    table = match.table()
    if not table.IN_SETUP:
        return match.opening_text
    setup = {
        "scenario": match.opening_text,
        **table.model_dump(mode="json", include=table.IN_SETUP),
    }
    return json.dumps(setup, ensure_ascii=False, separators=(",", ":"))


def to_record(match: AnyMatch) -> Record:
    table = match.table()
    notes = table.model_dump(mode="json", include=table.IN_NOTES)
    return Record(match.label(), _setup_of(match), match.timeline.moves, notes)


def from_record(kind: type[AnyMatch], record: Record) -> AnyMatch:
    try:
        setup = json.loads(record.setup) if kind.table_type.IN_SETUP else {"scenario": record.setup}
        text, table = setup["scenario"], kind.table_type.model_validate({**setup, **record.notes})
    except (ValueError, KeyError, TypeError):
        raise refusal("Its set-up is damaged, or from a newer humorcity.", SOURCE) from None
    opening = kind.spec.scenario_from_text(text, SOURCE).upgraded_for([record.moves])
    scenario = replace(opening, moves=tuple(record.moves))
    if not _fits(table, scenario):
        raise refusal("Its seats don't match its players.", SOURCE)
    return kind.at(scenario, table)


def to_file(match: AnyMatch) -> str:
    """What never changes is left out if it would make the file too big to be read back."""
    scenario, table = match.scenario.to_yaml(), match.table()
    for fields in (table.IN_FILE, table.IN_FILE - table.IN_SETUP):
        comment = json.dumps(table.model_dump(mode="json", include=fields))
        if len((text := f"{scenario}{TABLE_COMMENT}{comment}\n").encode()) <= MAX_BYTES:
            break
    return text


def from_file(kind: type[AnyMatch], text: str, scenario: Any) -> AnyMatch | None:
    """None for a scenario that doesn't say who the bots are."""
    comments = re.findall(rf"^{TABLE_COMMENT}(.*)", text, re.MULTILINE)
    try:
        table = kind.table_type.model_validate_json(comments[-1] if comments else "")
    except ValueError:
        return None
    return kind.at(scenario, table) if _fits(table, scenario) else None


def _fits(table: Any, scenario: Any) -> bool:
    return bool(tuple(seat.name for seat in table.seats) == scenario.position.names)


def read_set_up(model: type[B], text: str) -> B:
    """Of a game that had not been started."""
    try:
        return model.model_validate_json(text)
    except ValueError:
        raise refusal("It is damaged, or from a newer humorcity.", "The kept set-up") from None

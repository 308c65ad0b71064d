"""A match of either game as it is kept in the browser, and as a file."""

import json
import re
import zlib
from base64 import b64decode, b64encode
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, ClassVar, Literal, Self, TypeVar

from pydantic import BaseModel

from humorcity.files.limits import MAX_BYTES
from humorcity.files.text import refusal
from humorcity.games import AnyEdition, AnyScenario
from humorcity.games.match import AnyMatch, Options, Seat
from humorcity.games.spec import AnySpec
from humorcity_widgets.storage.saved_games import SOURCE, Record

B = TypeVar("B", bound=BaseModel)
# A scenario has no place for seats, so they travel in a comment that other readers pass over.
TABLE_COMMENT = "# table: "
_MOST_UNPACKED = 40_000_000  # bytes, which is more than the largest deck of jokes


class SavedMatch(BaseModel):
    """What is stored of a match beside its scenario. Each game has a subclass."""

    spec: ClassVar[AnySpec]
    IN_SETUP: ClassVar[set[str]] = set()  # the fields that the browser stores once
    IN_NOTES: ClassVar[set[str]] = {"format", "seats", "options"}  # and after every move
    IN_FILE: ClassVar[set[str]] = IN_NOTES  # and those that a download holds

    format: Literal[1, 2] = 2
    seats: Sequence[Seat]
    options: Options

    @classmethod
    def of(cls, match: AnyMatch) -> Self:
        return cls.model_construct(seats=list(match.seats), options=match.options)

    def resume(self, scenario: Any) -> AnyMatch:
        """The match at the end of this scenario's moves."""
        raise NotImplementedError

    def fits(self, scenario: AnyScenario) -> bool:
        return tuple(seat.name for seat in self.seats) == scenario.position.names


@lru_cache(maxsize=1)
def _setup_of(kind: type[SavedMatch], match: AnyMatch) -> str:
    """The scenario alone, or as JSON with whatever else never changes."""
    saved = kind.of(match)
    if not saved.IN_SETUP:
        return match.initial_text
    setup = {
        "scenario": match.initial_text,
        **saved.model_dump(mode="json", include=saved.IN_SETUP),
    }
    return json.dumps(setup, ensure_ascii=False, separators=(",", ":"))


def to_record(kind: type[SavedMatch], match: AnyMatch) -> Record:
    saved = kind.of(match)
    notes = saved.model_dump(mode="json", include=saved.IN_NOTES)
    return Record(match.summary(), _setup_of(kind, match), match.timeline.moves, notes)


def from_record(
    kind: type[SavedMatch], record: Record, table: AnyEdition | None = None
) -> AnyMatch:
    """It keeps its own rules, and `table` gives what a scenario has no place for."""
    try:
        setup = json.loads(record.setup) if kind.IN_SETUP else {"scenario": record.setup}
        text, saved = setup["scenario"], kind.model_validate({**setup, **record.notes})
    except (ValueError, KeyError, TypeError):
        raise refusal("Its set-up is damaged, or from a newer humorcity.", SOURCE) from None
    opening = kind.spec.scenario_from_text(text, SOURCE).upgraded_for([record.moves])
    edition = opening.edition.with_extras_of(table or opening.edition)
    scenario = replace(opening, edition=edition, moves=tuple(record.moves))
    if not saved.fits(scenario):
        raise refusal("Its seats don't match its players.", SOURCE)
    return saved.resume(scenario)


def to_file(kind: type[SavedMatch], match: AnyMatch) -> tuple[str, bool]:
    """Return the file's text, and whether it holds everything.

    It must be small enough to be read back. So a long comment is compressed, and if that isn't
    enough, what never changes is left out of it.
    """
    scenario, saved = match.scenario.to_yaml(), kind.of(match)
    room = MAX_BYTES - len(f"{scenario}{TABLE_COMMENT}\n".encode())
    comment = json.dumps(saved.model_dump(mode="json", include=saved.IN_FILE))
    if len(comment) > room:
        packed = zlib.compress(saved.model_dump_json(include=saved.IN_FILE).encode())
        comment = b64encode(packed).decode()
    if not (is_whole := len(comment) <= room or not saved.IN_SETUP):
        comment = json.dumps(saved.model_dump(mode="json", include=saved.IN_FILE - saved.IN_SETUP))
    return f"{scenario}{TABLE_COMMENT}{comment}\n", is_whole


def _unpacked(comment: str) -> str | bytes:
    if comment.startswith("{"):
        return comment
    return zlib.decompressobj().decompress(b64decode(comment), _MOST_UNPACKED)


def from_file(kind: type[SavedMatch], text: str, scenario: AnyScenario) -> AnyMatch | None:
    """None for a scenario that doesn't say who the bots are."""
    comments = re.findall(rf"^{TABLE_COMMENT}(.*)", text, re.MULTILINE)
    try:
        saved = kind.model_validate_json(_unpacked(comments[-1] if comments else ""))
    except (ValueError, zlib.error):
        return None
    return saved.resume(scenario) if saved.fits(scenario) else None


def read_set_up(model: type[B], text: str) -> B:
    """Read the stored set-up of a game that had not been started."""
    try:
        return model.model_validate_json(text)
    except ValueError:
        raise refusal("It is damaged, or from a newer humorcity.", "The kept set-up") from None

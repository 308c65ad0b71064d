"""Track files, and the tracks that come with humorcity."""

from functools import cache
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from humorcity.files.bundled import DATA
from humorcity.files.document import Document, only_document
from humorcity.files.kinds import require_kind
from humorcity.files.limits import MAX_LISTED
from humorcity.files.schema import (
    Count,
    Format,
    Positive,
    Schema,
    also_as,
    at_most,
    one_of,
    validate,
    whole_number,
)
from humorcity.files.text import read_text
from humorcity.joyride.hexes import HEADINGS, Hex
from humorcity.joyride.track import Area, Checkpoint, Patch, Start, Track
from humorcity.joyride.track_checks import track_problems

BUNDLED = ("alleys", "ring", "sprint", "lot")
MOST_LAPS, MOST_CHECKPOINTS = 20, 20

_HEADINGS = {
    spelling: heading
    for number, heading in enumerate(HEADINGS)
    for spelling in (
        str(number),
        heading.replace("-", ""),
        "".join(word[0] for word in heading.split("-")),
    )
}


def _hex(value: Any) -> Hex:
    parts = value.strip("()[] ").split(",") if isinstance(value, str) else value
    if not isinstance(parts, list | tuple) or len(parts) != 2:
        shown = str(value)[:60].replace("'", "")
        raise ValueError(f"{shown} isn't a hex. Write it as [q, r].")
    return whole_number(parts[0]), whole_number(parts[1])


TypedHex = Annotated[Hex, BeforeValidator(_hex)]
Heading = Annotated[str, one_of(HEADINGS, _HEADINGS)]
Laps = Annotated[Positive, Field(le=MOST_LAPS)]


class PatchSchema(Schema):
    other_keys = {"from": "at", "around": "at"}  # noqa: RUF012

    at: TypedHex
    to: TypedHex | None = None
    radius: Count = 0


def _as_patch(value: Any) -> Any:
    return value if isinstance(value, dict) else {"at": value}


def _as_list(value: Any) -> Any:
    return [value] if isinstance(value, dict) else value


_Patch = Annotated[PatchSchema, also_as(_as_patch, PatchSchema | TypedHex)]
TypedArea = Annotated[tuple[_Patch, ...], also_as(_as_list, list[_Patch] | PatchSchema)]


def area_of(patches: tuple[PatchSchema, ...]) -> Area:
    return tuple(Patch(patch.at, patch.to, patch.radius) for patch in patches)


class CheckpointSchema(Schema):
    hexes: TypedArea
    item: bool = False


class StartSchema(Schema):
    fronts: Annotated[tuple[TypedHex, ...], at_most(20, "places on the grid")]
    heading: Heading = HEADINGS[0]


class TrackSchema(Schema):
    format: Format = 1
    game: Annotated[str, one_of(("joyride",))] = "joyride"
    name: str = "Untitled track"
    note: str | None = None
    laps: Laps = 2
    road: TypedArea
    walls: TypedArea = ()
    checkpoints: Annotated[
        tuple[CheckpointSchema, ...], at_most(MOST_CHECKPOINTS, "checkpoints")
    ] = ()
    finish: TypedArea = ()
    start: StartSchema | None = None
    trashcans: Annotated[tuple[TypedHex, ...], at_most(MAX_LISTED, "trashcans")] = ()


def read_track(document: Document) -> Track:
    require_kind(document, "track")
    file = validate(TrackSchema, document)
    track = Track(
        file.name,
        area_of(file.road),
        area_of(file.walls),
        tuple(Checkpoint(area_of(gate.hexes), gate.item) for gate in file.checkpoints),
        area_of(file.finish),
        Start(file.start.fronts, HEADINGS.index(file.start.heading)) if file.start else None,
        file.trashcans,
        file.laps,
        file.note or None,
    )
    if problems := track_problems(track):
        raise document.refuse(problems)
    return track


@cache
def bundled(name: str) -> Track:
    path = DATA / "joyride" / "tracks" / f"{name}.yaml"
    return read_track(only_document(read_text(path), str(path), "track"))

"""A match of either game as it is kept in the browser, and as a file."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, ClassVar, Literal, Self, TypeVar

from pydantic import BaseModel

from humorcity.files.comments import EVIDENCE, TABLE, comment, read_comment
from humorcity.files.limits import MAX_BYTES
from humorcity.files.text import refusal
from humorcity.games import AnyEdition, AnyScenario
from humorcity.games.evidence import Evidence
from humorcity.games.match import AnyMatch, Options, Seat
from humorcity.games.spec import AnySpec
from humorcity_widgets.storage.saved_games import SOURCE, Record

B = TypeVar("B", bound=BaseModel)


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
    evidence = match.recorder.evidence
    rest = evidence.model_copy(update={"times": []}).as_data()
    setup, moves = _setup_of(kind, match), match.timeline.moves
    return Record(
        match.summary(), setup, moves, notes, evidence.times, json.dumps(rest) if rest else ""
    )


def from_record(
    kind: type[SavedMatch], record: Record, table: AnyEdition | None = None
) -> AnyMatch:
    """It keeps its own rules, and `table` gives what a scenario has no place for."""
    try:
        setup = json.loads(record.setup) if kind.IN_SETUP else {"scenario": record.setup}
        text, saved = setup["scenario"], kind.model_validate({**setup, **record.notes})
        evidence = {**json.loads(record.evidence or "{}"), "times": record.times}
    except (ValueError, KeyError, TypeError):
        raise refusal("Its set-up is damaged, or from a newer humorcity.", SOURCE) from None
    opening = kind.spec.scenario_from_text(text, SOURCE).upgraded_for([record.moves])
    edition = opening.edition.with_extras_of(table or opening.edition)
    scenario = replace(opening, edition=edition, moves=tuple(record.moves))
    if not saved.fits(scenario):
        raise refusal("Its seats don't match its players.", SOURCE)
    match = saved.resume(scenario)
    match.recorder.resume(Evidence.read(evidence, len(record.moves), SOURCE))
    return match


def to_file(kind: type[SavedMatch], match: AnyMatch) -> tuple[str, str]:
    """Return the file's text, and what had to be left out of it, in words.

    It must be small enough to be read back. So long comments are compressed. If that isn't
    enough, what never changes is left out of them, and last of all the evidence.
    """
    scenario, saved = match.scenario.to_yaml(), kind.of(match)
    evidence, jokes = match.recorder.evidence.as_data(), "your own jokes"
    whole, small = (
        saved.model_dump(mode="json", include=fields)
        for fields in (saved.IN_FILE, saved.IN_FILE - saved.IN_SETUP)
    )
    has_jokes = any(whole[field] for field in saved.IN_SETUP)

    def attempts() -> Iterator[tuple[str, list[str]]]:
        for packed in (False, True):
            recorded = comment(EVIDENCE, evidence, packed=packed) if evidence else ""
            yield recorded + comment(TABLE, whole, packed=packed), []
        yield recorded + comment(TABLE, small), [jokes] * has_jokes
        yield comment(TABLE, small), [jokes] * has_jokes + ["its times and flags"] * bool(evidence)

    room = MAX_BYTES - len(scenario.encode())
    for comments, left_out in attempts():  # noqa: B007 (the first that fits is used, or the last)
        if len(comments) <= room:
            break
    return scenario + comments, " or ".join(left_out)


def from_file(kind: type[SavedMatch], text: str, scenario: AnyScenario) -> AnyMatch | None:
    """None for a scenario that doesn't say who the bots are."""
    try:
        saved = kind.model_validate(read_comment(TABLE, text))
    except ValueError:
        return None
    return saved.resume(scenario) if saved.fits(scenario) else None


def read_set_up(model: type[B], text: str) -> B:
    """Read the stored set-up of a game that had not been started."""
    try:
        return model.model_validate_json(text)
    except ValueError:
        raise refusal("It is damaged, or from a newer humorcity.", "The kept set-up") from None

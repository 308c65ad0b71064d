"""A match as it is kept in the browser, and as a file."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from json import dumps
from typing import Literal

from pydantic import TypeAdapter, ValidationError

from humorcity.files.text import MAX_BYTES, refusal
from humorcity.games.city import Scenario, scenario_from_text
from humorcity.jokes.deck import JokeDeck
from humorcity_widgets.matches.controls import opening_text
from humorcity_widgets.matches.match import TABLE_COMMENT, table_comment
from humorcity_widgets.matches.shelf import SOURCE, Record
from humorcity_widgets.play.coach import Tip
from humorcity_widgets.play.match import Attempt, Match
from humorcity_widgets.play.seats import Options, Seat, fit


@dataclass(frozen=True)
class _Setup:
    scenario: str
    jokes: JokeDeck | None = None  # None: those that come with humorcity


@dataclass(frozen=True)
class _Notes:
    seats: list[Seat]
    options: Options
    taught: tuple[str, ...] = ()
    tips: tuple[Tip, ...] = ()
    attempt: Attempt = field(default_factory=Attempt)


@dataclass(frozen=True)
class _Table:
    format: Literal[1]
    seats: list[Seat]
    options: Options
    jokes: JokeDeck | None = None


_SETUP, _NOTES, _TABLE = TypeAdapter(_Setup), TypeAdapter(_Notes), TypeAdapter(_Table)


@lru_cache(maxsize=1)
def _setup_of(match: Match) -> str:
    return _SETUP.dump_json(_Setup(opening_text(match), match.own_jokes)).decode()


def _label(match: Match) -> str:
    s = match.state
    progress = f"move {match.timeline.cursor:,}" if s.prompt else f"won by {s.names[s.arrived[0]]}"
    return f"{', '.join(s.names)} in {s.board.plan.name}: {progress}"


def to_record(match: Match) -> Record:
    taught, tips = tuple(sorted(match.coach.taught)), tuple(match.coach.tips)
    notes = _Notes(match.seats, match.options, taught, tips, match.attempt)
    return Record(_label(match), _setup_of(match), match.timeline.moves, _NOTES.dump_python(notes))


def from_record(record: Record) -> Match:
    try:
        setup, notes = _SETUP.validate_json(record.setup), _NOTES.validate_python(record.notes)
    except ValidationError:
        raise refusal("Its set-up is damaged, or from a newer humorcity.", SOURCE) from None
    scenario = replace(scenario_from_text(setup.scenario, SOURCE), moves=tuple(record.moves))
    if not fit(notes.seats, scenario.position.names):
        raise refusal("Its seats don't match its players.", SOURCE)
    match = Match(scenario, notes.seats, notes.options, setup.jokes)
    match.coach.resume(notes.taught, notes.tips)
    match.attempt = notes.attempt
    return match


def to_file(match: Match) -> str:
    """One's own jokes go with it, unless they would make it too big to be read back."""
    scenario = match.scenario.to_yaml()
    for jokes in (match.own_jokes, None):
        table = _TABLE.dump_python(_Table(1, match.seats, match.options, jokes))
        text = f"{scenario}{TABLE_COMMENT}{dumps(table)}\n"
        if len(text.encode()) <= MAX_BYTES:
            break
    return text


def from_file(text: str, scenario: Scenario) -> Match | None:
    """None for a scenario that doesn't say who the bots are."""
    try:
        table = _TABLE.validate_json(table_comment(text))
    except ValidationError:
        return None
    if not fit(table.seats, scenario.position.names):
        return None
    return Match(scenario, table.seats, table.options, table.jokes)

"""Joyride: a race in play, the scenario that sets one up, and its description."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import Any, ClassVar, Self

from humorcity.core.errors import Cell, InvalidInput, Problem
from humorcity.core.events import Event
from humorcity.core.prompts import Move, Option
from humorcity.core.report import Report
from humorcity.core.seating import NAMES
from humorcity.files.document import Document
from humorcity.files.joyride import tracks
from humorcity.files.joyride.moves import meant
from humorcity.files.joyride.scenarios import RulingsSchema, ScenarioSchema, track_named
from humorcity.files.joyride.writing import race_keys
from humorcity.files.players import names_in
from humorcity.files.schema import FORMAT, validate
from humorcity.files.writing import Row, without_blanks
from humorcity.games.bare import bare_track
from humorcity.games.base import BaseGame
from humorcity.games.names import GAME_TITLES, require_game
from humorcity.games.scenarios import BaseScenario
from humorcity.games.spec import GameSpec, Pages
from humorcity.games.view import BoardView, Spot
from humorcity.joyride import hexes, narration
from humorcity.joyride.art import picture
from humorcity.joyride.position import Driver, Position
from humorcity.joyride.preview import Ending, preview
from humorcity.joyride.report import position_report
from humorcity.joyride.rulings import Rulings
from humorcity.joyride.setup import set_up, sketch
from humorcity.joyride.state import State
from humorcity.joyride.strategy.sensible import sensible_choice
from humorcity.joyride.track import Track


class Race(BaseGame[State]):
    """Waits on one prompt at a time, as a `Game` does.

    >>> race = Race.new(["Ann", "Bo"])
    >>> race.apply("Bo")[0].text
    'The cars line up in gear 2: Bo, Ann.'
    """

    __slots__ = ()

    @classmethod
    def new(cls, names: Iterable[str]) -> Self:
        """A new race on the bundled track, with all of Downtown. The first name drives the Taxi."""
        scenario = RaceEdition().scenario(names)
        return cls(set_up(scenario.track, scenario.position, scenario.edition.rulings), scenario)

    def apply(self, move: Move | Sequence[int]) -> tuple[Event, ...]:
        """Answer the prompt. Raises IllegalMove, and changes nothing, if `move` isn't an option.

        A hex or some dice may be given as a list, such as `[1, -1]`.
        """
        return self._state.apply(meant(self._state.prompt, move))

    def preview(self, option: Option | Sequence[int]) -> list[Ending]:
        """Where the driver's move can end after this option. The race itself is unchanged."""
        return preview(self._state, meant(self._state.prompt, option))

    @property
    def board(self) -> BoardView:
        return _track_view(self._state.track)

    def _position(self) -> Report:
        return position_report(self._state)

    def _turn(self) -> int:
        return self._state.turn

    def __repr__(self) -> str:
        return f"<Race on {self._state.track.name}: {self._waiting()}>"

    def _repr_svg_(self) -> str:
        return picture.as_svg(self._state)


@lru_cache(maxsize=8)
def _track_view(track: Track) -> BoardView:
    """A car can reverse, so every open neighbour is a way on, whatever its heading."""
    ways: dict[Spot, dict[str, Cell]] = {}
    for at in track.open:
        around = zip(hexes.HEADINGS, hexes.neighbours(at), strict=True)
        ways[at, None] = {way: ahead for way, ahead in around if ahead in track.open}
    *checkpoints, finish = map(sorted, track.gates)
    features: list[dict[str, object]] = [
        {"at": at, "kind": "checkpoint", "number": number}
        for number, gate in enumerate(checkpoints, start=1)
        for at in gate
    ]
    features += [{"at": at, "kind": "finish"} for at in finish]
    return BoardView(track.name, ways, features, ("checkpoint", "finish"), hexes.HEADINGS)


def new_position(names: Iterable[str]) -> Position:
    return Position(tuple(Driver(n, car="racer" if i else "taxi") for i, n in enumerate(names)))


@dataclass(frozen=True, kw_only=True)
class RaceEdition:
    """All of a race but its position. Unlike Humor City's, it has no file of its own."""

    title: ClassVar[str] = GAME_TITLES["joyride"]
    by: ClassVar[None] = None
    house: ClassVar[None] = None

    track: Track = field(default_factory=lambda: tracks.bundled(tracks.BUNDLED[0]))
    rulings: Rulings = field(default_factory=Rulings)

    def scenario(self, names: Iterable[str] = NAMES[:4]) -> "RaceScenario":
        """A new race, with all of Downtown. The first name drives the Taxi."""
        if isinstance(names, str):
            raise InvalidInput([Problem(f"Give the names as a list, such as [{names!r}, 'Bo'].")])
        return RaceScenario(f"A new race on {self.track.name}", self, new_position(names))

    def as_in_a_link(self) -> Self:
        return self

    def with_extras_of(self, other: Self) -> Self:
        return self


@dataclass(frozen=True, eq=False, repr=False)
class RaceScenario(BaseScenario[Race]):
    edition: RaceEdition
    position: Position

    @classmethod
    def read(
        cls, document: Document, folder: Path | None = None, edition: RaceEdition | None = None
    ) -> Self:
        require_game(document, "joyride")
        file, edition = (
            validate(ScenarioSchema, document, names_in(document)),
            edition or RaceEdition(),
        )
        if "track" in file.model_fields_set:
            edition = replace(edition, track=track_named(file.track, document, folder))
        expect = file.expect.model_dump(mode="json", exclude_unset=True) if file.expect else {}
        words = file.question, file.answer
        scenario = cls(file.title, edition, file.position(), file.moves, expect, document, *words)
        return scenario.with_rulings(**file.rulings.given()) if file.rulings else scenario

    def opening(self) -> Race:
        """The race before any of its moves."""
        try:
            return Race(set_up(self.track, self.position, self.edition.rulings), self)
        except InvalidInput as invalid:
            raise self.source.refuse(invalid.problems) from None

    @property
    def track(self) -> Track:
        return self.edition.track

    def _data(self) -> dict[str, Any]:
        words = {"title": self.title, "question": self.question, "answer": self.answer}
        return {
            **without_blanks({"format": FORMAT, "game": "joyride", **words}),
            **race_keys(self.track, self.edition.rulings, self.position),
            **without_blanks({"moves": Row(self.moves), "expect": dict(self.expect)}),
        }


def _new_race_on(track: Document | None) -> RaceScenario:
    return (RaceEdition(track=tracks.read_track(track)) if track else RaceEdition()).scenario()


def _with_house_rule(scenario: RaceScenario, setting: str, value: Any) -> RaceScenario:
    raise InvalidInput([Problem("Joyride has switches, but no house rules.")])


def _sketch(scenario: RaceScenario) -> tuple[Race, list[Problem]]:
    s, problems = sketch(scenario.track, scenario.position, scenario.edition.rulings)
    return Race(s, scenario), problems


JOYRIDE = GameSpec(
    RaceScenario.read,
    name="joyride",
    noun="race",
    folder="joyride/",
    pages=Pages(*(f"joyride/{page}.ipynb" for page in ("playground", "race", "rules", "compare"))),
    game=Race,
    scenario=RaceScenario,
    edition=RaceEdition,
    rules="humorcity.joyride",
    rulings=Rulings,
    rulings_schema=RulingsSchema,
    house_rules=(),
    with_house_rule=_with_house_rule,
    board_kind="track",
    new_game=_new_race_on,
    sketch=_sketch,
    position_report=position_report,
    position_in_words=narration.position_in_words,
    prompt_in_words=narration.prompt_in_words,
    as_svg=picture.as_svg,
    as_png=picture.as_png,
    bare=bare_track,
    sensible_choice=sensible_choice,
)

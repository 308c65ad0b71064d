"""Joyride: a race in play, the scenario that sets one up, and its description."""

from collections.abc import Iterable
from typing import Any, Self

from humorcity.core.errors import InvalidInput, Problem
from humorcity.core.events import Event
from humorcity.core.prompts import Move, Option
from humorcity.core.report import Report
from humorcity.core.seating import NAMES
from humorcity.files.document import Document
from humorcity.files.joyride import tracks
from humorcity.files.joyride.moves import meant
from humorcity.files.joyride.scenarios import RulingsSchema, ScenarioData
from humorcity.files.joyride.writing import scenario_data
from humorcity.games.base import BaseGame
from humorcity.games.scenarios import BaseScenario
from humorcity.games.spec import GameSpec, Lazy, Pages
from humorcity.games.view import BoardView
from humorcity.joyride import narration
from humorcity.joyride.position import Driver, Position
from humorcity.joyride.preview import Ending, preview
from humorcity.joyride.report import position_report
from humorcity.joyride.rulings import Rulings
from humorcity.joyride.setup import set_up
from humorcity.joyride.sketch import sketch
from humorcity.joyride.state import State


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
        if isinstance(names, str):
            raise InvalidInput([Problem(f"Give the names as a list, such as [{names!r}, 'Bo'].")])
        scenario = new_race(names=names)
        return cls(set_up(scenario.track, scenario.position), scenario)

    def apply(self, move: Move) -> tuple[Event, ...]:
        """Answer the prompt. Raises IllegalMove, and changes nothing, if `move` isn't an option."""
        return self._state.apply(meant(self._state.prompt, move))

    def preview(self, option: Option) -> list[Ending]:
        """Where the driver's move can end after this option. The race itself is unchanged."""
        return preview(self._state, meant(self._state.prompt, option))

    @property
    def board(self) -> BoardView:
        view: BoardView = Lazy("humorcity.bots.views:track_view")(self._state.track)
        return view

    def _position(self) -> Report:
        return position_report(self._state)

    def _turn(self) -> int:
        return self._state.turn

    def __repr__(self) -> str:
        return f"<Race on {self._state.track.name}: {self._waiting()}>"

    def _repr_svg_(self) -> str:
        return str(JOYRIDE.as_svg(self._state))


def new_position(names: Iterable[str]) -> Position:
    return Position(tuple(Driver(n, car="racer" if i else "taxi") for i, n in enumerate(names)))


class RaceScenario(ScenarioData, BaseScenario[Race]):
    __repr__ = BaseScenario.__repr__

    def opening(self) -> Race:
        """The race before any of its moves."""
        try:
            return Race(set_up(self.track, self.position), self)
        except InvalidInput as invalid:
            raise self.source.refuse(invalid.problems) from None

    def _data(self) -> dict[str, Any]:
        return scenario_data(self)


def new_race(board: Document | None = None, names: Iterable[str] = NAMES[:4]) -> RaceScenario:
    track = tracks.read_track(board) if board else tracks.bundled(tracks.BUNDLED[0])
    return RaceScenario(f"A new race on {track.name}", track, new_position(names))


def _with_house_rule(scenario: RaceScenario, setting: str, value: Any) -> RaceScenario:
    raise InvalidInput([Problem("Joyride has switches, but no house rules.")])


def _sketch(scenario: RaceScenario) -> tuple[Race, list[Problem]]:
    s, problems = sketch(scenario.track, scenario.position)
    return Race(s, scenario), problems


JOYRIDE = GameSpec(
    RaceScenario.read,
    name="joyride",
    noun="race",
    folder="joyride/",
    pages=Pages(*(f"joyride/{page}.ipynb" for page in ("playground", "race", "rules", "compare"))),
    game=Race,
    scenario=RaceScenario,
    rules="humorcity.joyride",
    rulings=Rulings,
    rulings_schema=RulingsSchema,
    house_rules=(),
    with_house_rule=_with_house_rule,
    board_kind="track",
    new_game=new_race,
    sketch=_sketch,
    position_report=position_report,
    position_in_words=narration.position_in_words,
    prompt_in_words=narration.prompt_in_words,
    as_svg=Lazy("humorcity.joyride.art.picture:as_svg"),
    as_png=Lazy("humorcity.joyride.art.picture:as_png"),
    bare=Lazy("humorcity.games.bare:bare_track"),
    bot=Lazy("humorcity.bots.joyride.players:bot_for"),
    odds_play=Lazy("humorcity.analysis.odds.joyride:RacePlay"),
    trial=Lazy("humorcity.analysis.balance.joyride:race_trial"),
)

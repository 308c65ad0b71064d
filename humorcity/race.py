"""A Joyride race in play, and the scenario that sets one up."""

from collections.abc import Iterable
from typing import Self

from humorcity.core.errors import InvalidInput, Problem
from humorcity.core.events import Event
from humorcity.core.game import BaseGame, Report, framed
from humorcity.core.prompts import Move, Option
from humorcity.files.joyride import tracks
from humorcity.files.joyride.moves import meant
from humorcity.files.joyride.scenarios import ScenarioData
from humorcity.files.joyride.writing import scenario_data
from humorcity.files.loading import Loader, replayed
from humorcity.files.writing import to_yaml
from humorcity.joyride.position import Driver, Position
from humorcity.joyride.preview import Ending, preview
from humorcity.joyride.report import position_report
from humorcity.joyride.setup import set_up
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
        return cls(set_up(tracks.bundled(tracks.BUNDLED[0]), new_position(names)))

    def apply(self, move: Move) -> tuple[Event, ...]:
        """Answer the prompt. Raises IllegalMove, and changes nothing, if `move` isn't an option."""
        return self._state.apply(meant(self._state.prompt, move))

    def preview(self, option: Option) -> list[Ending]:
        """Where the driver's move can end after this option. The race itself is unchanged."""
        return preview(self._state, meant(self._state.prompt, option))

    def report(self) -> Report:
        """The position and its story as plain data, ready for JSON."""
        return framed(self.prompt, position_report(self._state), self.events)

    def __repr__(self) -> str:
        return f"<Race on {self._state.track.name}: {self._waiting()}>"

    def _repr_svg_(self) -> str:
        from humorcity.joyride.art.picture import as_svg  # only notebooks pay for the import

        return as_svg(self._state)


def new_position(names: Iterable[str]) -> Position:
    return Position(tuple(Driver(n, car="racer" if i else "taxi") for i, n in enumerate(names)))


class RaceScenario(ScenarioData):
    def game(self) -> Race:
        """The race, set up and with its moves played."""
        return replayed(self.opening(), self.moves, self.source)

    def opening(self) -> Race:
        """The race before any of its moves."""
        try:
            return Race(set_up(self.track, self.position))
        except InvalidInput as invalid:
            raise self.source.refuse(invalid.problems) from None

    def to_yaml(self) -> str:
        """A scenario file that needs no other file."""
        return to_yaml(scenario_data(self))


JOYRIDE = Loader(RaceScenario.read)  # it refuses the other game's scenarios

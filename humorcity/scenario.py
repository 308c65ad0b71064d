"""A scenario: a position and a list of moves. Lessons, saved games and tests are all scenarios."""

from humorcity.city.setup import set_up
from humorcity.core.errors import InvalidInput
from humorcity.files import writing
from humorcity.files.loading import Loader, replayed
from humorcity.files.scenarios import ScenarioData
from humorcity.game import Game


class Scenario(ScenarioData):
    def game(self) -> Game:
        """The game, set up and with its moves played."""
        return replayed(self.opening(), self.moves, self.source)

    def opening(self) -> Game:
        """The game before any of its moves."""
        try:
            return Game(set_up(self.board, self.position, self.deck))
        except InvalidInput as invalid:
            raise self.source.refuse(invalid.problems) from None

    def to_yaml(self) -> str:
        """A scenario file that needs no other file."""
        return writing.to_yaml(writing.scenario_data(self))


# These refuse a Joyride scenario. Those in humorcity.games read either.
CITY = Loader(Scenario.read)
load_scenarios = CITY.load_scenarios
load_scenario = CITY.load_scenario
scenario_from_text = CITY.scenario_from_text

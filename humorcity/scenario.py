"""A scenario: a position and a list of moves. Lessons, saved games and tests are all scenarios."""

from os import PathLike
from pathlib import Path

from humorcity.city.setup import set_up
from humorcity.core.errors import IllegalMove, InvalidInput, Problem
from humorcity.files import writing
from humorcity.files.document import Document, parse
from humorcity.files.scenarios import ScenarioData
from humorcity.files.text import read_text, refusal
from humorcity.game import Game


class Scenario(ScenarioData):
    def game(self) -> Game:
        """The game, set up and with its moves played."""
        game = self.opening()
        for number, move in enumerate(self.moves):
            try:
                game.apply(move)
            except IllegalMove as illegal:
                problem = Problem(f"Move {number + 1}: {illegal}", ("moves", number))
                raise self.source.refuse([problem]) from None
        return game

    def opening(self) -> Game:
        """The game before any of its moves."""
        try:
            return Game(set_up(self.board, self.position, self.deck))
        except InvalidInput as invalid:
            raise self.source.refuse(invalid.problems) from None

    def to_yaml(self) -> str:
        """A scenario file that needs no other file."""
        return writing.to_yaml(writing.scenario_data(self))


def load_scenarios(path: str | PathLike[str]) -> list[Scenario]:
    """Every scenario in a file. Raises InvalidInput with every reason that it can't be read."""
    file = Path(path)
    return _read_all(parse(read_text(file), str(file)), str(file), file.parent)


def load_scenario(path: str | PathLike[str]) -> Scenario:
    """The scenario in a file that holds just one."""
    return _only(load_scenarios(path), str(path))


def scenario_from_text(text: str, name: str | None = None) -> Scenario:
    """For text that a visitor supplies: it can't name other files, so none is opened."""
    return _only(_read_all(parse(text, name), name, None), name)


def _read_all(documents: list[Document], name: str | None, folder: Path | None) -> list[Scenario]:
    if not documents:
        raise refusal("This is empty. A scenario needs at least its 'players'.", name)
    scenarios: list[Scenario] = []
    problems: list[Problem] = []
    for document in documents:
        try:
            scenarios.append(Scenario.read(document, folder))
        except InvalidInput as invalid:
            problems += invalid.problems
    if problems:
        raise InvalidInput(dict.fromkeys(problems))
    return scenarios


def _only(scenarios: list[Scenario], name: str | None) -> Scenario:
    if len(scenarios) > 1:
        reason = (
            f"This holds {len(scenarios)} scenarios, parted by ---, where one is needed. "
            "Keep one, or from Python read them all with load_scenarios."
        )
        raise refusal(reason, name)
    return scenarios[0]

"""Humor City: a game in play, the scenario that sets one up, and its description."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, Self

from humorcity.city import narration
from humorcity.city.art import picture
from humorcity.city.board import Board
from humorcity.city.compass import HEADINGS
from humorcity.city.house import HouseRules
from humorcity.city.house_catalogue import NUMBERS, TABLES
from humorcity.city.plan import FEATURE_KEYS
from humorcity.city.position import Player, Position
from humorcity.city.report import report
from humorcity.city.rules import gridlock, table
from humorcity.city.rulings import Rulings
from humorcity.city.setup import set_up, sketch
from humorcity.city.state import State
from humorcity.city.strategy.roads import RoadMap
from humorcity.city.strategy.sensible import sensible_choice
from humorcity.core.errors import Cell, InvalidInput, Problem
from humorcity.core.events import Event
from humorcity.core.prompts import Intervention, Move
from humorcity.core.report import Report
from humorcity.core.seating import NAMES
from humorcity.files.city import boards
from humorcity.files.city.house import with_setting
from humorcity.files.city.moves import read_call
from humorcity.files.city.scenarios import RulingsSchema, ScenarioSchema
from humorcity.files.city.writing import board_data, player_line
from humorcity.files.document import Document
from humorcity.files.players import names_in
from humorcity.files.schema import FORMAT, validate
from humorcity.files.writing import Line, Row, line_of, without_blanks
from humorcity.games import format_1
from humorcity.games.bare import bare_board
from humorcity.games.base import BaseGame
from humorcity.games.edition import Edition, our_edition
from humorcity.games.edition_files import edition_named, keys_of, name_of, with_keys
from humorcity.games.names import require_game
from humorcity.games.scenarios import BaseScenario
from humorcity.games.spec import GameSpec, Pages
from humorcity.games.view import BoardView, Spot


class Game(BaseGame[State]):
    """Waits on one prompt at a time. It has no dice of its own: a roll is a move like any other.

    >>> game = Game.new(["Ann", "Bo"])
    >>> game.apply(2)[0].text
    'Ann rolls 2.'
    """

    __slots__ = ()

    @classmethod
    def new(cls, names: Iterable[str]) -> Self:
        """A new game on the bundled city. The order given is the start order."""
        scenario = new_game(names=names)
        return cls(set_up(scenario.board, scenario.position, scenario.edition), scenario)

    def apply(self, move: Move) -> tuple[Event, ...]:
        """Answer the prompt. Raises IllegalMove, and changes nothing, if `move` isn't an option.

        A mapping, such as `{"cheat": "Ann"}`, is an intervention, made out of turn.
        """
        if isinstance(move, dict):
            call = read_call(move)
            return table.intervene(self._state, call.as_call(), call.as_move())
        return self._state.apply(move)

    @property
    def board(self) -> BoardView:
        return _board_view(self._state.board, self._state.house)

    def _table_call(self) -> Intervention | None:
        s = self._state
        return gridlock.call_due(s) if s.prompt and s.prompt.asks == "move" else None

    def _position(self) -> Report:
        return report(self._state, [])

    def _turn(self) -> int:
        return self._state.turn

    def __repr__(self) -> str:
        return f"<Game on {self._state.board.plan.name}: {self._waiting()}>"

    def _repr_svg_(self) -> str:
        return picture.as_svg(self._state)


@lru_cache(maxsize=8)
def _board_view(board: Board, house: HouseRules) -> BoardView:
    """The ways on are those that the rules give a fully loaded car at 10 mph."""
    roads = RoadMap(board, Rulings(), house, loaded=True, up_to=1)
    ways: dict[Spot, dict[str, Cell]] = {}
    for cell, square in board.squares.items():
        ways[cell, None] = {way: ahead.cell for way, ahead in square.exits.items()}
        for heading in HEADINGS:
            if rolls := roads.rolls.get(roads.spots[square, heading]):
                reached = (roads.poses[spot] for spot, _ in rolls[0])
                ways[cell, heading] = {way: ahead.cell for ahead, way in reached}
    features = board_data(board.plan).get("features", ())
    return BoardView(board.plan.name, ways, features, FEATURE_KEYS, HEADINGS)


@dataclass(frozen=True, eq=False, repr=False)
class Scenario(BaseScenario[Game]):
    edition: Edition
    position: Position

    @classmethod
    def read(
        cls, document: Document, folder: Path | None = None, edition: Edition | None = None
    ) -> Self:
        require_game(document, "city")
        file = validate(ScenarioSchema, document, names_in(document))
        if problems := file.seats_without_cash():
            raise document.refuse(problems)
        if file.edition is not None:
            edition = edition_named(file.edition, document, folder)
        edition = with_keys(edition or our_edition(), file, document, folder)
        expect = file.expect.model_dump(mode="json", exclude_unset=True) if file.expect else {}
        words = file.question, file.answer
        scenario = cls(file.title, edition, file.position(), file.moves, expect, document, *words)
        return format_1.upgraded(scenario)

    def upgraded_for(self, lines: Sequence[Sequence[Move]]) -> Self:
        return format_1.upgraded_for(self, lines)

    def opening(self) -> Game:
        """The game before any of its moves."""
        try:
            return Game(set_up(self.board, self.position, self.edition), self)
        except InvalidInput as invalid:
            raise self.source.refuse(invalid.problems) from None

    @property
    def board(self) -> Board:
        return self.edition.board

    @property
    def house(self) -> HouseRules:
        return self.edition.house

    def _data(self) -> dict[str, Any]:
        position = self.position
        return without_blanks(
            {
                "format": FORMAT,
                "title": self.title,
                "question": self.question,
                "answer": self.answer,
                "edition": Line(name_of(self.edition)),
                **keys_of(self.edition, len(position.players)),
                "players": [player_line(player) for player in position.players],
                "cruisers": [line_of(cruiser) for cruiser in position.cruisers],
                "turn": position.turn,
                "moves": Row(self.moves),
                "expect": dict(self.expect),
            }
        )


def new_game(edition: Edition | None = None, names: Iterable[str] = NAMES[:4]) -> Scenario:
    """The order given is the start order."""
    if isinstance(names, str):
        raise InvalidInput([Problem(f"Give the names as a list, such as [{names!r}, 'Bo'].")])
    edition, position = edition or our_edition(), Position(tuple(map(Player, names)))
    return Scenario(f"A new game in {edition.plan.name}", edition, position)


def _new_game_on(board: Document | None) -> Scenario:
    return new_game(Edition(plan=boards.read_board(board).plan) if board else None)


def _with_house_rule(scenario: Scenario, setting: str, value: Any) -> Scenario:
    seats = len(scenario.position.players)
    return scenario.with_edition(house=with_setting(scenario.house, setting, value, seats))


def _sketch(scenario: Scenario) -> tuple[Game, list[Problem]]:
    s, problems = sketch(scenario.board, scenario.position, scenario.edition)
    return Game(s, scenario), problems


CITY = GameSpec(
    Scenario.read,
    name="city",
    noun="game",
    folder="",
    pages=Pages("playground.ipynb", "play.ipynb", "rules.ipynb", "design/compare.ipynb"),
    game=Game,
    scenario=Scenario,
    edition=Edition,
    rules="humorcity.city.rules",
    rulings=Rulings,
    rulings_schema=RulingsSchema,
    house_rules=(*NUMBERS, *TABLES),
    with_house_rule=_with_house_rule,
    board_kind="board",
    new_game=_new_game_on,
    sketch=_sketch,
    position_report=lambda s: report(s, []),
    position_in_words=narration.position_in_words,
    prompt_in_words=narration.prompt_in_words,
    as_svg=picture.as_svg,
    as_png=picture.as_png,
    bare=bare_board,
    sensible_choice=sensible_choice,
)
load_scenarios = CITY.load_scenarios
load_scenario = CITY.load_scenario
scenario_from_text = CITY.scenario_from_text

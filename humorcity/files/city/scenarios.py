"""The keys of scenario and edition files, and the board and deck that they name."""

from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import FailFast, Field

from humorcity.city.deck import Deck
from humorcity.city.plan import Feature, Plan
from humorcity.city.position import CruiserOut, Player, Position
from humorcity.city.rulings import Rulings
from humorcity.core.errors import InvalidInput, Problem
from humorcity.files.city import boards, decks
from humorcity.files.city.expectations import ExpectSchema, Hand, Used
from humorcity.files.city.house import HouseRulesSchema, house_of
from humorcity.files.city.moves import CarSchema, TypedMove
from humorcity.files.city.new_rules import NewRules
from humorcity.files.composer import keyword
from humorcity.files.document import Document
from humorcity.files.folders import AnyPath
from humorcity.files.limits import MAX_LISTED, MAX_NAME_LENGTH, MAX_TITLE_LENGTH
from humorcity.files.loading import folder_of_part, part_or_file
from humorcity.files.players import FEW_MOVES, FEW_PLAYERS, named
from humorcity.files.rulings import switches_schema
from humorcity.files.schema import FORMAT, Format, GridCell, Schema, also_as, any_of, at_most
from humorcity.files.text import the_first_of

if TYPE_CHECKING:
    RulingsSchema = Schema
else:
    RulingsSchema = switches_schema(Rulings)


class PlayerSchema(CarSchema):
    name: Annotated[str, Field(max_length=MAX_NAME_LENGTH)]
    cards: Hand = ()
    used: Used = {}  # noqa: RUF012

    def player(self) -> Player:
        keys = self.given()
        keys["used"] = tuple(sorted((rule, count) for rule, count in self.used.items() if count))
        return Player(**keys)


class CruiserSchema(Schema):
    trap: GridCell
    at: GridCell | None = None
    chasing: str | None = None
    away: bool = False


TypedPlayer = Annotated[PlayerSchema, also_as(named, PlayerSchema | str)]


Paths = Annotated[
    tuple[str, ...], also_as(lambda v: [v] if isinstance(v, str) else v, list[str] | str)
]


class EditionKeys(Schema):
    """What an edition's file and a scenario both may have."""

    format: Format = FORMAT
    board: Annotated[Any, any_of(Literal[boards.BUNDLED] | str | boards.BoardSchema)] = None
    deck: Annotated[Any, any_of(Literal[decks.BUNDLED] | str | decks.DeckSchema)] = None
    features: boards.Features = ()
    rulings: RulingsSchema | None = None
    house_rules: HouseRulesSchema | None = None
    new_rules: NewRules | None = None
    allow_misfits: bool = False


class EditionSchema(EditionKeys):
    title: Annotated[str, Field(max_length=MAX_TITLE_LENGTH)] = ""
    by: Annotated[str, Field(max_length=MAX_TITLE_LENGTH)] = ""
    id: Annotated[str, Field(max_length=MAX_TITLE_LENGTH)] = ""
    jokes: str = ""
    faq: Paths = ()
    lessons: Paths = ()


class ScenarioSchema(EditionKeys):
    game: str | None = None
    title: str = "Untitled scenario"
    question: str | None = None
    answer: str | None = None
    edition: Annotated[Any, any_of(str | EditionSchema)] = None
    players: Annotated[tuple[TypedPlayer, ...], FEW_PLAYERS]
    cruisers: Annotated[tuple[CruiserSchema, ...], at_most(MAX_LISTED, "cruisers")] = ()
    turn: str | None = None
    moves: Annotated[tuple[TypedMove, ...], FailFast(), FEW_MOVES] = ()
    expect: ExpectSchema | None = None

    def position(self) -> Position:
        return Position(
            tuple(player.player() for player in self.players),
            tuple(CruiserOut(**cruiser.given()) for cruiser in self.cruisers),
            self.turn,
        )

    def seats_without_cash(self) -> list[Problem]:
        """An edition's last sum serves later seats. Beside the players, a short list is a slip."""
        sums, seats = len(house_of(self.house_rules).starting_cash), len(self.players)
        reason = f"The starting cash gives {sums} sums for {seats} players."
        path = ("house-rules", "starting-cash")
        return [Problem(f"{reason} Give one for each, or one for all.", path)] * (1 < sums < seats)


def deck_named(deck: Any, scenario: Document, folder: AnyPath | None) -> Deck:
    if isinstance(deck, str) and keyword(deck) in decks.BUNDLED:
        return decks.bundled(keyword(deck))
    return decks.read_deck(part_or_file("deck", deck, decks.BUNDLED, scenario, folder))


def checked_plan(
    board: Any,
    features: tuple[Feature, ...],
    scenario: Document,
    folder: AnyPath | None,
    added_before: tuple[Feature, ...] = (),
) -> Plan:
    """A plan, or what stands under `board:`, once it is known to take these features."""
    if isinstance(board, Plan):
        plan, source = board, scenario
    elif isinstance(board, str) and keyword(board) in boards.BUNDLED:
        plan, source = boards.bundled(keyword(board)).plan, scenario
    else:
        source = part_or_file("board", board, boards.BUNDLED, scenario, folder)
        plan = boards.read_plan(source, folder_of_part(board, folder))
    try:
        boards.build(plan.adding(added_before + features))
    except InvalidInput as invalid:
        own = len(plan.features) + len(added_before)

        def located(problem: Problem) -> Problem:
            match problem.path:
                case ("features",):
                    return scenario.locate(problem)
                case ("features", int(number)) if number >= own:
                    return scenario.locate(problem._replace(path=("features", number - own)))
            return source.locate(problem)

        raise the_first_of(map(located, invalid.problems)) from None
    return plan

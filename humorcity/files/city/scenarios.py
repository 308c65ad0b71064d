"""Scenario files: a board, a position on it, moves, and what to expect of them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from pydantic import FailFast, Field

from humorcity.city.board import Board
from humorcity.city.deck import Deck
from humorcity.city.plan import Feature, Plan
from humorcity.city.position import CruiserOut, Player, Position
from humorcity.city.rulings import Rulings
from humorcity.core.errors import InvalidInput, Problem
from humorcity.core.prompts import Move
from humorcity.files.city import boards, decks
from humorcity.files.city.expectations import ExpectSchema, Hand
from humorcity.files.city.house import HouseRulesSchema, house_of
from humorcity.files.city.moves import CarSchema, TypedMove
from humorcity.files.composer import keyword
from humorcity.files.document import Document
from humorcity.files.limits import MAX_LISTED, MAX_NAME_LENGTH
from humorcity.files.loading import part_or_file
from humorcity.files.players import FEW_MOVES, FEW_PLAYERS, named, names_in
from humorcity.files.rulings import switches_schema
from humorcity.files.schema import Format, GridCell, Schema, also_as, any_of, at_most, validate
from humorcity.files.text import the_first_of

if TYPE_CHECKING:
    RulingsSchema = Schema
else:
    RulingsSchema = switches_schema(Rulings)


class PlayerSchema(CarSchema):
    name: Annotated[str, Field(max_length=MAX_NAME_LENGTH)]
    cards: Hand = ()


class CruiserSchema(Schema):
    trap: GridCell
    at: GridCell | None = None
    chasing: str | None = None
    away: bool = False


TypedPlayer = Annotated[PlayerSchema, also_as(named, PlayerSchema | str)]


class ScenarioSchema(Schema):
    format: Format = 1
    game: str | None = None
    title: str = "Untitled scenario"
    question: str | None = None
    board: Annotated[Any, any_of(Literal[boards.BUNDLED] | str | boards.BoardSchema)] = "city"
    deck: Annotated[Any, any_of(Literal[decks.BUNDLED] | str | decks.DeckSchema)] = "cards"
    features: boards.Features = ()
    rulings: RulingsSchema | None = None
    house_rules: HouseRulesSchema | None = None
    players: Annotated[tuple[TypedPlayer, ...], FEW_PLAYERS]
    cruisers: Annotated[tuple[CruiserSchema, ...], at_most(MAX_LISTED, "cruisers")] = ()
    turn: str | None = None
    moves: Annotated[tuple[TypedMove, ...], FailFast(), FEW_MOVES] = ()
    expect: ExpectSchema | None = None


@dataclass(frozen=True)
class ScenarioData:
    title: str
    plan: Plan
    position: Position
    features: tuple[Feature, ...] = ()  # added to the plan's own
    moves: tuple[Move, ...] = ()
    expect: Mapping[str, Any] = field(default_factory=dict)
    source: Document = field(default=Document(None), compare=False, repr=False)
    deck: Deck = field(default_factory=decks.bundled, repr=False)
    question: str | None = None  # the one that it was set up to answer

    @property
    def board(self) -> Board:
        return boards.build(self.plan.adding(self.features))

    @classmethod
    def read(cls, document: Document, folder: Path | None = None) -> Self:
        """`folder` is where the path of a board or deck starts. Without one, no file is opened."""
        file = validate(ScenarioSchema, document, names_in(document))
        position = Position(
            tuple(Player(**player.given()) for player in file.players),
            tuple(CruiserOut(**cruiser.given()) for cruiser in file.cruisers),
            file.turn,
            Rulings(**file.rulings.given()) if file.rulings else Rulings(),
            house_of(file.house_rules),
        )
        expect = file.expect.model_dump(mode="json", exclude_unset=True) if file.expect else {}
        features = boards.features_of(file.features)
        plan = _checked_plan(file.board, features, document, folder)
        deck = _deck(file.deck, document, folder)
        return cls(
            file.title, plan, position, features, file.moves, expect, document, deck, file.question
        )


def _deck(deck: Any, scenario: Document, folder: Path | None) -> Deck:
    if isinstance(deck, str) and keyword(deck) in decks.BUNDLED:
        return decks.bundled(keyword(deck))
    return decks.read_deck(part_or_file("deck", deck, decks.BUNDLED, scenario, folder))


def _checked_plan(
    board: Any, features: tuple[Feature, ...], scenario: Document, folder: Path | None
) -> Plan:
    if isinstance(board, str) and keyword(board) in boards.BUNDLED:
        plan, source = boards.bundled(keyword(board)).plan, scenario
    else:
        source = part_or_file("board", board, boards.BUNDLED, scenario, folder)
        plan = boards.read_plan(source)
    try:
        boards.build(plan.adding(features))
    except InvalidInput as invalid:
        own = len(plan.features)

        def located(problem: Problem) -> Problem:
            match problem.path:
                case ("features",):
                    return scenario.locate(problem)
                case ("features", int(number)) if number >= own:
                    return scenario.locate(problem._replace(path=("features", number - own)))
            return source.locate(problem)

        raise the_first_of(map(located, invalid.problems)) from None
    return plan

"""Scenario files: a board, a position on it, moves, and what to expect of them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field

from humorcity.city.board import Board
from humorcity.city.plan import Feature, Plan
from humorcity.city.position import CruiserOut, Player, Position
from humorcity.city.rulings import Rulings
from humorcity.core.errors import InvalidInput, Problem
from humorcity.core.prompts import Move
from humorcity.files import boards
from humorcity.files.document import Document, keyword
from humorcity.files.expectations import CarSchema, ExpectSchema, TypedMove
from humorcity.files.rulings import RulingsSchema
from humorcity.files.schema import Format, GridCell, Schema, validate

MAX_MOVES = 100_000
MAX_NAME_LENGTH = 60


class PlayerSchema(CarSchema):
    name: Annotated[str, Field(max_length=MAX_NAME_LENGTH)]


class CruiserSchema(Schema):
    trap: GridCell
    at: GridCell | None = None
    chasing: str | None = None
    away: bool = False


def _named(player: Any) -> Any:
    return {"name": player} if isinstance(player, str) else player


class ScenarioSchema(Schema):
    format: Format = 1
    title: str = "Untitled scenario"
    board: Any = "city"
    features: tuple[boards.FeatureSchema, ...] = ()
    rulings: RulingsSchema | None = None
    players: tuple[Annotated[PlayerSchema, BeforeValidator(_named)], ...]
    cruisers: tuple[CruiserSchema, ...] = ()
    turn: str | None = None
    moves: Annotated[tuple[TypedMove, ...], Field(max_length=MAX_MOVES)] = ()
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

    @property
    def board(self) -> Board:
        return boards.build(self.plan.adding(self.features))

    @classmethod
    def read(cls, document: Document, folder: Path | None = None) -> Self:
        """`folder` is where a `board:` path starts from. Without one, no file is ever opened."""
        if document.has("roads"):
            reason = "This is a board, not a scenario. Name it under 'board:' in a scenario."
            raise document.refuse([Problem(reason)])
        file = validate(ScenarioSchema, document)
        position = Position(
            tuple(Player(**player.given()) for player in file.players),
            tuple(CruiserOut(**cruiser.given()) for cruiser in file.cruisers),
            file.turn,
            Rulings(**file.rulings.given()) if file.rulings else Rulings(),
        )
        expect = file.expect.model_dump(mode="json", exclude_unset=True) if file.expect else {}
        features = boards.features_of(file.features)
        plan = _checked_plan(file.board, features, document, folder)
        return cls(file.title, plan, position, features, file.moves, expect, document)


def _checked_plan(
    board: Any, features: tuple[Feature, ...], scenario: Document, folder: Path | None
) -> Plan:
    if isinstance(board, str) and keyword(board) in boards.BUNDLED:
        plan, source = boards.bundled(keyword(board)).plan, scenario
    else:
        source = _board_source(board, scenario, folder)
        plan = boards.read_plan(source)
    try:
        boards.build(plan.adding(features))
    except InvalidInput as invalid:
        own = len(plan.features)
        raise InvalidInput(
            scenario.locate(problem._replace(path=("features", int(problem.path[1]) - own)))
            if problem.path[0] == "features" and int(problem.path[1]) >= own
            else source.locate(problem)
            for problem in invalid.problems
        ) from None
    return plan


def _board_source(board: Any, scenario: Document, folder: Path | None) -> Document:
    if not isinstance(board, str):
        return scenario.part("board", board)
    fix = f"Use {' or '.join(boards.BUNDLED)}, or write the board out under 'board:'"
    if folder is None:
        reason = f"'{board}' isn't a bundled board, and files can't be read from here. {fix}."
    elif _is_file(path := folder / board.replace("\\", "/")):
        return boards.board_document(path)
    else:
        reason = f"There is no board at {path}. {fix}, or give a path from this file's folder."
    raise scenario.refuse([Problem(reason, ("board",))])


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # a name too long for the file system
        return False

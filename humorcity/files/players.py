"""The players of a scenario of either game, as they are typed."""

from typing import Any

from humorcity.files.document import Document
from humorcity.files.limits import MAX_LISTED, MAX_MOVES
from humorcity.files.schema import at_most

FEW_PLAYERS = at_most(MAX_LISTED, "players")

FEW_MOVES = at_most(MAX_MOVES, "moves")


def named(player: Any) -> Any:
    return {"name": player} if isinstance(player, str) else player


def names_in(document: Document) -> list[str]:
    """The names as typed, for telling a move that names a player from a keyword."""
    if not isinstance(players := document.get("players"), list):
        return []
    names = [Document(named(p)).get("name") for p in players[:MAX_LISTED]]
    return [name.strip() for name in names if isinstance(name, str)]

"""Changes that a scenario of either game can take. Each gives a new one."""

from dataclasses import replace
from typing import Any, TypeVar

from humorcity.core.branches import Line
from humorcity_widgets.common.builder.draft import SC

T = TypeVar("T")


def swapped(items: tuple[T, ...], number: int, *new: T) -> tuple[T, ...]:
    return (*items[:number], *new, *items[number + 1 :])


def with_position(scenario: SC, **changes: Any) -> SC:
    position: Any = replace(scenario.position, **changes)
    return replace(scenario, position=position)


def with_player(scenario: SC, seat: int, **changes: Any) -> SC:
    players: tuple[Any, ...] = scenario.position.players
    changed = replace(players[seat], **changes)
    return with_position(scenario, players=swapped(players, seat, changed))


def with_moves_that_fit(scenario: SC) -> SC:
    """After a change of rules. Raises InvalidInput if the position itself no longer stands."""
    opening: Any = scenario.opening()
    return replace(scenario, moves=Line(opening, scenario.moves).played, expect={})

"""One of our positions as a place to start from, by another edition's cards and rules."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeVar, cast

from humorcity.files.expectations import differences
from humorcity.games import AnyEdition, AnyScenario, E, spec_of, with_board_of
from humorcity.games.settings import changed_settings, settings_of, with_settings
from humorcity.teaching.conditions import NoLongerHolds
from humorcity.teaching.replay import replay_of

SC = TypeVar("SC", bound=AnyScenario)


def played_by(scenario: SC, edition: AnyEdition) -> SC:
    """`with_edition`, for code that serves both games."""
    return cast(SC, scenario.with_edition(edition))


def restaged(example: SC, edition: AnyEdition) -> SC:
    """One of our positions, on its own board, by the rest of `edition`.

    A rule that it sets for itself is laid over the edition's. Its moves are as near as those rules
    allow, and it keeps what it expects only if that still comes about.
    """
    rules = with_settings(with_board_of(example.edition, edition), own_rules(example).items())
    staged = played_by(example, rules)
    if staged == example:
        return staged
    try:
        moves = tuple(replay_of(cast(Any, example), cast(Any, staged)).moves)
    except NoLongerHolds:  # if the position is at fault, the page that shows it says why
        return replace(staged, moves=(), expect={})
    staged = replace(staged, moves=moves)
    holds = not any(differences(example.expect, staged.game().report()))
    return staged if holds else replace(staged, expect={})


def taken_off(edition: E, laid: Mapping[str, str], table: AnyEdition) -> E:
    """A rule that has been changed again since it was laid over stays as it is."""
    now, usual = settings_of(edition), settings_of(table)
    return with_settings(edition, [(key, usual[key]) for key in laid if now[key] == laid[key]])


def own_rules(example: AnyScenario) -> dict[str, str]:
    return changed_settings(example.edition, spec_of(example).edition())

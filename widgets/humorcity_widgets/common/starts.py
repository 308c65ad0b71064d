"""What a page starts from. Another position, or another board, leaves the rules as they are."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, TypeVar, cast

from humorcity.core.branches import Line
from humorcity.core.errors import InvalidInput
from humorcity.files.expectations import differences
from humorcity.games import (
    AnyEdition,
    AnyScenario,
    ScenarioLike,
    spec_of,
    with_board_of,
)
from humorcity.games.given import Given, edition_or_scenario
from humorcity.games.settings import changed_settings, settings_of, with_settings
from humorcity_widgets.ui.page import Page

SC = TypeVar("SC", bound=AnyScenario)
E = TypeVar("E", bound=AnyEdition)


def from_a_notebook(page: Page, given: Given) -> ScenarioLike:
    """An edition or a board becomes the page's edition, which is returned. A scenario stays."""
    start = edition_or_scenario(given, page.edition_of)
    if isinstance(start, AnyEdition):
        page.give_edition(start)
    return start


def played_by(scenario: SC, edition: AnyEdition) -> SC:
    """`with_edition`, for code that serves both games."""
    return cast(SC, scenario.with_edition(edition))


def _with_extras(edition: Any, table: E) -> E:
    """Both are of one game, which their types can't say."""
    return cast(E, edition.with_extras_of(table))


def at_this_table(page: Page, scenario: SC) -> SC:
    """A link or a file keeps its own rules, and gets the jokes and picture that it can't hold."""
    return played_by(scenario, _with_extras(scenario.edition, page.edition_of(spec_of(scenario))))


def has_own_rules(edition: AnyEdition, table: AnyEdition) -> bool:
    """Whether they differ in more than their boards."""
    return with_board_of(table, edition).as_in_a_link() != table.as_in_a_link()


def by_the_tables_rules(page: Page, scenario: SC) -> SC:
    """The same board, position and moves, unchecked."""
    table = page.edition_of(spec_of(scenario))
    return played_by(scenario, with_board_of(scenario.edition, table))


def restaged(example: SC, edition: AnyEdition) -> SC:
    """One of our positions, on its own board, by the rest of `edition`.

    A rule that it sets for itself is laid over the edition's. It keeps the moves that can still
    be played, and what it expects only if that still comes about.
    """
    rules = with_settings(with_board_of(example.edition, edition), _own_rules(example).items())
    staged = played_by(example, rules)
    if staged == example:
        return staged
    try:
        line = Line(staged.opening(), example.moves)
    except InvalidInput:  # the page that shows it says why
        return replace(staged, moves=(), expect={})
    staged = replace(staged, moves=line.played)
    holds = line.played == example.moves and not any(
        differences(example.expect, staged.game().report())
    )
    return staged if holds else replace(staged, expect={})


def rules_beneath(scenario: AnyScenario, examples: Iterable[AnyScenario], table: E) -> E:
    """Its edition, less what was laid over it if it is one of these. The table's fills the gap."""
    laid = next((_own_rules(it) for it in examples if it.title == scenario.title), {})
    return taken_off(_with_extras(scenario.edition, table), laid, table)


def taken_off(edition: E, laid: Mapping[str, str], table: AnyEdition) -> E:
    """A rule that has been changed again since it was laid over stays as it is."""
    now, usual = settings_of(edition), settings_of(table)
    return with_settings(edition, [(key, usual[key]) for key in laid if now[key] == laid[key]])


def _own_rules(example: AnyScenario) -> dict[str, str]:
    return changed_settings(example.edition, spec_of(example).edition())

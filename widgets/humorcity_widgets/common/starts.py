"""What a page starts from. Another position, or another board, leaves the rules as they are."""

from collections.abc import Iterable
from typing import Any, cast

from humorcity.games import (
    AnyEdition,
    AnyScenario,
    E,
    ScenarioLike,
    spec_of,
    with_board_of,
)
from humorcity.games.given import Given, edition_or_scenario
from humorcity.teaching.restaging import SC, own_rules, played_by, taken_off
from humorcity_widgets.ui.page import Page


def from_a_notebook(page: Page, given: Given) -> ScenarioLike:
    """An edition or a board becomes the page's edition, which is returned. A scenario stays."""
    start = edition_or_scenario(given, page.edition_of)
    if isinstance(start, AnyEdition):
        page.give_edition(start)
    return start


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


def rules_beneath(scenario: AnyScenario, examples: Iterable[AnyScenario], table: E) -> E:
    """Its edition, less what was laid over it if it is one of these. The table's fills the gap."""
    laid = next((own_rules(it) for it in examples if it.title == scenario.title), {})
    return taken_off(_with_extras(scenario.edition, table), laid, table)

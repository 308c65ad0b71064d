"""What a page starts from. Another position, or another board, leaves the rules as they are."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from os import PathLike
from os.path import isdir
from pathlib import Path
from typing import Any, TypeVar, cast

from humorcity.city.plan import Plan
from humorcity.core.branches import Line
from humorcity.core.errors import InvalidInput
from humorcity.files.city import boards
from humorcity.files.expectations import differences
from humorcity.games import (
    AnyEdition,
    AnyScenario,
    ScenarioLike,
    board_in,
    scenario_or_new_game,
    spec_of,
    with_board_of,
)
from humorcity.games.edition_files import load_edition
from humorcity.games.settings import changed_settings, settings_of, with_settings
from humorcity_widgets.ui.page import Page

SC = TypeVar("SC", bound=AnyScenario)
E = TypeVar("E", bound=AnyEdition)
Given = ScenarioLike | Plan


def from_a_notebook(page: Page, given: Given) -> ScenarioLike:
    """An edition or a board becomes the page's edition, which is returned. A scenario stays."""
    if isinstance(given, str) and given in boards.BUNDLED:
        given = boards.bundled(given).plan
    if isinstance(given, Plan):
        given = replace(page.edition, plan=given, features=())
    elif isinstance(given, str | PathLike) and _holds_an_edition(Path(given)):
        given = load_edition(given)
    elif found := board_in(given):
        given = scenario_or_new_game(found[1], None, page.edition_of(found[0])).edition
    if isinstance(given, AnyEdition):
        page.give_edition(given)
    return given


def _holds_an_edition(path: Path) -> bool:
    return path.suffix.lower() == ".zip" or path.stem.lower() == "edition" or isdir(path)  # noqa: PTH112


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

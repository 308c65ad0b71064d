"""The board check as a notebook meets it: for any scenario, with a result that shows itself."""

from collections.abc import Mapping
from os import PathLike
from typing import TYPE_CHECKING

from humorcity.analysis import lint
from humorcity.city.plan import Plan
from humorcity.drawing.tables import as_frame, as_html, brief
from humorcity.files.city.boards import read_plan
from humorcity.games import ScenarioLike, as_scenario_of, board_in
from humorcity.games.city import CITY

if TYPE_CHECKING:
    from pandas import DataFrame


class Findings(list[lint.Finding]):
    def to_frame(self) -> "DataFrame":
        """A row for each finding."""
        return as_frame(lint.Finding._fields, self)

    def __repr__(self) -> str:
        told = [f"<{finding.kind}: {brief(finding.reason)}>" for finding in self[:2]]
        return f"[{', '.join(told)}{f', and {len(self) - 2:,} more' * (len(self) > 2)}]"

    def _repr_html_(self) -> str:
        rows = ((f.kind, f.reason, brief(" ".join(str(list(c)) for c in f.cells))) for f in self)
        return as_html(("Kind", "Finding", "Squares"), rows, ["Nothing was found."] * (not self))


def lint_board(board: Plan | ScenarioLike) -> Findings:
    """Every finding, gravest first, for a board, a bundled board's name, or a scenario's board.

    A scenario's board is judged by its house rules.

    >>> lint_board("city")
    []
    """
    if isinstance(board, Plan | str | PathLike):
        return Findings(lint.lint_board(board))
    if isinstance(board, Mapping) and (found := board_in(board)):
        return Findings(lint.lint_board(read_plan(found[1])))
    scenario = as_scenario_of(CITY, board, "The board check")
    return Findings(lint.lint_board(scenario.plan.adding(scenario.features), scenario.house))

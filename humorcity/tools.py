"""The designer's tools as functions. The names listed here are part of the public contract."""

from humorcity.analysis.balance.simulation import simulate
from humorcity.analysis.compare import compare_rulings
from humorcity.analysis.hunt.hunting import hunt
from humorcity.analysis.lint import lint_board
from humorcity.analysis.odds.heat import heat_map
from humorcity.analysis.odds.question import odds
from humorcity.analysis.pullovers import pullover_map
from humorcity.analysis.review.report import review
from humorcity.games.presets import load_preset
from humorcity.site.playtest_kit import playtest_kit
from humorcity.site.sharing import from_link, to_link, to_picture, to_test
from humorcity.teaching.city.gallery import load_case
from humorcity.teaching.search import find_rules

__all__ = [
    "compare_rulings",
    "find_rules",
    "from_link",
    "heat_map",
    "hunt",
    "lint_board",
    "load_case",
    "load_preset",
    "odds",
    "playtest_kit",
    "pullover_map",
    "review",
    "simulate",
    "to_link",
    "to_picture",
    "to_test",
]

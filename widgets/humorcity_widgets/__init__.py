"""Widgets that put Humor City in a notebook.

The names listed here are the public contract. Every submodule is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from humorcity_widgets.backup.page import Backup as Backup
    from humorcity_widgets.city.builder.playground import Builder as Builder
    from humorcity_widgets.city.builder.playground import Playground as Playground
    from humorcity_widgets.city.course.contents import Contents as Contents
    from humorcity_widgets.city.course.driving_test import DrivingTest as DrivingTest
    from humorcity_widgets.city.course.lesson import Lesson as Lesson
    from humorcity_widgets.city.editor.page import BoardEditor as BoardEditor
    from humorcity_widgets.city.faq.reading import Faq as Faq
    from humorcity_widgets.city.game_night.page import GameNight as GameNight
    from humorcity_widgets.city.lab.city_balance import CityBalance as CityBalance
    from humorcity_widgets.city.lab.page import Lab as Lab
    from humorcity_widgets.city.our_table.page import OurTablePage as OurTablePage
    from humorcity_widgets.city.play.page import Play as Play
    from humorcity_widgets.city.reference.aid import PlayerAid as PlayerAid
    from humorcity_widgets.city.reference.book import BookContents as BookContents
    from humorcity_widgets.city.reference.book import EdgeCases as EdgeCases
    from humorcity_widgets.city.reference.book import Rule as Rule
    from humorcity_widgets.city.reference.page import Reference as Reference
    from humorcity_widgets.city.shotgun.page import ShotgunPage as ShotgunPage
    from humorcity_widgets.city.table.page import Table as Table
    from humorcity_widgets.city.tools.compare import ComparePage as ComparePage
    from humorcity_widgets.city.tools.hunt import HuntPage as HuntPage
    from humorcity_widgets.city.tools.odds import OddsDesk as OddsDesk
    from humorcity_widgets.city.tools.pullovers import PulloverPage as PulloverPage
    from humorcity_widgets.common.reference.changes import Changes as Changes
    from humorcity_widgets.joyride.builder.page import RaceBuilder as RaceBuilder
    from humorcity_widgets.joyride.builder.playground import RacePlayground as RacePlayground
    from humorcity_widgets.joyride.course.contents import RaceContents as RaceContents
    from humorcity_widgets.joyride.course.lesson import RaceLesson as RaceLesson
    from humorcity_widgets.joyride.play.page import RacePage as RacePage
    from humorcity_widgets.joyride.reference.book import RaceEdgeCases as RaceEdgeCases
    from humorcity_widgets.joyride.reference.book import RaceRule as RaceRule
    from humorcity_widgets.joyride.reference.page import RaceReference as RaceReference
    from humorcity_widgets.joyride.table import RaceTable as RaceTable
    from humorcity_widgets.joyride.tools.compare import RaceComparePage as RaceComparePage
    from humorcity_widgets.review.page import ReviewPage as ReviewPage

_MODULES = {
    "Backup": "backup.page",
    "BoardEditor": "city.editor.page",
    "BookContents": "city.reference.book",
    "Builder": "city.builder.playground",
    "CityBalance": "city.lab.city_balance",
    "ComparePage": "city.tools.compare",
    "Contents": "city.course.contents",
    "DrivingTest": "city.course.driving_test",
    "EdgeCases": "city.reference.book",
    "Faq": "city.faq.reading",
    "GameNight": "city.game_night.page",
    "HuntPage": "city.tools.hunt",
    "Lab": "city.lab.page",
    "Lesson": "city.course.lesson",
    "OddsDesk": "city.tools.odds",
    "OurTablePage": "city.our_table.page",
    "Play": "city.play.page",
    "PlayerAid": "city.reference.aid",
    "Changes": "common.reference.changes",
    "Playground": "city.builder.playground",
    "PulloverPage": "city.tools.pullovers",
    "RaceBuilder": "joyride.builder.page",
    "RaceComparePage": "joyride.tools.compare",
    "RaceContents": "joyride.course.contents",
    "RaceEdgeCases": "joyride.reference.book",
    "RaceLesson": "joyride.course.lesson",
    "RacePage": "joyride.play.page",
    "RacePlayground": "joyride.builder.playground",
    "RaceReference": "joyride.reference.page",
    "RaceRule": "joyride.reference.book",
    "RaceTable": "joyride.table",
    "Reference": "city.reference.page",
    "ReviewPage": "review.page",
    "Rule": "city.reference.book",
    "ShotgunPage": "city.shotgun.page",
    "Table": "city.table.page",
}
__all__ = sorted(_MODULES)  # noqa: PLE0605


def __getattr__(name: str) -> object:
    """A page imports only the widget that it shows, since a visitor is waiting."""
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__

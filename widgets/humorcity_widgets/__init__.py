"""Widgets that put Humor City in a notebook.

The names listed here are the public contract. Every submodule is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from humorcity_widgets.builder.page import Builder
    from humorcity_widgets.builder.playground import Playground
    from humorcity_widgets.city.table import Table
    from humorcity_widgets.course.contents import Contents
    from humorcity_widgets.course.driving_test import DrivingTest
    from humorcity_widgets.course.lesson import Lesson
    from humorcity_widgets.design.compare import ComparePage
    from humorcity_widgets.design.hunt import HuntPage
    from humorcity_widgets.design.odds import OddsDesk
    from humorcity_widgets.design.pullovers import PulloverPage
    from humorcity_widgets.editor.page import BoardEditor
    from humorcity_widgets.joyride.builder.page import RaceBuilder
    from humorcity_widgets.joyride.builder.playground import RacePlayground
    from humorcity_widgets.joyride.lesson import RaceContents, RaceLesson
    from humorcity_widgets.joyride.play.page import RacePage
    from humorcity_widgets.joyride.reference import RaceReference
    from humorcity_widgets.joyride.table import RaceTable
    from humorcity_widgets.lab.city_balance import CityBalance
    from humorcity_widgets.lab.page import Lab
    from humorcity_widgets.play.page import Play
    from humorcity_widgets.reference.aid import PlayerAid
    from humorcity_widgets.reference.page import Reference

__all__ = [
    "BoardEditor",
    "Builder",
    "CityBalance",
    "ComparePage",
    "Contents",
    "DrivingTest",
    "HuntPage",
    "Lab",
    "Lesson",
    "OddsDesk",
    "Play",
    "PlayerAid",
    "Playground",
    "PulloverPage",
    "RaceBuilder",
    "RaceContents",
    "RaceLesson",
    "RacePage",
    "RacePlayground",
    "RaceReference",
    "RaceTable",
    "Reference",
    "Table",
]

_MODULES = {
    "BoardEditor": "editor.page",
    "Builder": "builder.page",
    "CityBalance": "lab.city_balance",
    "ComparePage": "design.compare",
    "Contents": "course.contents",
    "DrivingTest": "course.driving_test",
    "HuntPage": "design.hunt",
    "Lab": "lab.page",
    "Lesson": "course.lesson",
    "OddsDesk": "design.odds",
    "Play": "play.page",
    "PlayerAid": "reference.aid",
    "Playground": "builder.playground",
    "PulloverPage": "design.pullovers",
    "RaceBuilder": "joyride.builder.page",
    "RaceContents": "joyride.lesson",
    "RaceLesson": "joyride.lesson",
    "RacePage": "joyride.play.page",
    "RacePlayground": "joyride.builder.playground",
    "RaceReference": "joyride.reference",
    "RaceTable": "joyride.table",
    "Reference": "reference.page",
    "Table": "city.table",
}


def __getattr__(name: str) -> object:
    """A page imports only the widget that it shows, since a visitor is waiting."""
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)

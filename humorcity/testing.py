"""Scenario files, and an edition's FAQ, as pytest tests."""

from collections.abc import Callable, Iterator
from os import PathLike
from pathlib import Path

from humorcity.files.document import parse
from humorcity.files.expectations import differences
from humorcity.files.kinds import kind_of
from humorcity.files.text import read_text, refusal
from humorcity.games import AnyScenario, read_scenario
from humorcity.games.edition import Edition
from humorcity.games.edition_files import load_edition
from humorcity.games.edition_folders import apart_from_faq_and_lessons, files_by_edition, is_edition
from humorcity.teaching import faq

__all__ = ["scenario_tests"]

_Tested = AnyScenario | faq.Entry | faq.Fault


def scenario_tests(path: str | PathLike[str]) -> Callable[[AnyScenario], None]:
    """A test for each scenario in a file or folder. Give it a name that pytest will collect:

    test_rules = scenario_tests("my-scenarios")

    An edition's folder, file or zip gives a test for each FAQ entry. They play by its rules, and
    so does any other scenario in its folder.
    """
    import pytest

    if not (found := list(_tested_at(Path(path)))):
        raise refusal("This holds no scenarios.", str(path))

    @pytest.mark.parametrize("scenario", found, ids=_name_of)
    def test_scenario(scenario: _Tested) -> None:
        if isinstance(scenario, faq.Fault):
            pytest.fail(str(scenario), pytrace=False)
        if lines := _failure(scenario.scenario if isinstance(scenario, faq.Entry) else scenario):
            pytest.fail("\n".join(lines), pytrace=False)

    return test_scenario


def _name_of(tested: _Tested) -> str:
    return tested.title if isinstance(tested, AnyScenario) else tested.question or str(tested.key)


def _failure(scenario: AnyScenario) -> list[str]:
    game = scenario.game()
    faults = [
        f"{where}: expected {expected}, got {got}"
        for where, expected, got in differences(scenario.expect, game.report())
    ]
    if scenario.expect and not faults:
        return []
    place = f"{scenario.source.file}, line {scenario.source.lines[()]}"
    story = [f"  {event.text}" for event in game.events]
    return [place, *(faults or ["It has no 'expect'."]), "What happened:", *story]


def _tested_at(top: Path) -> Iterator[_Tested]:
    if top.is_dir():
        editions, files = files_by_edition(top)
    else:
        editions, files = ({top: []}, []) if is_edition(top) else ({}, [top])
    for path, beside in editions.items():
        yield from faq.played(edition := load_edition(path))
        for file in apart_from_faq_and_lessons(beside, edition):
            yield from _scenarios_in(file, edition)
    for file in files:
        yield from _scenarios_in(file, None)


def _scenarios_in(file: Path, edition: Edition | None) -> Iterator[AnyScenario]:
    for document in parse(read_text(file), str(file)):
        if kind_of(document) == "scenario":
            yield read_scenario(document, file.parent, edition)

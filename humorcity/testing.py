"""Scenario files as pytest tests."""

from collections.abc import Callable
from os import PathLike
from pathlib import Path

from humorcity.files.document import parse
from humorcity.files.expectations import differences
from humorcity.files.kinds import kind_of
from humorcity.files.text import data_files, read_text, refusal
from humorcity.games import AnyScenario, read_scenario

__all__ = ["scenario_tests"]


def scenario_tests(path: str | PathLike[str]) -> Callable[[AnyScenario], None]:
    """A test for each scenario in a file or folder. Give it a name that pytest will collect:

    test_rules = scenario_tests("my-scenarios")
    """
    import pytest

    top = Path(path)
    scenarios = [
        read_scenario(document, file.parent)
        for file in (data_files(top) if top.is_dir() else [top])
        for document in parse(read_text(file), str(file))
        if kind_of(document) == "scenario"
    ]
    if not scenarios:
        raise refusal("This holds no scenarios.", str(top))

    @pytest.mark.parametrize("scenario", scenarios, ids=lambda scenario: scenario.title)
    def test_scenario(scenario: AnyScenario) -> None:
        game = scenario.game()
        faults = [
            f"{where}: expected {expected}, got {got}"
            for where, expected, got in differences(scenario.expect, game.report())
        ]
        if faults or not scenario.expect:
            place = f"{scenario.source.file}, line {scenario.source.lines[()]}"
            story = [f"  {event.text}" for event in game.events]
            lines = [place, *(faults or ["It has no 'expect'."]), "What happened:", *story]
            pytest.fail("\n".join(lines), pytrace=False)

    return test_scenario

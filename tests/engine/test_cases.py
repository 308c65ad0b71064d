"""The scenarios in tests/cases, and the proof that they reach every outcome and every switch."""

import pkgutil
from dataclasses import fields
from importlib import import_module
from pathlib import Path

import pytest

import humorcity.city.rules
from humorcity import load_scenarios
from humorcity.city import corrections
from humorcity.city.rulings import Rulings
from humorcity.core.events import Outcome
from humorcity.files.expectations import differences
from humorcity.games.city import scenario_from_text

FOLDER = Path(__file__).parent.parent / "cases"
CASES = {
    f"{file.stem}:{scenario.source.lines[()]} {scenario.title}": scenario
    for file in sorted(FOLDER.glob("*.yaml"))
    for scenario in load_scenarios(file)
}


@pytest.mark.parametrize("name", CASES)
def test_case(name):
    scenario = CASES[name]
    assert scenario.expect
    assert differences(scenario.expect, scenario.game().report()) == []


def test_every_case_survives_being_written_out():
    for scenario in CASES.values():
        assert scenario_from_text(scenario.to_yaml()) == scenario


def result(scenario):
    return {key: value for key, value in scenario.game().report().items() if key != "events"}


@pytest.mark.parametrize("switch", [field.name for field in fields(Rulings)])
def test_switch_changes_the_result_of_the_same_moves(switch):
    (other,) = (
        scenario
        for name, scenario in CASES.items()
        if name.startswith("switches:")
        and getattr(scenario.edition.rulings, switch) != getattr(Rulings(), switch)
    )
    default = other.with_edition(rulings=Rulings())
    assert result(default) != result(other)


def outcomes_in(value):
    if isinstance(value, Outcome):
        yield value
    elif isinstance(value, dict | tuple):
        for member in value.values() if isinstance(value, dict) else value:
            yield from outcomes_in(member)


def declared_outcomes():
    package = humorcity.city.rules
    found = pkgutil.iter_modules(package.__path__, f"{package.__name__}.")
    modules = [corrections, *(import_module(module.name) for module in found)]
    return {
        outcome
        for module in modules
        for name, value in vars(module).items()
        if name.isupper()
        for outcome in outcomes_in(value)
    }


def cited_outcomes(scenario):
    game = scenario.opening()
    for move in scenario.moves:
        yield from (event.kind for _, event in game.prompt.refused)
        game.apply(move)
    yield from (event.kind for event in game.events)


def test_every_outcome_is_cited_in_a_scenario():
    cited = {outcome for scenario in CASES.values() for outcome in cited_outcomes(scenario)}
    made_up = {rule.rule_id for case in CASES.values() for rule in case.edition.new_rules}
    cited = {outcome for outcome in cited if outcome.rule not in made_up}
    assert sorted(f"{o.rule}:{o.name}" for o in declared_outcomes() ^ cited) == []


def test_no_two_outcomes_share_a_name():
    outcomes = declared_outcomes()
    assert len({(outcome.rule, outcome.name) for outcome in outcomes}) == len(outcomes)

"""The scenarios in cases/ and the gallery, which between them reach every rule and switch."""

from dataclasses import fields, replace
from pathlib import Path

import pytest

from humorcity import load_scenarios
from humorcity.analysis.firing import outcomes_by_rule
from humorcity.files.expectations import differences
from humorcity.games import scenario_from_text
from humorcity.joyride.rulings import Rulings
from humorcity.site import sharing
from humorcity.teaching import examples
from humorcity.teaching.joyride import gallery as race_gallery
from humorcity.teaching.rulebook import rulebook
from humorcity.teaching.search import search
from humorcity.testing import scenario_tests

FOLDER = Path(__file__).parent / "cases"
CASES = {file.stem: load_scenarios(file) for file in sorted(FOLDER.glob("*.yaml"))}
CASES["downtown"] = load_scenarios(race_gallery.FILE)
EVERY_CASE = [case for cases in CASES.values() for case in cases]
BOOK = rulebook("joyride")
EXAMPLES = examples.JOYRIDE

test_case = scenario_tests(FOLDER)
test_downtown_case = scenario_tests(race_gallery.FILE)


def cited(scenario):
    race = scenario.opening()
    for move in (*scenario.moves, None):
        yield from (event.kind for _, event in (race.prompt.refused if race.prompt else ()))
        if move is not None:
            race.apply(move)
    yield from (event.kind for event in race.events)


def test_all_sixteen_downtown_cases_are_there():
    assert {int(case.title.partition(".")[0]) for case in CASES["downtown"]} == set(range(1, 17))


def test_every_downtown_rule_is_expected_by_a_case():
    expected = {r.partition(":")[0] for case in EVERY_CASE for r in case.expect.get("rules", ())}
    assert {rule for rule in BOOK.rules if not rule.startswith("race.")} - expected == set()


def test_every_outcome_is_cited_in_a_scenario():
    shown = [found.scenario for rule in BOOK.rules for found in EXAMPLES.examples(rule)]
    seen = {outcome for scenario in EVERY_CASE + shown for outcome in cited(scenario)}
    declared = {o for outcomes in outcomes_by_rule("humorcity.joyride").values() for o in outcomes}
    assert sorted(f"{o.rule}:{o.name}" for o in declared ^ seen) == []
    assert len({(outcome.rule, outcome.name) for outcome in declared}) == len(declared)


def test_every_case_survives_a_file_a_link_and_being_saved_as_a_test():
    for case in EVERY_CASE:
        assert sharing.from_link(sharing.to_link(case)) == case
        saved = scenario_from_text(sharing.to_test(case).to_yaml())
        assert differences(saved.expect, saved.game().report()) == []


OTHER_READINGS = [(s.field, r.value) for s in BOOK.switches.values() for r in s.readings[1:]]


@pytest.mark.parametrize(("switch", "value"), OTHER_READINGS)
def test_a_switch_changes_the_result_of_the_same_moves(switch, value):
    (other,) = (c for c in CASES["switches"] if c.edition.rulings == Rulings(**{switch: value}))
    default = replace(other, moves=()).with_edition(rulings=Rulings())
    race = default.game()
    for move in other.moves:
        race.apply(move)
    assert differences(other.expect, race.report()) != []


def test_the_book_has_the_engines_rules_and_switches():
    assert BOOK.rules.keys() == outcomes_by_rule("humorcity.joyride").keys()
    assert not BOOK.rules.keys() & rulebook().rules.keys()
    defaults = {s.field: s.readings[0].value for s in BOOK.switches.values()}
    assert defaults == {field.name: field.default for field in fields(Rulings)}
    assert {name for rule in BOOK.rules.values() for name in rule.switches} == BOOK.switches.keys()


@pytest.mark.parametrize("rule", BOOK.rules.values(), ids=lambda rule: rule.id)
def test_a_rule_has_a_basis_and_an_example_that_ends_by_citing_it(rule):
    bases = {clause.basis for clause in rule.clauses}
    assert rule.basis in bases
    if rule.id.startswith("race."):
        assert rule.basis in ("reviews", "stand-in")
    else:
        assert bases <= {"printed", "ruling"}
    assert EXAMPLES.example(rule.id) is EXAMPLES.examples(rule.id)[0]
    for found in EXAMPLES.examples(rule.id):
        moves = found.scenario.moves
        race = replace(found.scenario, moves=moves[:-1]).game()
        assert rule.id in [
            event.rule for event in (race.apply(moves[-1]) if moves else race.events)
        ]
        assert differences(found.scenario.expect, race.report()) == []
    for switch in rule.switches:
        found = EXAMPLES.example(rule.id, switch)
        other = EXAMPLES.with_reading(found, switch, BOOK.switches[switch].readings[1].value)
        assert other.game().report() != found.scenario.game().report()


@pytest.mark.parametrize(
    ("query", "rule"),
    [
        ("can I steer twice", "race.steer"),
        ("maximum coins", "taxi.cap"),
        ("bag has nowhere to go", "trash.no-room"),
        ("pushed onto a spike strip", "spikes.pushed"),
        ("trash.twice", "trash.twice"),
        ("rokcet range", "race.rocket"),
    ],
)
def test_search_finds_a_rule_in_a_players_words(query, rule):
    assert rule in [found.id for found in search(query, 2, "joyride")]
    assert rule not in [found.id for found in search(query)]

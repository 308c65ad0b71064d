"""Examples, lessons and the driving test under rules that they weren't written for."""

import re
from dataclasses import replace

import pytest

from humorcity import load_edition
from humorcity.city.house import USUAL
from humorcity.city.house_catalogue import steps
from humorcity.games import SPECS
from humorcity.games.edition_files import enclose
from humorcity.games.settings import with_settings
from humorcity.teaching.book import chapters, edge_cases, edge_cases_under
from humorcity.teaching.city.exam import Sitting
from humorcity.teaching.city.gallery import index
from humorcity.teaching.city.lessons import CITY, lesson
from humorcity.teaching.conditions import setting_names
from humorcity.teaching.examples import example
from humorcity.teaching.joyride.lessons import JOYRIDE
from humorcity.teaching.left_out import left_out, left_out_of_the_book, lesson_faults
from humorcity.teaching.retelling import retold
from humorcity.teaching.rulebook import rulebook
from humorcity.teaching.step_checks import faults

COURSES = {"city": CITY, "joyride": JOYRIDE}
READINGS = [
    (game, switch.name, str(reading.value).lower())
    for game in SPECS
    for switch in rulebook(game).switches.values()
    for reading in switch.readings[1:]
]
HOUSE_RULES = [("city", name, value) for name, value in dict(steps(USUAL)).items()]
PLAIN = load_edition({"rulings": {"plain-square": "end"}})
FILL = """
title: A dear fill
board: {roads: [{path: [[0, 0], [7, 0]]}], features: [{at: [3, 0], kind: gas}]}
steps:
  - title: Fill up
    ask: Gas is {gas_price:$} {a.b}. What is left?
    scenario: {players: [{name: Ann, at: [1, 0]}, {name: Bo, at: [0, 0]}]}
    predict: cash
    numbers: [25, 100]
    play: [2]
    rule: gas.fill
"""


def by(**settings):
    return with_settings(load_edition(), settings.items())


def with_a_lesson(edition):
    return replace(edition, lessons=(enclose(FILL, "fill.yaml"),))


def step_called(title, name, edition):
    return next((step for step in lesson(name, edition).steps if step.title == title), None)


def tables(game, count):
    """Every other reading and house rule, shared out, since a table each would be slow."""
    settings = [(name, value) for its, name, value in READINGS + HOUSE_RULES if its == game]
    return [(game, settings[number::count]) for number in range(count)]


@pytest.mark.parametrize(("game", "settings"), tables("city", 8) + tables("joyride", 2))
def test_a_case_or_a_step_plays_by_the_rules_or_is_listed(game, settings):
    edition, course = with_settings(SPECS[game].edition(), settings), COURSES[game]
    listed = {it.what for it in left_out_of_the_book(edition)}
    for name in (name for chapter in chapters(game) for name in chapter.all_of("case")):
        kept = {it.scenario.title: it for it in edge_cases_under(name, edition)}
        for usual in edge_cases(name):
            case = kept.get(usual.scenario.title)
            assert case or usual.scenario.title in listed
            if case and case.caption:
                told = {event.rule for event in case.scenario.game().events}
                assert usual.rule in told and case.scenario.house == edition.house
    for name in course.listings:
        data = course.lesson(name, edition)
        gone = [it.what for it in data.left_out if it.kind == "step"]
        assert sorted([*gone, *(step.title for step in data.steps)]) == sorted(data.all_titles)
        assert "{" not in "".join(data.recap)
        for step in data.steps:
            assert "{" not in step.text + step.ask + step.takeaway
            assert step.scenario.edition.rulings == edition.rulings
            assert step.scenario.edition.house == edition.house


def test_nothing_is_left_out_of_our_own_editions():
    assert [it for spec in SPECS.values() for it in left_out(spec.edition())] == []


def test_every_edge_case_survives_a_joke_that_is_no_longer_asked():
    kept = {slug: edge_cases_under(slug, PLAIN) for slug in index()}
    assert all(kept.values())
    pullovers = [kept[slug][0] for slug, (shelf, _) in index().items() if shelf == "Pullovers"]
    assert len(pullovers) == 15
    for case in pullovers:
        assert case.caption and case.scenario.edition.rulings.plain_square == "end"
        assert "chase.catch" in {event.rule for event in case.scenario.game().events}


def test_a_new_prompt_gets_a_neutral_answer():
    assert retold(example("move.dice", "stop-short"), by(stop_short=True)).scenario.moves == (
        4,
        "drive-on",
    )


def test_a_case_that_cant_happen_is_listed_with_why():
    edition = by(pothole="1-3/4-6/none")
    assert edge_cases_under("every-bay-full", edition) == []
    listed = [it for it in left_out_of_the_book(edition) if it.kind == "edge case"]
    assert listed and all("no longer comes into it" in it.why for it in listed)


def test_the_first_part_of_the_course_stays_whole_when_empty_squares_end_a_turn():
    for listing in CITY.series.parts[0].listings:
        data = lesson(listing.name, PLAIN)
        assert len(data.steps) == len(lesson(listing.name).steps)
        assert [fault for step in data.steps for fault in faults(step)] == []
    assert not any("joke" in it.say for it in lesson("roll-and-drive", PLAIN).steps[0].task.beats)


def test_a_step_has_another_wording_for_another_reading():
    assert step_called("Level is caught", "chase-and-pullover", by(catch="draw-level"))
    assert step_called("Get clear", "chase-and-pullover", by(escape_gap=8))


def test_a_step_takes_its_numbers_and_its_dice_from_the_edition():
    edition = by(texting_fine=300, texting="1-2/3-5/6")
    step = step_called("Put that phone down", "speed-traps", edition)
    assert step.ask == "Rue rolls a 6, so Jay is fined $300. What happens?"
    assert step_called(step.title, "speed-traps", by(texting_fine=100)) is None


def test_no_lesson_states_a_sum_that_has_changed():
    edition = by(texting_fine=410, speeding_fine=420, tow_fee=210, gas_price=60)
    for name in ("speed-traps", "chase-and-pullover", "fines", "highway", "shopping-and-gas"):
        data = lesson(name, edition)
        words = " ".join([*data.recap, *(s.text + s.ask + s.takeaway for s in data.steps)])
        assert not re.search(r"(fined|all|is) \**\$400|for \$(200|700)|(pay|takes) \$50\b", words)


def test_a_driving_test_replaces_a_question_that_cant_be_asked():
    sitting = Sitting(1, ["turn.plain", "gas.fill"])
    step = sitting.question(0, PLAIN)
    assert step.reason.rule == sitting.rules[0] != "turn.plain"
    assert step.scenario.edition.rulings == PLAIN.rulings


def test_an_editions_own_lesson_is_played_and_checked_by_its_rules():
    edition = with_a_lesson(by(gas_price=75))
    (step,) = lesson("edition/fill.yaml", edition).steps
    assert step.ask == "Gas is $75 {a.b}. What is left?"
    assert lesson_faults(edition) == []
    (fault,) = lesson_faults(with_a_lesson(load_edition()))
    assert "fill.yaml" in fault and "The right answer is 50" in fault


def test_a_paragraph_relies_only_on_settings_that_there_are():
    passages = (it for game in SPECS for chapter in chapters(game) for it in chapter.passages)
    names = {name for passage in passages for name in passage.relies_on}
    assert "plain-square" in names and names <= set(setting_names())

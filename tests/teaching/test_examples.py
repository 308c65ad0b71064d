from dataclasses import replace

import pytest

from humorcity.core.errors import InvalidInput
from humorcity.files.expectations import differences
from humorcity.games.city import load_scenarios, scenario_from_text
from humorcity.teaching.examples import FOLDER, example, examples, with_reading
from humorcity.teaching.rulebook import rulebook
from tests.teaching.engine_rules import cited_rules

BOOK = rulebook()
CITED = sorted(cited_rules())
SWITCHED = [(rule.id, switch) for rule in BOOK.rules.values() for switch in rule.switches]


def other_reading(rule_id, switch):
    return with_reading(example(rule_id, switch), switch, BOOK.switches[switch].readings[1].value)


def positions(scenario):
    """What the board and the prompt show after each move."""
    game = scenario.opening()
    for move in scenario.moves:
        game.apply(move)
        yield game.report() | {"events": None}


@pytest.mark.parametrize("rule_id", CITED)
def test_the_engine_cites_the_rule_on_its_examples_last_move(rule_id):
    assert example(rule_id) is examples(rule_id)[0]
    for found in examples(rule_id):
        game = found.scenario.opening()
        at_set_up = game.events
        *_, last = (game.apply(move) for move in found.scenario.moves)
        events = at_set_up if rule_id == "table.start" else last
        assert rule_id in {event.rule for event in events}
        assert differences(found.scenario.expect, game.report()) == []


@pytest.mark.parametrize("rule_id", CITED)
def test_examples_are_short_and_fit_a_phone(rule_id):
    for found in examples(rule_id):
        xs, ys = zip(*found.scenario.board.squares, strict=True)
        assert max(xs) - min(xs) < 10
        assert max(ys) - min(ys) < 5
        assert 1 <= len(found.scenario.moves) <= 6
        assert found.caption.endswith((".", "?", "!"))


def test_every_scenario_in_the_folder_is_some_rules_example():
    in_folder = [s.title for file in FOLDER.glob("*.yaml") for s in load_scenarios(file)]
    in_book = [found.caption for rule_id in BOOK.rules for found in examples(rule_id)]
    assert sorted(in_folder) == sorted(set(in_book))


@pytest.mark.parametrize(("rule_id", "switch"), SWITCHED)
def test_the_same_moves_tell_a_switchs_readings_apart(rule_id, switch):
    usual, other = example(rule_id, switch).scenario, other_reading(rule_id, switch)
    assert other.moves == usual.moves[: len(other.moves)]
    if switch == "jam-u-turn":  # it changes a later move, so for now only the story differs
        told = [
            [e.who for e in s.game().events if e.outcome == "may-u-turn"] for s in (usual, other)
        ]
        assert told == [["Ann"], ["Bo", "Ann"]]
    else:
        assert any(a != b for a, b in zip(positions(usual), positions(other), strict=False))


def test_the_default_reading_is_the_example_itself():
    found = example("move.forty")
    assert with_reading(found, "forty-rule", "all-turns") is found.scenario


def test_moves_are_cut_at_the_first_that_would_answer_another_prompt():
    assert example("wallet.claim", "pursued-wallet").scenario.moves == (2, 4)
    assert other_reading("wallet.claim", "pursued-wallet").moves == (2,)


def test_another_reading_can_be_saved_and_opened():
    other = other_reading("chase.catch", "catch")
    assert scenario_from_text(other.to_yaml()).game().report() == other.game().report()


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: example("move.fourty"), "Did you mean 'move.forty'"),
        (lambda: example("move.forty", "forty-rul"), "Did you mean 'forty-rule'"),
        (lambda: example("move.forty", "catch"), "no example that shows 'catch'"),
        (lambda: with_reading(example("chase.catch"), "cach", "pass"), "Did you mean 'catch'"),
        (lambda: with_reading(example("chase.catch"), "catch", "pas"), "Did you mean 'pass'"),
    ],
)
def test_a_wrong_name_is_refused_with_the_likely_fix(call, message):
    with pytest.raises(InvalidInput, match=message):
        call()


def test_a_roll_is_cut_even_if_it_would_be_legal_for_the_other_prompt():
    found = example("stop.unusable")
    longer = replace(found, scenario=replace(found.scenario, moves=(3, 1)))
    ending = with_reading(longer, "plain-square", "end")
    assert ending.moves == (3, 1)
    ended = with_reading(replace(longer, scenario=ending), "unusable-stop", "joke")
    assert ended.moves == (3,)
    assert 1 in ended.game().prompt.options

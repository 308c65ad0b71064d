import tomllib
from dataclasses import replace
from pathlib import Path
from statistics import fmean

import pytest
import yaml

from humorcity.core.errors import InvalidInput
from humorcity.files.bundled import DATA
from humorcity.games import SPECS
from humorcity.teaching.rulebook import Clause, rulebook
from humorcity.teaching.search import excerpt, find_rules, search
from humorcity.teaching.vocabulary import words_in

QUESTIONS = yaml.safe_load(Path(__file__).with_name("questions.yaml").read_text("utf-8"))


def found(query, limit=5):
    return [rule.id for rule in search(query, limit)]


def share_right(questions, game="city"):
    firsts = ([rule.id for rule in find_rules(query, game)[:1]] or ["none"] for query in questions)
    return fmean(first == [meant] for first, meant in zip(firsts, questions.values(), strict=True))


def data(name, game):
    return tomllib.loads((DATA / f"{SPECS[game].folder}{name}.toml").read_text("utf-8"))


@pytest.mark.parametrize("name", QUESTIONS)
def test_the_right_rule_comes_first(name):
    assert set(QUESTIONS[name].values()) <= {*rulebook().rules, "none"}
    assert share_right(QUESTIONS[name]) >= (0.85 if name == "fresh" else 0.9)


@pytest.mark.parametrize("game", SPECS)
def test_every_rule_has_questions_that_lead_to_it(game):
    asked = {rule_id: text.splitlines() for rule_id, text in data("asked", game).items()}
    assert asked.keys() == {*rulebook(game).rules, "none"}
    assert data("cues", game).keys() <= asked.keys()
    assert all(len(questions) >= 3 for questions in asked.values())
    labelled = {query: rule_id for rule_id in asked for query in asked[rule_id][::3]}
    assert share_right(labelled, game) >= 0.95


@pytest.mark.parametrize(
    ("query", "rule_id", "answer"),
    [
        ("can two people be at the bank at once", "stop.offer", "one car at a time"),
        ("does the police car get to roll straight away", "trap.engage", "before the cruiser"),
        ("what is the blue square", "trap.active", "called the checkpoint"),
        ("he rolled a 5 and wants to hang a left at the lights", "move.forty", "can't turn left"),
        ("can the cops pocket the wallet", "wallet.claim", "cruiser that lands there"),
    ],
)
def test_the_clause_that_answers_is_shown(query, rule_id, answer):
    rule = find_rules(query)[0]
    assert rule.id == rule_id
    assert answer in " ".join(clause.text for clause in excerpt(rule, query))


def test_an_excerpt_is_of_the_rule_that_it_is_given():
    clauses = (Clause("Pull in.", "printed"), Clause("Gas costs $75.", "house-rule"))
    rule = replace(rulebook().rules["gas.fill"], clauses=clauses)
    assert excerpt(rule, "how much is petrol") == list(clauses)
    assert excerpt(rule, "") == [clauses[0]]


@pytest.mark.parametrize("face", range(1, 7))
@pytest.mark.parametrize(
    ("place", "rule_id"),
    [("pothole", "pothole.bang"), ("pigeons", "birds.hit"), ("engine square", "engine.check")],
)
def test_a_face_picks_its_row_of_the_dice_table(place, rule_id, face):
    row = rulebook().rules[rule_id].table[face].rule
    assert found(f"she threw a {face} on the {place}", 1) == [row]


def test_the_roll_that_led_to_a_square_is_not_the_roll_for_it():
    assert found("I rolled a 6 and landed on the birds", 1) == ["birds.miss"]


@pytest.mark.parametrize("game", SPECS)
@pytest.mark.parametrize(
    "query", ["what happens if I roll doubles", "can we trade", "how do pawns move in chess"]
)
def test_a_question_that_no_rule_answers_finds_nothing(query, game):
    assert find_rules(query, game) == []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((None,), "text, not NoneType"),
        ((b"gas",), "not bytes"),
        (("gas", "ludo"), "no game 'ludo'"),
    ],
)
def test_find_rules_says_what_is_wrong_with_its_arguments(arguments, cause):
    with pytest.raises(InvalidInput, match=cause):
        find_rules(*arguments)


def test_every_rule_comes_first_for_its_id_and_for_its_title():
    for rule in rulebook().rules.values():
        assert found(rule.id, 1) == found(rule.title, 1) == [rule.id]


@pytest.mark.parametrize(
    ("query", "rule_id"),
    [
        ("pullover.shfit", "pullover.shift"),
        ("rules.ipynb?rule=gas.waived", "gas.waived"),
        ("walet", "wallet.claim"),
        ("handg", "handgun.flee"),
        ("hand gun", "handgun.flee"),
        ("passing rule 2", "traffic.no-pass"),
        ("birds roll 2", "birds.miss"),
    ],
)
def test_slips_and_part_words_are_understood(query, rule_id):
    assert found(query, 1) == [rule_id]


@pytest.mark.parametrize(
    ("words", "digits"),
    [
        ("ten", "10"),
        ("ten ahead", "10 ahead"),
        ("ten seconds", "10 seconds"),
        ("seven pins", "7 pins"),
        ("I rolled a twelve on the highway", "I rolled a 12 on the highway"),
        ("ninety mph", "90 mph"),
        ("four hundred dollar fine", "400 dollar fine"),
        ("a fine of two hundred and fifty-five", "a fine of 255"),
        ("fine of one thousand two hundred", "fine of 1,200"),
        ("fifty fifty vote", "50 50 vote"),
        ("two hundred and a tow", "200 and a tow"),
    ],
)
def test_a_number_is_the_same_in_words_or_digits(words, digits):
    assert words_in(words) == words_in(digits)
    assert found(words) == found(digits)


def test_a_number_finds_its_rule_however_either_is_written():
    assert found("ten ahead", 1) == ["chase.escape"]  # whose text has 10
    assert found("7 pins", 1) == ["table.goal"]  # whose text has seven
    assert "chase.escape" in found("ten", 4)
    assert set(found("four hundred")) == {"texting.guilty", "fine.speeding"}


def test_a_phrase_stands_for_its_meaning():
    assert found("Cash  Machine", 1) == found("ATM", 1) != []


def test_case_spacing_and_curly_quotes_make_no_difference():
    assert found("  I CAN’T pay\tthe fine?! ") == found("i can't pay the fine") != []


@pytest.mark.parametrize(
    "query",
    ["", "  ", "?!", "the", "asdf qwer", "banana smoothie recipe", "🚗", "z" * 100_000],
    ids=lambda query: query[:24],
)
def test_nonsense_finds_nothing(query):
    assert search(query) == []


def test_the_limit_is_kept():
    assert [len(search("police", limit)) for limit in (-1, 0, 2)] == [0, 0, 2]
    assert len(search("police")) == 5

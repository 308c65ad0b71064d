from pathlib import Path

import pytest
import yaml

from humorcity.teaching.rulebook import rulebook
from humorcity.teaching.search import search

QUESTIONS = yaml.safe_load(Path(__file__).with_name("questions.yaml").read_text("utf-8"))


def found(query, limit=5):
    return [rule.id for rule in search(query, limit)]


@pytest.mark.parametrize("name", QUESTIONS)
def test_the_right_rule_is_in_the_first_three_nine_times_in_ten(name):
    questions = QUESTIONS[name]
    assert len(questions) == (60 if name == "unseen" else 30)
    assert set(questions.values()) <= rulebook().rules.keys()
    missed = [query for query, rule_id in questions.items() if rule_id not in found(query, 3)]
    assert len(missed) <= len(questions) / 10, missed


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

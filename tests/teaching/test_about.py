import pytest

from humorcity.games import SPECS
from humorcity.teaching.about import about_the_game
from tests.teaching.test_other_rules import by
from tests.teaching.test_search import data

ASKED = {
    "How many": [
        "how many players",
        "How many people can play?",
        "number of players",
        "can seven play",
        "can we play with 2 players",
        "max players",
        "players",
        "can I play by myself",
        "how many playrs",
    ],
    "How long": [
        "how long is a game",
        "how long does it take",
        "playing time",
        "game length",
        "how long",
        "how many minutes does it take to play",
    ],
    "What age": [
        "what age",
        "how old do you have to be",
        "is it suitable for kids",
        "can my 8 year old play",
    ],
    "What": ["what's in the box", "components", "what do I need to play"],
    "How to win": [
        "how to win",
        "how do you win?",
        "who wins",
        "winning",
        "what is the object of the game",
    ],
}
NARROWER = ["how many players fit in a store", "how long do I wait", "how do you win at chess", ""]


def answer(question, game="city"):
    return about_the_game(question, SPECS[game].edition())


@pytest.mark.parametrize("game", SPECS)
@pytest.mark.parametrize("title", ASKED)
def test_a_question_about_the_whole_game_is_answered(game, title):
    titles = {question: getattr(answer(question, game), "title", "") for question in ASKED[title]}
    assert {question: it for question, it in titles.items() if not it.startswith(title)} == {}
    assert len(set(titles.values())) == 1


@pytest.mark.parametrize("question", NARROWER)
def test_a_narrower_question_is_left_to_the_rules(question):
    assert answer(question) is None


@pytest.mark.parametrize(
    ("game", "whole"),
    [
        ("city", {"table.shotgun", "table.goal", "table.finish", "none"}),
        ("joyride", {"race.start", "race.lap", "none"}),
    ],
)
def test_no_question_about_another_rule_gets_such_an_answer(game, whole):
    listed = (text for rule, text in data("asked", game).items() if rule not in whole)
    assert [it for text in listed for it in text.splitlines() if answer(it, game)] == []


def test_answers_follow_the_edition():
    quick = by(friends_needed=3)
    assert "three friends" in about_the_game("how to win", quick).clauses[0].text
    assert "two hours" in answer("how long is a game").says
    assert "two hours" not in about_the_game("how long is a game", quick).says

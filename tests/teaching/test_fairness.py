import pytest
from click.testing import CliRunner

from humorcity.cli.check import check
from humorcity.teaching.city import exam
from humorcity.teaching.city.lessons import CITY, lesson
from humorcity.teaching.fairness import unfair
from humorcity.teaching.joyride.lessons import JOYRIDE
from humorcity.teaching.rulebook import rulebook
from humorcity.teaching.tasks import after, events_between
from tests.teaching.test_other_rules import by, step_called
from tests.teaching.test_own_lessons import written

WALLET = """\
board: {roads: [{path: [[0, 0], [7, 0]]}], features: [{at: [3, 0], kind: wallet, multiplier: 100}]}
steps:
  - title: Finders
    text: A **wallet** pays a die times its amount. Then comes a joke. Ann drives there.
    ask: What comes next?
    scenario: {players: [{name: Ann, at: [1, 0]}, {name: Bo, at: [0, 0]}]}
    predict: ending
    play: [2, 4]
    hints: [The square is empty now.]
    because: then comes a JOKE
    rule: wallet.claim:driver
    takeaway: Gas is $50.
recap:
  - After a wallet comes a joke. Petrol is fifty dollars.
"""
BECAUSE = "because: then comes a JOKE"


@pytest.mark.parametrize(
    ("lessons", "name"), [(it, name) for it in (CITY, JOYRIDE) for name in it.listings]
)
def test_each_question_was_taught_or_is_a_guess_and_no_rule_is_new_in_a_recap(lessons, name):
    data = lessons.lesson(name)
    assert unfair(data) == []
    assert sum(step.guess for step in data.steps) <= len(data.steps) / 2


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (BECAUSE, "guess: false", "doesn't say what taught its answer"),
        (BECAUSE, "because: The square is empty", "hasn't been shown when it asks"),
        (BECAUSE, "because: Gas is $50", "hasn't been shown when it asks"),
        (BECAUSE, "because: Ann drives", "nothing in common with its rule"),
        (BECAUSE, "because: pays a die", "has the answer “Joke”"),
        ("fifty", "sixty", "“Petrol is sixty dollars”, which no step has said"),
        ("a joke. Petrol", "a joke, and a cheat starts again. Petrol", "a cheat starts again"),
    ],
)
def test_what_is_unfair_is_named(tmp_path, old, new, words):
    assert unfair(lesson(written(tmp_path, WALLET))) == []
    (remark,) = unfair(lesson(written(tmp_path, WALLET.replace(old, new))))
    assert words in remark


def test_a_guess_must_teach_its_answer(tmp_path):
    guess = WALLET.replace(BECAUSE, "guess: true").partition("    takeaway")[0]
    (remark,) = unfair(lesson(written(tmp_path, guess)))
    assert "needs a 'takeaway'" in remark


@pytest.mark.parametrize("checked", ["mine.yaml", "edition.yaml"])
def test_its_author_is_told_and_the_lesson_still_passes(tmp_path, checked):
    written(tmp_path, WALLET.replace(BECAUSE, "guess: false"))
    (tmp_path / "edition.yaml").write_text("format: 2\nlessons: [mine.yaml]\n")
    result = CliRunner().invoke(check, [str(tmp_path / checked)])
    assert result.exit_code == 0
    assert "mine.yaml: Step “Finders” doesn't say what taught its answer" in result.output


def test_a_question_becomes_a_guess_where_the_step_that_taught_it_is_left_out():
    assert not step_called("Stepping stones", "friends", None).guess
    assert step_called("Stepping stones", "friends", by(friends_needed=3)).guess


# Rules that no step plays out or shows in a table, with the words that teach them.
ONLY_TOLD = {
    "table.shotgun": "The player on your right",
    "joke.hit": "You roll again",
    "joke.miss": "This one stumps her",
    "sick.better": "on a health check, with a joke",
    "gas.fill": "you pay $50, or all you have",
    "gas.waived": "With no cash, it is a stop that you can't use",
}


@pytest.mark.parametrize("pattern", exam.patterns(), ids=lambda pattern: pattern.rules[0])
def test_the_driving_test_asks_only_what_the_lessons_so_far_have_taught(pattern):
    met, words = set(), ""
    for name in list(CITY.listings)[: pattern.lesson.number]:
        for step in lesson(name).steps:
            start = step.scenario.game()
            met |= {event.rule for event in events_between(start, after(start, step.task.moves))}
            met |= set(rulebook().rules[step.table].table.rules) if step.table else set()
            words += " ".join(step.told_in_all)
    met |= {rule for rule, told in ONLY_TOLD.items() if told in words}
    assert set(pattern.rules) <= met

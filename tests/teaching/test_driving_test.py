import re
from random import Random

import pytest

from humorcity.teaching.attempt import Attempt
from humorcity.teaching.city import exam
from humorcity.teaching.city.exam import Sitting, draw, lessons_by_rule, patterns, question
from humorcity.teaching.city.lessons import course
from humorcity.teaching.city.positions import flipped
from humorcity.teaching.tasks import Goal


def answered_by_the_engine(step):
    attempt = Attempt(step)
    if isinstance(step.task, Goal):
        while attempt.open:
            attempt.play(attempt.next_move())
    else:
        assert step.task.answer(attempt.start) in step.task.options(attempt.start)
        assert len(step.task.options(attempt.start)) > 1
        attempt.predict(step.task.answer(attempt.start))
    return attempt


@pytest.mark.parametrize("rule", lessons_by_rule())
def test_a_rule_has_fresh_questions_that_the_engine_can_answer(rule):
    steps = [question(rule, seed) for seed in range(4)]
    assert len({step.scenario.to_yaml() for step in steps}) == len(steps)
    for step in steps:
        assert step.reason.rule == rule
        assert "<" not in step.ask
        assert answered_by_the_engine(step).right
        players = step.scenario.game().report()["players"]
        for name, cash in re.findall(r"(\w+) has \$(\d+)", step.ask):
            assert players[name]["cash"] == int(cash), step.ask


@pytest.mark.parametrize("pattern", patterns(), ids=lambda pattern: pattern.rules[0])
def test_a_pattern_mostly_makes_questions_so_that_a_draw_never_runs_out(pattern):
    rng = Random(0)
    assert sum(draw(pattern, rng) is not None for _ in range(12)) >= 3


def test_a_seed_always_gives_the_same_test():
    first, second = Sitting.new(7), Sitting.new(7)
    assert first == second != Sitting.new(8)
    assert first.question(3) == second.question(3)


def test_with_nothing_missed_each_question_is_on_another_lesson_and_any_may_come_up():
    tests = [{lessons_by_rule()[rule].name for rule in Sitting.new(n).rules} for n in range(9)]
    assert {len(lessons) for lessons in tests} == {exam.QUESTIONS}
    assert set().union(*tests) == set(course())


# Where a question's own rule has several clauses, or another rule settles it.
DECIDING = {
    "atm.withdraw:first": "or a missed joke",
    "birds.hit:hit": "answer a joke",
    "chase.follow": "can't catch you while you share",
    "garage.bill:billed": "roll to drive out in the same turn",
    "garage.nearest": "fewest squares",
    "gas.waived:no-cash": "roll again with no joke",
    "joke.miss": "a late one",
    "move.forty:standing-start": "starts on that junction",
    "move.slowed:slowed": "lowers both distance and speed",
    "pullover.shift": "You park beside your own square",
    "showers.slow:slowed": "If you land on the windy bridge",
    "store.minimum": "roll again with no joke",
    "table.finish:wins": "exact roll",
    "table.shotgun": "reads your jokes",
    "traffic.full:refused": "drive through",
    "traffic.jam:landing": "ordinary landing",
    "trap.engage:engaged": "before the cruiser moves",
    "trap.speeding:landing": "check for texting",
    "trap.speeding:within-limit": "exactly the limit",
}
ENDINGS = {"free-roll": "no joke", "joke": "(a|get a) joke", "end": "turn is (then )?over|ends"}


def test_an_explanation_includes_the_clause_that_decides():
    met = set()
    for pattern in patterns():
        rng = Random(1)
        for step in filter(None, (draw(pattern, rng) for _ in range(16))):
            explanation = " ".join(clause.text for clause in step.reason.clauses)
            met.add(step.rule)
            assert DECIDING.get(step.rule, ".") in explanation, step.ask
            if getattr(step.task, "kind", "") == "ending":
                ending = step.task.answer(step.scenario.game())
                assert re.search(ENDINGS[ending], explanation), step.ask
    assert set(DECIDING) <= met


def test_the_best_pass_outlasts_a_later_test():
    def sat(right):
        return Sitting(0, Sitting.new(0).rules, [], [n < right for n in range(12)]).to_text()

    assert exam.best_pass({exam.STORAGE_KEY: sat(9)}) is None
    assert exam.best_pass({exam.STORAGE_KEY: sat(10)}).score == 10
    assert exam.best_pass({exam.STORAGE_KEY: sat(10), exam.PASS_KEY: sat(11)}).score == 11


@pytest.mark.parametrize("seed", range(5))
def test_missed_rules_come_back(seed):
    missed = ["traffic.pairs", "traffic.no-pass", "store.short"]
    sitting = Sitting.new(seed, [*missed, "a.rule-of-another-game"])
    assert sorted(sitting.brought_back) == sorted(missed)
    assert set(missed) <= set(sitting.rules)
    assert len(set(sitting.rules)) == exam.QUESTIONS


def test_many_missed_rules_leave_room_for_others():
    sitting = Sitting.new(0, lessons_by_rule())
    assert len(sitting.brought_back) == exam.MOST_BROUGHT_BACK
    assert len(set(sitting.rules)) == exam.QUESTIONS


@pytest.mark.parametrize(("right", "passed"), [(9, False), (10, True)])
def test_ten_out_of_twelve_is_a_pass(right, passed):
    sitting = Sitting.new(0)
    sitting.marks = [True] * right
    assert not sitting.passed
    sitting.marks += [False] * (12 - right)
    assert sitting.passed == passed


def test_a_sitting_is_read_as_it_was_first_written():
    kept = '{"format": 1, "seed": 5, "rules": ["gas.fill"], "brought_back": [], "marks": [true]}'
    assert Sitting.from_text(kept) == Sitting(5, ["gas.fill"], [], [True])
    assert Sitting.from_text(kept).to_text() == kept
    for old, new in [("gas.fill", "gone"), ("[true]", "[1, 1]"), ("5", "null"), ('"gas.fill"', "")]:
        assert Sitting.from_text(kept.replace(old, new)) is None


def test_flipping_turns_squares_and_headings_but_not_dice():
    step = {"at": [2, 1], "heading": "east", "squares": [[[0, 0], [3, 0]]], "play": [2, 1]}
    assert flipped(step, 0) == {
        "at": [7, 1],
        "heading": "west",
        "squares": [[[9, 0], [6, 0]]],
        "play": [2, 1],
    }

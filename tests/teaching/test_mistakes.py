"""Every wrong answer to every step, in both games, is explained by what happened."""

import pytest

from humorcity.teaching.attempt import Attempt
from humorcity.teaching.city import exam
from humorcity.teaching.mistakes import mistake
from humorcity.teaching.reasons import reason
from humorcity.teaching.tasks import events_between, first_cited, holds
from tests.teaching.walking import CITY_STEPS, GOALS, PREDICTIONS, STEPS, attempts_at, played


def failures(title):
    step, start = STEPS[title], STEPS[title].scenario.game()
    ends = [game for game, verdict in attempts_at(title) if verdict is False]
    return [(end, mistake(step, start, end)) for end in ends]


@pytest.mark.parametrize("title", GOALS)
def test_a_failed_goal_is_told_by_its_own_events_and_blames_no_rule_that_stayed_out(title):
    goal, start = STEPS[title].task, STEPS[title].scenario.game()
    for end, (happened, why) in failures(title):
        events = events_between(start, end)
        said = [slip for slip in goal.slips if slip.say == happened]
        if said:
            assert holds(said[0].when, start, end)
            continue
        assert any(e.text in happened for e in events) or happened.endswith("the wrong choice.")
        assert first_cited([why.rule], events) or why == reason(goal.astray), end.moves


@pytest.mark.parametrize("title", GOALS)
def test_each_slip_explains_some_attempt(title):
    blamed = {why.rule for _, (_, why) in failures(title)}
    assert {slip.rule.partition(":")[0] for slip in STEPS[title].task.slips} <= blamed


@pytest.mark.parametrize("title", PREDICTIONS)
def test_a_wrong_guess_is_told_by_an_event_that_was_played_out(title):
    step = STEPS[title]
    start = step.scenario.game()
    for guess in set(step.task.options(start)) - {step.task.answer(start)}:
        attempt = Attempt(step)
        attempt.predict(guess)
        happened, why = attempt.mistake
        assert why.clauses
        assert happened in [
            e.text for e in attempt.events if e.rule == why.rule
        ] or not first_cited([step.rule], attempt.events)


@pytest.mark.parametrize(
    ("title", "moves", "rule", "words"),
    [
        ("Passing a trap", [1], "move.speed", "Rue drives 1 square at 10 mph. The 1 was too low."),
        ("Passing a trap", [2], "trap.speeding", "Landing on the trap's square is never speeding"),
        ("Passing a trap", [4], "trap.speeding", "Rue speeds past the trap at 40 mph"),
        ("Dead Man's Curve", [4], "move.speed", "The 4 was too low."),
        ("Dead Man's Curve", [7], "curve.test", "at 70 mph"),
        ("Stepping stones", [1], "stop.offer", "The 1 was too low."),
        ("Stepping stones", [4, "decline", 5], "stop.offer", "The 5 was too low."),
        ("Stepping stones", [4, "park"], "stop.decline", "Kit parks"),
        ("Take it in two", [5], "move.forty", "you must go straight on"),
        ("Take it in two", [5], "move.forty", "too fast to turn north"),
        ("Take it in two", [4, "east", "wrong"], "move.lane", "“East” was the wrong choice."),
        ("Get ten ahead", [6, "late"], "joke.miss", "a late one"),
        ("Joyride: Mind the wall", [1, "straight"], "race.lock", "“Lock 1” was the wrong choice."),
        ("Joyride: No Shift", ["none", "stay"], "race.shift", "“Stay in gear 2” was the wrong"),
        ("Joyride: No Shift", [3, "straight"], "spikes.shift", "skips Shift"),
    ],
)
def test_the_move_that_lost_it_takes_the_blame(title, moves, rule, words):
    happened, why = played(title, *moves).mistake
    assert why.rule == rule
    assert words in " ".join([happened, *(clause.text for clause in why.clauses)])


def test_the_driving_test_can_bring_back_whatever_a_lesson_can_mark_wrong():
    blamed = {step.reason.rule for title, step in CITY_STEPS.items() if title not in GOALS}
    goals = [title for title in GOALS if title in CITY_STEPS]
    blamed |= {why.rule for title in goals for _, (_, why) in failures(title)}
    assert blamed <= set(exam.lessons_by_rule())

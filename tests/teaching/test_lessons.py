import json
from math import ceil

import pytest

from humorcity.core.errors import InvalidInput
from humorcity.site.places import notebooks
from humorcity.teaching.attempt import Attempt
from humorcity.teaching.city.lessons import CITY, lesson
from humorcity.teaching.examples import examples
from humorcity.teaching.joyride.lessons import JOYRIDE
from humorcity.teaching.punch_lines import quiz
from humorcity.teaching.reasons import quotations, reason
from humorcity.teaching.rulebook import rulebook
from humorcity.teaching.step_checks import faults
from humorcity.teaching.tasks import Goal, Walk, after, events_between, first_cited
from tests.teaching.engine_rules import cited_rules
from tests.teaching.walking import (
    CITY_STEPS,
    GOALS,
    PREDICTIONS,
    RACE_STEPS,
    STEPS,
    attempts_at,
    played,
)

COURSES = pytest.mark.parametrize("lessons", [CITY, JOYRIDE], ids=["city", "joyride"])
WORDS_A_MINUTE, SECONDS_TO_THINK, SECONDS_A_MOVE = 200, 12, 3


def minutes_for(data):
    """To read all that a lesson shows, think about each step, and make each move."""
    texts, seconds = list(data.recap), 0
    for step in data.steps:
        task = step.task
        texts += [step.title, step.text, step.ask, step.takeaway]
        if isinstance(task, Walk):
            jokes = [quiz(beat.joke) for beat in task.beats if beat.joke]
            texts += [beat.say for beat in task.beats]
            texts += [text for joke, answers in jokes for text in (joke.question, *answers)]
        elif not isinstance(task, Goal):
            texts += task.options(step.scenario.game()).values()
        seconds += SECONDS_TO_THINK + SECONDS_A_MOVE * len(task.moves)
    return len(" ".join(texts).split()) / WORDS_A_MINUTE + seconds / 60


@COURSES
def test_each_lesson_has_its_file_its_page_a_recap_and_an_honest_length(lessons):
    names = list(lessons.listings)
    assert sorted(names) == sorted(path.stem for path in lessons.folder.glob("*.yaml"))
    titles = [step.title for name in names for step in lessons.lesson(name).steps]
    assert len(titles) == len(set(titles))
    for name, listing in lessons.listings.items():
        data = lessons.lesson(name)
        code = json.loads((notebooks() / listing.page).read_text(encoding="utf-8"))["cells"][1]
        assert f'Lesson("{name}")' in "".join(code["source"])
        assert len(data.recap) == 3
        assert (notebooks() / listing.chapter).is_file()
        assert listing.minutes == ceil(minutes_for(data) - 0.25), name


def test_enough_to_sit_down_takes_a_quarter_of_an_hour_and_opens_with_a_whole_turn():
    first = CITY.series.parts[0]
    assert first.title == "Enough to sit down"
    assert sum(minutes_for(lesson(listing.name)) for listing in first.listings) <= 15
    assert sum(listing.minutes for listing in first.listings) <= 15
    opening = lesson(first.listings[0].name).steps[0]
    start = opening.scenario.game()
    events = events_between(start, after(start, opening.task.moves))
    assert opening.scenario.board.plan.name == "Humor City"
    assert {event.badge for event in events} == {"free-roll", "joke", "end", None}
    assert events[-1].outcome == "turn"
    assert any(beat.joke for beat in opening.task.beats)


@pytest.mark.parametrize("title", STEPS)
def test_a_step_passes_the_checks_that_anybodys_lesson_must(title):
    assert list(faults(STEPS[title])) == []


@pytest.mark.parametrize("title", list(CITY_STEPS)[1:])
def test_a_city_step_fits_a_phone(title):
    xs, ys = zip(*STEPS[title].scenario.board.squares, strict=True)
    assert max(xs) - min(xs) < 10
    assert max(ys) - min(ys) < 5


@pytest.mark.parametrize("title", STEPS)
def test_a_step_is_complete(title):
    step = STEPS[title]
    assert 0 < len(step.text.split()) <= 60
    assert step.takeaway
    assert step.hints or isinstance(step.task, Walk)
    assert all(bool(hint.moves) == bool(hint.expect) for hint in step.hints)


@pytest.mark.parametrize("title", PREDICTIONS)
def test_the_engine_marks_just_one_guess_right_and_plays_out_every_guess(title):
    step = STEPS[title]
    verdicts = []
    for guess in step.task.options(step.scenario.game()):
        attempt = Attempt(step)
        attempt.predict(guess)
        assert attempt.timeline.moves == step.task.moves
        verdicts.append(attempt.right)
    assert verdicts.count(True) == 1
    assert verdicts.count(False) >= 1


@pytest.mark.parametrize("title", GOALS)
def test_a_solution_meets_its_goal_on_its_last_move(title):
    *first, last = STEPS[title].task.moves
    assert played(title, *first).open
    assert played(title, *first, last).right


@pytest.mark.parametrize("title", GOALS)
def test_no_attempt_is_a_dead_end(title):
    goal, start = STEPS[title].task, STEPS[title].scenario.game()
    assert {verdict for _, verdict in attempts_at(title)} == {None, True, False}
    for game, verdict in attempts_at(title):
        assert verdict is not None or game.prompt.options
        if verdict is None and (way := goal.way_on(start, game)):
            assert goal.met(start, after(game, way)), "the engine's own hint leads to the goal"


@pytest.mark.parametrize(
    ("lessons", "exceptions"),
    [
        (
            CITY,
            [
                "Your Shotgun",
                "Landing on a trap",
                "A second cruiser",
                "Who rolls first?",
                "Free to go",
                "Dead Man's Curve",
            ],
        ),
        (JOYRIDE, ["No Shift"]),
    ],
)
def test_a_step_is_explained_by_what_the_engine_cites(lessons, exceptions):
    """Except where the point is that the rule doesn't bite, or it only says who is who."""
    uncited = []
    for name in lessons.listings:
        for step in lessons.lesson(name).steps:
            start = step.scenario.game()
            events = events_between(start, after(start, step.task.moves))
            uncited += [] if first_cited([step.rule], events) else [step.title]
    assert uncited == exceptions


@pytest.mark.parametrize("cited", quotations())
def test_each_quotation_finds_its_clause(cited):
    assert len(reason(cited).clauses) == len(quotations()[cited])


def test_every_rule_is_taught_by_a_lesson_or_the_reference():
    in_lessons = {step.reason.rule for step in STEPS.values()}
    in_reference = {name for name, rule in rulebook().rules.items() if rule.text and examples(name)}
    assert cited_rules() | set(rulebook().rules) <= in_lessons | in_reference


def test_every_printed_rule_of_downtown_is_met_in_a_lesson():
    steps = RACE_STEPS.values()
    met = {e.rule for step in steps for e in after(step.scenario.game(), step.task.moves).events}
    printed = {name for name, rule in rulebook("joyride").rules.items() if rule.basis == "printed"}
    assert len(printed) > 20
    assert printed <= met


def test_the_stumbling_blocks_have_steps_of_their_own():
    assert {step.reason.rule for step in STEPS.values()} >= {
        *("turn.plain", "turn.order", "move.speed", "table.shotgun", "trap.speeding"),
        *("traffic.no-pass", "traffic.pairs", "store.short", "garage.short", "fine.speeding"),
        *("card.draw", "card.play", "table.finish", "chase.join", "chase.red-x", "curve.skid"),
    }


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("repairs", ["garage.bill:billed", "garage.short:second", "garage.bill:paid"]),
        ("fines", ["fine.speeding:owed", "fine.escort", "fine.raise:paid", "trap.active:home"]),
        ("carsick", ["sick.turn-back", "sick.crying", "sick.barf", "sick.groovy"]),
    ],
)
def test_an_episode_is_one_game_played_to_its_end(name, rules):
    events = lesson(name).last_played.game().events
    assert [first_cited([rule], events) for rule in rules] == rules


def test_a_goal_accepts_any_way_that_meets_it():
    assert played("Get ten ahead", 4, "funny", "challenge", "for", 4).right
    assert played("Take it in two", 3, "same", "accept", 2, "north").right


def test_a_goal_refuses_an_extra_roll_and_a_way_that_it_rules_out():
    assert played("Get ten ahead", 3, "exact", 3).right is False
    assert played("Stepping stones", 5).right is False


def test_a_lost_attempt_is_played_out():
    assert played("Get ten ahead", 1).open
    assert played("Get ten ahead", 1).next_move() is None


def test_a_wrong_name_is_refused_with_the_likely_fix():
    with pytest.raises(InvalidInput, match="Did you mean 'traffic'"):
        lesson("trafic")
    with pytest.raises(InvalidInput, match=r"Did you mean 'move\.forty'"):
        reason("move.fourty:too-fast")

import json

import pytest

from humorcity.core.errors import InvalidInput
from humorcity.site.places import notebooks
from humorcity.teaching.attempt import Attempt
from humorcity.teaching.city import exam
from humorcity.teaching.city.lessons import CITY, course, lesson
from humorcity.teaching.examples import examples
from humorcity.teaching.joyride.lessons import JOYRIDE
from humorcity.teaching.progress import Progress
from humorcity.teaching.rulebook import read_data, rulebook
from humorcity.teaching.step_files import quotations, reason
from humorcity.teaching.tasks import Goal, after, events_between, first_cited, holds
from tests.teaching.engine_rules import cited_rules
from tests.teaching.walking import every_attempt

CITY_STEPS = {step.title: step for name in course() for step in lesson(name).steps}
RACE_STEPS = {
    f"Joyride: {step.title}": step
    for name in JOYRIDE.listings
    for step in JOYRIDE.lesson(name).steps
}
STEPS = CITY_STEPS | RACE_STEPS
GOALS = [title for title, step in STEPS.items() if isinstance(step.task, Goal)]
PREDICTIONS = [title for title in STEPS if title not in GOALS]


def played(title, *moves):
    attempt = Attempt(STEPS[title])
    for move in moves:
        attempt.play(move)
    return attempt


@pytest.mark.parametrize(("lessons", "last_page"), [(CITY, "test"), (JOYRIDE, "race")])
def test_each_lesson_has_its_file_and_a_page_that_links_to_its_neighbours(lessons, last_page):
    names = list(lessons.listings)
    assert sorted(names) == sorted(path.stem for path in lessons.folder.glob("*.yaml"))
    titles = [step.title for name in names for step in lessons.lesson(name).steps]
    assert len(titles) == len(set(titles))
    for before, name, following in zip(
        ["index", *names], names, [*names[1:], last_page], strict=False
    ):
        listing = lessons.listings[name]
        cells = json.loads((notebooks() / listing.page).read_text(encoding="utf-8"))["cells"]
        heading, code, pager = ("".join(cell["source"]) for cell in cells)
        assert heading == f"# {listing.number}. {listing.title}\n\n{listing.summary}"
        assert f'Lesson("{name}")' in code
        assert f"{before}.ipynb)" in pager
        assert f"{following}.ipynb)" in pager
        assert 2 <= listing.minutes <= 4


@pytest.mark.parametrize("title", CITY_STEPS)
def test_a_city_step_fits_a_phone(title):
    xs, ys = zip(*STEPS[title].scenario.board.squares, strict=True)
    assert max(xs) - min(xs) < 10
    assert max(ys) - min(ys) < 5


@pytest.mark.parametrize("title", STEPS)
def test_a_step_is_complete(title):
    step = STEPS[title]
    assert 0 < len(step.text.split()) <= 60
    assert step.takeaway
    assert step.hints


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
def test_no_attempt_is_a_dead_end_and_each_slip_can_happen(title):
    goal, start = STEPS[title].task, STEPS[title].scenario.game()
    attempts = list(every_attempt(goal, start))
    assert {verdict for _, verdict in attempts} == {None, True, False}
    for game, verdict in attempts:
        assert verdict is not None or game.prompt.options
        if verdict is None and (way := goal.way_on(start, game)):
            assert goal.met(start, after(game, way)), "the engine's own hint leads to the goal"
    failures = [events_between(start, game) for game, verdict in attempts if verdict is False]
    assert {first_cited(goal.slips, events) for events in failures} >= set(goal.slips)


@pytest.mark.parametrize("title", STEPS)
def test_what_the_hints_claim_is_so(title):
    start = STEPS[title].scenario.game()
    for hint in STEPS[title].hints:
        assert bool(hint.moves) == bool(hint.expect)
        assert holds(hint.expect, start, after(start, hint.moves)), hint.text


@pytest.mark.parametrize(
    ("lessons", "exceptions"),
    [
        (CITY, ["Your Shotgun", "Room for two", "Landing on a trap", "Dead Man's Curve"]),
        (JOYRIDE, ["No Shift"]),
    ],
)
def test_a_step_is_explained_by_what_the_engine_cites(lessons, exceptions):
    """Except where the point is that the rule doesn't bite, or it only says who is who."""
    uncited = []
    for name in lessons.listings:
        written = read_data(lessons.folder / f"{name}.yaml")["steps"]
        for step, source in zip(lessons.lesson(name).steps, written, strict=True):
            start = step.scenario.game()
            events = events_between(start, after(start, step.task.moves))
            uncited += [] if first_cited([source["rule"]], events) else [step.title]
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
        *("card.draw", "card.play", "table.finish"),
    }


def test_the_driving_test_can_bring_back_whatever_a_lesson_can_mark_wrong():
    reasons = [step.reason for step in CITY_STEPS.values()]
    goals = [title for title in GOALS if title in CITY_STEPS]
    reasons += [slip for title in goals for slip in STEPS[title].task.slips.values()]
    assert {why.rule for why in reasons} <= set(exam.lessons_by_rule())


def test_a_goal_accepts_any_way_that_meets_it():
    assert played("Get ten ahead", 4, "funny", "challenge", "for", 4).right
    assert played("Take it in two", 3, "same", "accept", 2, "north").right


def test_a_goal_refuses_an_extra_roll_and_a_way_that_it_rules_out():
    assert played("Get ten ahead", 3, "exact", 3).right is False
    assert played("Stepping stones", 5).right is False


def test_a_lost_attempt_is_played_out_and_explained_by_the_rule_that_undid_it():
    assert played("Get ten ahead", 1).open
    assert played("Get ten ahead", 1).next_move() is None
    assert played("Get ten ahead", 6, "late").reason.rule == "joke.miss"
    too_fast = played("Take it in two", 5)
    assert too_fast.right is False
    assert "you must go straight on" in too_fast.reason.clauses[0].text


def test_a_wrong_name_is_refused_with_the_likely_fix():
    with pytest.raises(InvalidInput, match="Did you mean 'traffic'"):
        lesson("trafic")
    with pytest.raises(InvalidInput, match=r"Did you mean 'move\.forty'"):
        reason("move.fourty:too-fast")


def test_progress_is_read_as_it_was_first_written():
    kept = '{"format": 1, "solved": ["a", "b"], "at": "b", "steps": 2}'
    assert Progress.from_text(kept) == Progress(["a", "b"], "b", 2)
    assert Progress.from_text(kept).complete
    assert Progress.from_text(kept).to_text() == kept


@pytest.mark.parametrize(
    "text", [None, "", "{", "[]", "3", '{"solved": 1}', '{"solved": [], "at": "", "steps": 1e999}']
)
def test_unreadable_progress_is_a_fresh_start(text):
    assert Progress.from_text(text) == Progress()

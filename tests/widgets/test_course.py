import re

import pytest

from humorcity.games.base import state_of
from humorcity.site.places import pages
from humorcity.teaching.city import exam
from humorcity.teaching.city.lessons import CITY, course, lesson
from humorcity.teaching.joyride.lessons import JOYRIDE
from humorcity.teaching.progress import Progress, missed_rules
from humorcity.teaching.story import told
from humorcity_widgets import Lesson
from humorcity_widgets.city.course.contents import Contents
from humorcity_widgets.city.course.driving_test import DrivingTest
from humorcity_widgets.joyride.course.contents import RaceContents
from humorcity_widgets.joyride.course.lesson import RaceLesson
from tests.teaching.test_own_lessons import LESSON
from tests.teaching.test_progress import FINISHED, WITH_MISSES
from tests.teaching.walking import keys_for
from tests.widgets.using import (
    arrive,
    click,
    hear_of,
    keys,
    labels,
    markup,
    press,
    stage,
    state,
    text,
)


def answer(page, *, right=True):
    press(page, *keys_for(page.step.attempt.step, right=right))


def at_step(name, number):
    page = arrive(Lesson(name))
    press(page, f"step:{number}")
    return page


@pytest.mark.parametrize("name", course())
def test_each_step_explains_a_mistake_gives_hints_and_can_be_shown_and_solved(name):
    page = arrive(Lesson(name))
    work_through(page)
    assert "Pick a piece" in text(page)
    assert "1 of 16 lessons done" in text(arrive(Contents(), page.store))
    links = dict(re.findall(r'href="([^"?#]+)[^>]*>([^<]*)', markup(page)))
    assert set(links) <= set(pages())
    after = [*course(), "test"][[*course()].index(name) + 1]
    assert links[f"learn/{after}.ipynb"] in ("Next lesson →", "The driving test →")


@pytest.mark.parametrize(
    ("name", "number"),
    [
        (name, number)
        for name in course()
        for number, step in enumerate(lesson(name).steps)
        if getattr(step.task, "kind", None) == "square"
    ],
)
def test_a_square_that_is_asked_for_is_in_view_and_can_be_clicked(name, number):
    page, step = at_step(name, number + 1), lesson(name).steps[number]
    x, y = step.task.answer(step.scenario.game())
    frame = stage(page).camera.frame
    assert 0 < x * 100 - frame.left < frame.width and 0 < y * 100 - frame.top < frame.height
    click(page, x, y)
    assert "hc-verdict right" in markup(page)
    assert step.takeaway.split("**")[0].strip() in text(page)


@pytest.mark.parametrize("name", JOYRIDE.listings)
def test_so_does_each_step_of_joyride(name):
    page = arrive(RaceLesson(name))
    work_through(page)
    assert "Pick a piece" in text(page)
    assert "from reviews" in text(page)
    assert "1 of 4 lessons done" in text(arrive(RaceContents(), page.store))
    assert "0 of 16 lessons done" in text(arrive(Contents(), page.store))


def work_through(page):
    for step in page.steps:
        assert "next" in keys(page)
        assert ("a miss costs nothing" in text(page)) == (
            step.guess and step.title != "One whole turn"
        )
        missed = missed_rules(page.store)
        answer(page, right=False)
        assert ("No harm done." if step.guess else "Not quite.") in text(page)
        assert all(line.event.text in text(page) for line in told(page.step.attempt.events))
        assert page.step.attempt.reason.clauses[0].text in text(page)
        if step.guess:
            assert missed_rules(page.store) == missed
        else:
            assert page.step.attempt.reason.rule in missed_rules(page.store)
        press(page, "retry")
        for hint in step.hints:
            assert hint.text not in text(page)
            press(page, "help")
            assert hint.text in text(page)
        press(page, *["help"] * page.step.attempt.hints_left, "show")
        assert "Like this." in text(page)
        assert step.title in (page.progress.solved if step.guess else page.progress.missed)
        press(page, "retry")
        answer(page)
        assert "hc-verdict right" in markup(page)
        assert "**" not in text(page)
        press(page, "next")
    assert "Lesson complete!" in text(page)
    assert all(max(line.split("**"), key=len).strip() in text(page) for line in page.data.recap)
    assert page.data.listing.chapter in markup(page)


def test_a_failed_goal_says_what_happened_and_notes_that_rule():
    page = at_step("speed-traps", 4)
    press(page, "move:1")
    assert "Not quite. Rue drives 1 square at 10 mph. The 1 was too low." in text(page)
    assert "speeding" not in text(page).lower()
    assert missed_rules(page.store) == ["move.speed"]


def test_the_course_opens_on_the_whole_town_and_closes_in_for_a_turn_with_a_real_joke():
    page = arrive(Lesson("roll-and-drive"))
    assert stage(page).camera.shows_all
    assert {"Start →", "← Cottages"} <= set(labels(page))
    click(page, 41, 15)
    assert page.step.attempt.events == []
    press(page, "move:3")
    assert not stage(page).camera.shows_all
    assert "The crab took his driving test." in text(page)
    assert "Parallel parking." in text(page)
    assert "Nothing happens" not in text(page)


def test_the_first_part_ends_by_offering_a_game():
    ends = {name: arrive(Lesson(name)) for name in ("cash", "shopping-and-gas", "carsick")}
    for page in ends.values():
        press(page, "recap")
    assert [name for name, page in ends.items() if "Play a game" in text(page)] == [
        "shopping-and-gas"
    ]
    assert "The driving test →" in text(ends["carsick"])


def test_a_step_can_show_a_dice_table():
    assert "hc-dice-table" in markup(at_step("highway", 4))


def test_ones_own_lesson_is_played_like_any_other_and_its_words_stay_text(tmp_path):
    (path := tmp_path / "mine.yaml").write_text("title: <b>Mine</b>\n" + LESSON)
    page = arrive(Lesson(path))
    assert "&lt;b&gt;Mine" in markup(page)
    answer(page, right=False)
    assert "Ann drives 3 squares" in text(page)
    press(page, "retry")
    for _ in page.steps:
        answer(page)
        press(page, "next")
    assert "Lesson complete!" in text(page)
    assert "0 of 16 lessons done" in text(arrive(Contents(), page.store))


def test_the_last_hint_follows_the_learners_own_way():
    page = at_step("chase-and-pullover", 1)
    press(page, "help", "help", "help")
    assert "Hint: Roll 6." in text(page)
    press(page, "move:3")
    assert "Choose “The exact punch line”." in text(page)
    press(page, "joke:exact")
    assert "Hint: Roll 5." in text(page)
    press(page, "retry", "move:1")
    assert "It can't be done from here." in text(page)


def test_the_board_takes_a_guess_once_and_only_on_a_lettered_square():
    page = at_step("roll-and-drive", 2)
    click(page, 0, 0)
    assert page.step.attempt.open
    click(page, 5, 0)
    click(page, 4, 0)
    assert "It is square E, with the tick." in text(page)
    assert not page.progress.solved


def test_no_square_to_pick_has_the_letter_of_a_car():
    steps = [step for name in course() for step in lesson(name).steps]
    for step in (step for step in steps if getattr(step.task, "kind", None) == "square"):
        letters = step.task.options(game := step.scenario.game()).values()
        assert {name[0] for name in state_of(game).names}.isdisjoint(letters)


def test_the_board_drives_in_a_goal_and_does_nothing_in_a_question():
    page = at_step("friends", 1)
    click(page, 6, 0)
    assert "pick-up:pick-up" in keys(page)
    press(page, "step:2")
    click(page, 3, 0)
    assert page.step.attempt.events == []


def test_a_question_about_shotguns_shows_the_seats_and_hides_the_answer():
    page = at_step("jokes-and-turns", 1)
    assert "Clockwise round the table: Mia, Raj, Lou, Eve." in markup(page)
    assert "hc-no-shotguns" in markup(page)
    answer(page)
    assert "hc-no-shotguns" not in markup(page)


def test_a_player_keeps_their_colour_from_step_to_step():
    first, second = (at_step("shopping-and-gas", number) for number in (1, 3))
    assert state(first).names == state(second).names[::-1]
    assert first.view.colours == second.view.colours[::-1]


@pytest.mark.parametrize(("at", "opens"), [("Finders keepers",) * 2, ("Pull in", "Cash and go")])
def test_a_lesson_resumes_where_it_was_left_and_keeps_steps_that_have_gone(at, opens):
    kept = Progress(("Pull in", "Roll for it", "The price of greed"), at, 6).to_text()
    page = arrive(Lesson("cash"), {"lesson.cash": kept})
    assert page.step.attempt.step.title == opens
    press(page, "recap")
    assert "2 steps still to do" in text(page)
    assert "Pull in" in page.store["lesson.cash"]
    assert "1 of 3 steps" in text(arrive(Contents(), page.store))


def test_a_finished_course_stays_finished_as_its_lessons_are_opened_again():
    page = arrive(Lesson("roll-and-drive"), FINISHED)
    answer(page, right=False)
    press(page, "recap")
    assert "Lesson complete!" in text(page)
    contents = text(arrive(Contents(), {**FINISHED, **page.store}))
    assert "12 of 16 lessons done" in contents
    assert "Passed: 11 out of 12" in contents


def test_a_lesson_that_was_gone_through_is_done_and_what_was_missed_comes_back():
    page = arrive(Lesson("lanes-and-junctions"))
    for _ in page.steps[1:]:
        answer(page, right=False)
        press(page, "next")
    press(page, *["help"] * page.step.attempt.hints_left, "show", "next")
    assert "Lesson complete!" in text(page) and "comes back in the driving test" in text(page)
    assert "1 of 16 lessons done" in text(arrive(Contents(), page.store))
    test = arrive(DrivingTest(seed=1), page.store)
    press(test, "start")
    assert {"move.lane", "move.forty", "move.u-turn"} <= set(test.sitting.brought_back)
    press(page, "back-to:2")
    answer(page)
    press(page, "recap")
    assert [key for key in keys(page) if "back-to" in key] == [f"back-to:{n}" for n in (1, 3, 4)]


def test_carry_on_opens_the_step_that_was_skipped_in_the_lesson_that_is_half_done():
    page = arrive(Lesson("traffic"))
    for number, _ in enumerate(page.steps):
        if number != 1:
            answer(page)
        press(page, "next")
    assert "1 step still to do" in text(page) and "back-to:2" in keys(page)
    assert "Carry on with lesson 7, step 2" in text(arrive(Contents(), page.store))
    assert arrive(Lesson("traffic"), page.store).number == 1


@pytest.mark.parametrize("contents", [Contents, RaceContents])
def test_nothing_is_said_of_progress_until_the_browser_has_told_of_it(contents):
    page = contents()
    for shown in (text(page), page.static_html()):
        assert "Open lesson 1" in shown
        assert not re.search(r"\d of \d|Start with|to go\.", shown)
    assert "lessons done" in text(arrive(page, FINISHED))


def test_released_progress_opens_whole_and_its_misses_count_as_gone_through():
    page = arrive(Contents(), WITH_MISSES)
    assert "13 of 16 lessons done" in text(page)
    assert "Carry on with lesson 14, step 2" in text(page)
    assert "4 of 4 lessons done" in text(arrive(RaceContents(), WITH_MISSES))
    for key in (key for key in WITH_MISSES if key.startswith("lesson.")):
        was, now = (Progress.from_text(kept[key]) for kept in (WITH_MISSES, page.store))
        assert (now.solved, now.at) == (was.solved, was.at)
    passed = {key: kept for key, kept in page.store.items() if not key.startswith("missed.")}
    assert "13 of 16 lessons done" in text(arrive(Contents(), passed))
    opened = {name: arrive(Lesson(name), WITH_MISSES) for name in ("highway", "carsick")}
    assert opened["highway"].progress.missed == ("Wind and rain",)
    assert [it.step.attempt.step.title for it in opened.values()] == [
        "Too fast for the curve",
        "Any better?",
    ]


def test_an_older_tab_adds_to_a_newer_ones_progress():
    older, newer = arrive(Lesson("cash")), arrive(Lesson("cash"))
    for _ in newer.steps:
        answer(newer)
        press(newer, "next")
    press(older, "next")
    hear_of(older, newer.store, refused="lesson.cash")
    kept = Progress.from_text(older.store["lesson.cash"])
    assert (kept.done, len(kept.solved), kept.at) == (True, 3, "The price of greed")


def take_the_test(page, wrong=()):
    for number in range(page.number, exam.QUESTIONS):
        assert not {"help", "show", "retry", "next"} & set(keys(page))
        answer(page, right=number not in wrong)
        press(page, "next")


def test_the_driving_test_brings_back_a_rule_until_it_is_got_right():
    lesson = at_step("traffic", 2)
    answer(lesson, right=False)
    page = arrive(DrivingTest(seed=1), lesson.store)
    assert "caught you out: No room to pass" in text(page)
    press(page, "start")
    rules = page.sitting.rules
    wrong = [n for n, rule in enumerate(rules) if rule != "traffic.no-pass"][:3]
    assert "traffic.no-pass" in rules
    take_the_test(page, wrong)
    assert "Not this time: 9 out of 12" in text(page)
    assert missed_rules(page.store) == sorted(rules[n] for n in wrong)
    for n in wrong:
        assert f"rules.ipynb?rule={rules[n]}" in markup(page)
        assert exam.lessons_by_rule()[rules[n]].page in markup(page)
    assert "Not passed yet: 9 out of 12" in text(arrive(Contents(), page.store))
    press(page, "start")
    assert {rules[n] for n in wrong} <= set(page.sitting.rules)
    take_the_test(page)
    assert "You passed: 12 out of 12" in text(page)
    assert missed_rules(page.store) == []


def test_a_reload_neither_loses_the_test_nor_gives_a_second_try():
    page = arrive(DrivingTest(seed=2))
    press(page, "start")
    assert arrive(DrivingTest(), page.store).step.attempt.step == page.step.attempt.step
    answer(page, right=False)
    assert "Lesson " in text(page)
    reloaded = arrive(DrivingTest(), page.store)
    assert "Question 2 of 12" in text(reloaded)
    assert reloaded.sitting.marks == [False]


def test_the_test_says_so_if_it_may_ask_what_has_not_been_taught():
    assert "To learn first" not in text(DrivingTest())  # progress isn't known yet
    assert "To learn first, take lesson 1: Roll and drive" in text(arrive(DrivingTest()))
    done = {CITY.key(it): Progress(done=True).to_text() for it in CITY.listings.values()}
    assert "To learn first" not in text(arrive(DrivingTest(), done))
    del done[CITY.key(CITY.listings["traffic"])]
    assert "from 1 lesson that" in text(arrive(DrivingTest(), done))


def test_a_new_test_never_erases_a_pass():
    page = arrive(DrivingTest(seed=3), FINISHED)
    press(page, "start")
    assert "Passed: 11 out of 12" in text(arrive(Contents(), page.store))
    take_the_test(page, wrong=range(3))
    assert "Your pass still stands, with 11 out of 12." in text(page)
    press(page, "start")
    assert "Passed: 11 out of 12" in text(arrive(Contents(), page.store))


def test_an_older_tab_takes_no_answer_back_from_a_test():
    newer = arrive(DrivingTest(seed=2))
    press(newer, "start")
    older = arrive(DrivingTest(), newer.store)
    answer(newer, right=False)
    answer(older)
    hear_of(older, newer.store, refused=exam.STORAGE_KEY)
    assert older.sitting.marks == [False]
    assert "Question 2 of 12" in text(older)

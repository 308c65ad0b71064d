import json
from pathlib import Path

import pytest

from humorcity.teaching.city.exam import STORAGE_KEY, Sitting
from humorcity.teaching.city.lessons import CITY
from humorcity.teaching.joyride.lessons import JOYRIDE
from humorcity.teaching.progress import Progress, Standing

STORED = Path(__file__).parents[1] / "files" / "stored"
BEGUN, FINISHED, WITH_MISSES = (
    json.loads((STORED / name).read_text("utf-8"))
    for name in (
        "browser-lessons.json",
        "browser-lessons-complete.json",
        "browser-lessons-missed.json",
    )
)
NEW_LESSONS = ["repairs", "cruisers", "fines", "carsick"]


def not_done(lessons, stored):
    return [name for name, it in lessons.listings.items() if not lessons.standing(it, stored).done]


def test_a_lesson_that_was_complete_with_its_released_steps_stays_complete():
    assert not_done(CITY, BEGUN) == list(CITY.listings)[1:]
    assert not_done(CITY, FINISHED) == NEW_LESSONS
    assert not_done(JOYRIDE, FINISHED) == []


def test_it_stays_so_when_it_is_opened_and_stored_again():
    kept = Progress.from_text(BEGUN["lesson.roll-and-drive"])
    titles = [step.title for step in CITY.lesson("roll-and-drive").steps]
    assert kept.left(titles) == ["One whole turn"]
    again = Progress.from_text(kept.among(titles).to_text())
    assert again.done
    assert again.solved == kept.solved


def test_a_released_test_in_progress_goes_on():
    sitting = Sitting.from_text(BEGUN[STORAGE_KEY])
    assert sitting.marks == [False]
    assert [sitting.question(n).reason.rule for n in range(12)] == sitting.rules


def test_steps_that_were_cut_neither_count_nor_hold_a_lesson_back():
    def standing(*solved):
        kept = json.dumps({"format": 1, "solved": solved, "at": "Hop in!", "steps": 5})
        return CITY.standing(CITY.listings["friends"], {"lesson.friends": kept})

    assert standing("Across the road", "Hop in!", "No, thanks") == Standing(False, 1, 3, 1)
    assert standing("Across the road", "One of each", "Stepping stones").done


def test_cut_steps_dont_make_a_lesson_complete_once_it_is_stored_again():
    kept = Progress(("cut", "cut too", "a"), "a", 5).among(["a", "b"])
    assert not Progress.from_text(kept.to_text()).done


def test_two_tabs_progress_merges():
    finished, behind = Progress(("a", "b"), "b", 2, done=True), Progress(("c",), "a", 2)
    assert finished.merged(behind) == Progress(("a", "b", "c"), "a", 2, done=True)


def test_a_missed_step_is_gone_through_and_stays_missed_until_it_is_solved():
    both = Progress(("a",), missed=("b",)).merged(Progress(("c",), missed=("a",)))
    assert both == Progress(("a", "c"), missed=("b",))
    assert both.among(["a", "b", "c"]).done
    assert Progress.from_text(both.to_text()) == both


@pytest.mark.parametrize(("at", "opens"), [("a", 1), ("b", 1), ("c", 3), ("e", 1), ("gone", 1)])
def test_carrying_on_opens_the_next_step_that_is_left(at, opens):
    assert Progress(("a", "e"), at, missed=("c",)).next_among([*"abcde"]) == opens


@pytest.mark.parametrize(
    "text", [None, "", "{", "[]", "3", '{"solved": 1}', '{"solved": [], "at": "", "steps": 1e999}']
)
def test_unreadable_progress_is_a_fresh_start(text):
    assert Progress.from_text(text) == Progress()

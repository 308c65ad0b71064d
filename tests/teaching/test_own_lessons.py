import re
from pathlib import Path

import pytest

from humorcity.core.errors import InvalidInput
from humorcity.teaching.city.lessons import lesson
from humorcity.teaching.fairness import unfair
from humorcity.teaching.joyride.lessons import JOYRIDE

MANUAL = (Path(__file__).parents[2] / "docs" / "lessons.md").read_text("utf-8")
EXAMPLE = re.search(r"(?s)```yaml\n(.*?)```", MANUAL)[1]
LESSON = """\
board: {roads: [{path: [[0, 0], [7, 0]]}]}
steps:
  - title: Guess
    ask: Where does a 3 end?
    scenario:
      players: [{name: Ann, at: [1, 0]}, {name: Bo, at: [0, 0]}]
    predict: square
    squares: [[[3, 0], [5, 0]]]
    play: [3]
    rule: move.speed
  - title: Aim
    ask: Drive on two squares.
    goal: {players: {Ann: {at: [6, 0]}}}
    solution: [exact, 2]
    rule: move.speed
"""


def written(tmp_path, text, encoding="utf-8"):
    (path := tmp_path / "mine.yaml").write_text(text, encoding)
    return path


def test_the_manuals_example_is_a_lesson(tmp_path):
    assert lesson(written(tmp_path, EXAMPLE)).title == "Catching a friend"
    assert unfair(lesson(written(tmp_path, EXAMPLE))) == []


def test_a_path_is_read_afresh_and_keeps_progress_apart_from_the_courses(tmp_path):
    path = written(tmp_path, "title: cash\n" + LESSON, "utf-16")
    assert [step.title for step in lesson(str(path)).steps] == ["Guess", "Aim"]
    assert lesson(path).key != lesson("cash").key
    assert lesson(written(tmp_path, LESSON.replace("Aim", "Go"))).steps[1].title == "Go"


def test_a_board_is_found_beside_the_lesson(tmp_path):
    board, steps = LESSON.removeprefix("board: ").split("\n", 1)
    (tmp_path / "street.yaml").write_text(board)
    assert len(lesson(written(tmp_path, f"board: street.yaml\n{steps}")).steps) == 2


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("play: [3]", "play: [7]", 3, "Step 1: Its moves can't be played."),
        ("play: [3]", "play: [6]", 3, "The right answer is [7, 0], which isn't among"),
        ("    play: [3]\n", "", 3, "needs the moves of its 'play'"),
        ("    predict: square\n", "", 3, "exactly one of 'predict', 'goal' and 'walk'"),
        ("predict: square", "predict: sqare", 7, "Did you mean 'square'?"),
        ("predict: square", "predict: square\n    of: Cy", 3, "one of its players: Ann, Bo"),
        ("[[[3, 0], [5, 0]]]", "[[[4, 0]]]", 3, "two answers or more"),
        ("[[[3, 0], [5, 0]]]", "[[[4, 0]], [[4, 2]]]", 3, "[4, 2] isn't on the road"),
        ("[[[3, 0], [5, 0]]]", "[[]]", 8, "squares"),
        ("[[[3, 0], [5, 0]]]", "[[[3, 0], [4, 1]]]", 8, "[4, 1]"),
        ("move.speed\n  -", "move.sped\n  -", 10, "Did you mean 'move.speed'?"),
        ("move.speed\n  -", "move.speed\n    table: move.speed\n  -", 3, "has no dice table"),
        ("title: Aim", "title: Guess", 11, "Step 2: It needs a 'title' of its own"),
        ("[exact, 2]", "[exact, 1]", 11, "doesn't meet its goal"),
        ("[exact, 2]", "[exact, 1, exact, 1, exact, 1]", 11, "takes 3 rolls, and the limit is 2"),
        ("Ann, at: [1, 0]", "Ann, at: [1, 5]", 6, "[1, 5]"),
        ("{name: Bo, at: [0, 0]}", "{at: [0, 0]}", 6, "'name' is missing"),
        ("roads:", "rods:", 1, "Did you mean 'roads'?"),
        ("steps:", "stps:", 1, "needs a list of 'steps'"),
        ("board:", "track:", 2, "This lesson is for Joyride, not Humor City."),
    ],
)
def test_a_fault_is_refused_with_its_line(tmp_path, old, new, line, words):
    assert old in LESSON
    with pytest.raises(InvalidInput) as refusal:
        lesson(written(tmp_path, LESSON.replace(old, new)))
    assert words in str(refusal.value)
    assert f"mine.yaml, line {line}" in str(refusal.value)


@pytest.mark.parametrize("text", ["", "a: [", "- 1", "steps: [1]", "steps: [{scenario: 1}]"])
def test_what_is_no_lesson_at_all_is_refused(tmp_path, text):
    with pytest.raises(InvalidInput, match=r"mine\.yaml"):
        lesson(written(tmp_path, text))


def test_a_missing_file_is_named():
    with pytest.raises(InvalidInput, match=r"gone\.yaml: There is no such file"):
        lesson("gone.yaml")


def test_joyride_takes_a_path_too(tmp_path):
    path = written(tmp_path, (JOYRIDE.folder / "taxi.yaml").read_text("utf-8"))
    assert JOYRIDE.lesson(path).recap == JOYRIDE.lesson("taxi").recap
    with pytest.raises(InvalidInput, match="for Humor City, not Joyride"):
        JOYRIDE.lesson(written(tmp_path, LESSON))

import pytest

from humorcity.teaching.story import told
from humorcity.teaching.tasks import after, events_between
from tests.teaching.walking import STEPS


def story(title, *moves):
    start = STEPS[title].scenario.game()
    return told(events_between(start, after(start, moves)))


@pytest.mark.parametrize(
    ("title", "moves", "badges"),
    [
        ("One thing at a time", [4, 1], ["end"]),
        ("One thing at a time", [5, 1], ["free-roll"]),
        ("Will they chase?", [2], ["free-roll"]),
        ("A broken axle", [6], ["end"]),
        (
            "One whole turn",
            [3, "exact", 4, "north", "pick-up", 1, "late"],
            ["joke", "free-roll", "joke", "end"],
        ),
    ],
)
def test_a_move_shows_only_the_badge_that_stands(title, moves, badges):
    assert [line.badge for line in story(title, *moves) if line.badge] == badges


def test_nothing_happens_is_folded_into_the_joke_with_its_rule():
    *_, drive, joke = story("One whole turn", 3)
    assert drive.event.text == "Ann drives 3 squares at 30 mph."
    assert (joke.event.text, joke.badge) == ("Cy reads Ann a joke.", "joke")
    assert joke.rule == "turn.plain"


def test_no_other_line_is_dropped():
    for step in STEPS.values():
        events = after(step.scenario.game(), step.task.moves).events
        assert [line.event for line in told(events)] == [
            e for e in events if e.rule != "turn.plain"
        ]

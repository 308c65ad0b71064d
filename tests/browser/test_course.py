from urllib.parse import urlsplit

from humorcity.city.art.layout import frame_of
from humorcity.teaching.city import exam
from humorcity.teaching.city.lessons import course, lesson
from humorcity.teaching.progress import Progress, storage_key
from tests.browser import servers
from tests.teaching.walking import keys_for

_SHOWS = """([x, y]) => {
  const screen = document.querySelector(".hc-screen");
  const [left, top, width, height] = screen.dataset.frame.split(",").map(Number);
  const misshapen = screen.offsetHeight - (screen.offsetWidth * height) / width;
  return Math.hypot(left + width / 2 - x, top + height / 2 - y, misshapen) < 4;
}"""


def wait_for_board(visitor, board):
    """Until the canvas is centred on this board and has its shape, a click could go astray."""
    visitor.page.wait_for_function(_SHOWS, arg=list(frame_of(board).centre), polling=20)


def solve(visitor, step):
    """A square is picked on the board itself."""
    visitor.sees(step.ask)
    if getattr(step.task, "kind", None) == "square":
        wait_for_board(visitor, step.scenario.board)
        visitor.click_square(*step.task.answer(step.scenario.game()))
    else:
        visitor.press(*keys_for(step))
    visitor.sees(step.takeaway.replace("**", ""))
    visitor.page.wait_for_selector(".hc-verdict.right")


def take_lesson(visitor, name):
    for step in lesson(name).steps:
        solve(visitor, step)
        visitor.press("next")
    visitor.sees("Lesson complete!")
    assert visitor.stray_links() == set()


def mark_done(visitor, name):
    titles = tuple(step.title for step in lesson(name).steps)
    entry = [f"humorcity.{storage_key(name)}", Progress(titles).among(titles).to_text()]
    visitor.page.evaluate("(entry) => localStorage.setItem(...entry)", entry)


def test_the_course_is_begun_and_ended_and_the_driving_test_passed_by_clicking(visit_static):
    """tests/widgets/test_course.py takes every lesson, and follows the links between them."""
    first, second, *middle, last = course()
    visitor = visit_static("learn/index.ipynb")
    take_lesson(visitor.follow("Start with lesson 1"), first)
    take_lesson(visitor.follow("Next lesson"), second)
    for name in middle:
        mark_done(visitor, name)
    take_lesson(visitor.open(f"learn/{last}.ipynb"), last)
    visitor.follow("The driving test →")
    visitor.press("start")
    kept = visitor.page.evaluate(f"localStorage['humorcity.{exam.STORAGE_KEY}']")
    sitting = exam.Sitting.from_text(kept)
    for number in range(exam.QUESTIONS):
        step = sitting.question(number)
        visitor.sees(step.title)
        visitor.press(*keys_for(step, right=number > 0))
        if number == 0:
            assert visitor.barriers() == []
        visitor.press("next")
    visitor.sees("You passed: 11 out of 12")
    assert visitor.barriers() == []
    visitor.open("index.ipynb")
    visitor.sees("16 of 16 lessons done")
    visitor.sees("Passed: 11 out of 12")


def press_by_keyboard(visitor, *keys):
    page = visitor.page
    for key in keys:
        visitor.control(key).wait_for()
        for _ in range(80):
            if page.evaluate("document.activeElement.dataset.key") == key:
                break
            page.keyboard.press("Tab")
        assert page.evaluate("document.activeElement.dataset.key") == key
        visitor.does(lambda: page.keyboard.press("Enter"))


def test_a_lesson_is_done_by_keyboard_alone(visit):
    visitor = visit("learn/jokes-and-turns.ipynb")
    first, *rest = lesson("jokes-and-turns").steps
    press_by_keyboard(visitor, "help", *keys_for(first, right=False))
    assert visitor.page.evaluate("document.activeElement.dataset.key") == "retry"
    assert visitor.barriers() == []
    press_by_keyboard(visitor, "retry")
    for step in (first, *rest):
        visitor.page.wait_for_selector(".hc-step .hc-question:focus")
        visitor.page.keyboard.press("Tab")
        assert visitor.page.evaluate("document.activeElement.dataset.key").startswith("guess:")
        press_by_keyboard(visitor, *keys_for(step))
        assert visitor.page.evaluate("document.activeElement.dataset.key") == "next"
        press_by_keyboard(visitor, "next")
    visitor.page.wait_for_selector(".hc-recap:focus")
    visitor.sees("Lesson complete!")


def test_a_lesson_is_done_by_touch_on_a_phone_with_no_sideways_scroll(visit):
    visitor = visit("learn/lanes-and-junctions.ipynb", phone=True)
    for step in lesson("lanes-and-junctions").steps:
        assert not visitor.scrolls_sideways()
        solve(visitor, step)
        assert not visitor.scrolls_sideways()
        visitor.press("next")
    visitor.sees("Lesson complete!")
    assert not visitor.scrolls_sideways()


def test_progress_survives_a_reload_and_a_server_restart(visit, tmp_path):
    first, second, *_ = lesson("cash").steps
    with servers.site(tmp_path / "first") as server:
        visitor = visit("learn/cash.ipynb", server.address)
        visitor.press(*keys_for(first), "next")
        visitor.reload().sees(second.ask)
        visitor.page.goto("about:blank")
    with servers.site(tmp_path / "second", "--port", str(urlsplit(server.address).port)):
        visitor.open("index.ipynb").sees("1 of 3 steps")
        visitor.follow("Cash")
        visitor.sees(second.ask)
        visitor.page.goto("about:blank")


def test_an_older_tab_leaves_a_finished_lesson_finished(visit):
    visitor = visit("learn/jokes-and-turns.ipynb")
    older, visitor.page = visitor.page, visitor.context.new_page()
    visitor.open("learn/jokes-and-turns.ipynb")
    for step in lesson("jokes-and-turns").steps:
        visitor.press(*keys_for(step), "next")
    visitor.sees("Lesson complete!")
    visitor.page.close()
    visitor.page = older
    visitor.press("next")
    visitor.open("index.ipynb").sees("1 of 16 lessons done")

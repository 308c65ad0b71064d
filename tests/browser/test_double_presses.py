"""The second press of a double click never works what has since appeared under it."""

import pytest
from playwright.sync_api import expect

from humorcity.teaching.city import exam
from tests.browser.test_play import moves, upload
from tests.teaching.walking import keys_for

# A loaded machine takes longer than a double click to redraw, so the page's clock is held still.
HOLD_THE_CLOCK = """() => Object.defineProperty(Event.prototype, "timeStamp", {
  configurable: true, get: () => window.pressTime ?? 0 })"""
STREET = """
board: {roads: [{path: [[0, 0], [60, 0]]}]}
players:
  - {name: Ann, at: [10, 0]}
  - {name: Bo, at: [20, 0]}
  - {name: Cy, at: [30, 0]}
  - {name: Di, at: [40, 0]}
"""
WHAT_IS_THERE = """([x, y]) => document.elementFromPoint(x, y).closest("button")?.dataset.key"""


def double(visitor, key, then=None):
    """Presses twice in one place, the second time once the page has changed.

    With `then`, that control is first moved under the pointer, wherever this layout has put it.
    """
    page = visitor.page
    page.evaluate(HOLD_THE_CLOCK)
    visitor.reach(key).scroll_into_view_if_needed()
    box = visitor.control(key).bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    poke = page.touchscreen.tap if visitor.phone else page.mouse.click
    visitor.does(lambda: poke(x, y))
    target = then or visitor.control(key)
    target.evaluate(
        """(control, [x, y]) => Object.assign(control.style,
          { position: "fixed", zIndex: 99, left: `${x - 10}px`, top: `${y - 10}px` })""",
        [x, y],
    )
    assert page.evaluate(WHAT_IS_THERE, [x, y]) == target.get_attribute("data-key")
    page.evaluate("window.pressTime = (window.pressTime ?? 0) + 200")
    poke(x, y)
    page.evaluate("window.pressTime += 1000")
    target.evaluate("(control) => control.removeAttribute('style')")


def settled(visitor):
    """The kernel answers in order, so once the board's cursor has spoken all else is done."""
    visitor.board.dispatch_event("keydown", {"key": "ArrowRight"})
    expect(visitor.page.locator(".hc-stage [aria-live]").first).not_to_be_empty()


@pytest.mark.parametrize("phone", [False, True])
def test_in_a_game(visit, phone):
    visitor = visit("play.ipynb", phone=phone)
    upload(visitor, "Upload a game or a board", "street.yaml", STREET)
    for seat in (2, 3, 4):
        visitor.choose(f"Player {seat} is", "person")
    visitor.press("Start the game", "roll")

    double(visitor, "reveal", then=visitor.control("joke:wrong"))
    assert "wrong" not in moves(visitor)

    visitor.press("joke:same", "challenge:challenge")
    double(visitor, "vote:against")
    assert moves(visitor)[-2:] == ("challenge", "against")

    visitor.press("vote:against", "vote:against")
    before = moves(visitor)
    double(visitor, "roll", then=visitor.control("reveal"))
    expect(visitor.control("reveal")).to_be_visible()

    double(visitor, "Undo")  # a stepper is worked twice
    assert moves(visitor) == before[:-1]

    visitor.press("leave")
    name = visitor.page.locator('[data-key^="Delete:"]').get_attribute("data-key").partition(":")[2]
    double(visitor, f"Delete:{name}", then=visitor.control(f"Delete for good:{name}"))
    visitor.press(f"Keep it:{name}")
    visitor.sees("Saved in this browser")


def test_a_roll_that_ends_the_turn_does_not_roll_for_the_next_player(visit):
    visitor = visit("play.ipynb")
    slowed = STREET.replace("at: [10, 0]", "at: [10, 0], slowed: 6")
    upload(visitor, "Upload a game or a board", "street.yaml", slowed)
    visitor.choose("Player 2 is", "person")
    visitor.press("Start the game")
    double(visitor, "roll")
    assert len(moves(visitor)) == 1


def test_no_lesson_step_is_skipped(visit):
    visitor = visit("learn/traffic.ipynb")
    double(visitor, "next")
    settled(visitor)
    expect(visitor.control("step:2")).to_have_attribute("aria-current", "step")


def at_the_test(visit, site, sitting):
    kept = [{"name": f"humorcity.{exam.STORAGE_KEY}", "value": sitting.to_text()}]
    storage = {"origins": [{"origin": site.address.rstrip("/"), "localStorage": kept}]}
    return visit("learn/test.ipynb", storage_state=storage)


def test_no_test_question_is_answered_unseen(visit, site):
    sitting = exam.Sitting.new(seed=3)
    visitor = at_the_test(visit, site, sitting)
    visitor.press(*keys_for(sitting.question(0)))
    answers = visitor.page.locator(".hc-guesses button")
    double(visitor, "next", then=answers.first)
    settled(visitor)
    expect(visitor.page.locator(".hc-mark:is(.right, .wrong)")).to_have_count(1)


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_a_double_key_press_does_not_skip_a_wrong_answers_explanation(visit, site, key):
    sitting = exam.Sitting.new(seed=3)
    visitor = at_the_test(visit, site, sitting)
    page, (right,) = visitor.page, keys_for(sitting.question(0))
    page.evaluate(HOLD_THE_CLOCK)
    page.locator(f'.hc-guesses button:not([data-key="{right}"])').first.focus()
    visitor.does(lambda: page.keyboard.press(key))
    expect(visitor.control("next")).to_be_focused()
    page.evaluate("window.pressTime = 200")
    page.keyboard.press(key)
    settled(visitor)
    assert "Not quite" in page.inner_text(".hc-step")
    page.evaluate("window.pressTime = 1000")
    page.keyboard.press(key)
    expect(page.locator(".hc-verdict")).to_have_count(0)

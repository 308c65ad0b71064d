"""The board, the question and its answers are in sight together, at each size in in_sight.py."""

import pytest
from playwright.sync_api import expect

from humorcity.teaching.city.lessons import CITY, lesson
from humorcity.teaching.joyride.lessons import JOYRIDE
from humorcity_widgets import Lesson, RaceLesson
from tests.browser.in_sight import (
    out_of_sight,
    out_of_sight_among,
    out_of_sight_at_any_size,
    resize,
)
from tests.browser.skipping import RestOfGame
from tests.teaching.walking import keys_for
from tests.widgets.using import arrive, keys, press

# What is on show, and the key of the button that a newcomer would press next.
NEXT = """() => {
  const one = (selector) => document.querySelector(selector);
  if (one("[data-key=pause]")) return null; // the bots are still moving
  const advice = one(".hc-prompt .hc-hint strong, .hc-coach-note strong")?.textContent;
  const advised = [...document.querySelectorAll(".hc-answers button")].find((b) => advice && b.textContent.includes(advice));
  const usual = ["again", "got it", "Let bots finish it", "gridlock", "roll", "no idea"].map((key) => one(`[data-key="${key}"]`));
  const next = usual.find(Boolean) ?? advised ?? one(".hc-answers button");
  const parts = [".hc-told", ".hc-knock", ".hc-banner", ".hc-podium"].filter(one);
  return next && [[one("[data-asks]")?.dataset.asks, one(".hc-coaching h2")?.textContent, parts].join(), next.dataset.key];
}"""  # noqa: E501
WAKE_LOCKS = """() => {
  window.locks = 0;
  navigator.wakeLock.request = async () => (locks++, { release: async () => locks-- });
}"""
HIDE_TAB = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def play(visitor, most_presses, seen):
    """Every screen is checked upright, and each new kind of screen at every size."""
    page, faults = visitor.page, []
    for _ in range(most_presses):
        kind, key = page.wait_for_function(NEXT).json_value()
        found = out_of_sight(page) if kind in seen else out_of_sight_at_any_size(page)
        faults += [(kind, fault) for fault in found]
        seen.add(kind)
        if key == "again":
            break
        visitor.press(key)
    return faults


def start(visitor, game):
    resize(visitor.page, "upright")
    visitor.press(game)
    visitor.toggle_menu()
    visitor.page.get_by_text("Settings", exact=True).click()
    visitor.choose("Bots' pace", "instant")
    visitor.toggle_menu()


def test_a_practice_game_is_in_sight_to_its_winner_and_keeps_the_screen_awake(visit):
    visitor, seen = visit("play.ipynb", phone=True), set()
    page = visitor.page
    page.evaluate(WAKE_LOCKS)
    start(visitor, "Practice game")
    for hidden, locks in ((False, 1), (True, 0), (False, 1)):
        page.evaluate(HIDE_TAB, hidden)
        assert page.evaluate("locks") == locks
    for _ in ("the game", "its menu"):
        assert visitor.barriers() == []
        visitor.toggle_menu()
    assert play(visitor, 400, seen) == []
    visitor.sees(" wins!")
    assert {"move", "joke", "direction"} <= {kind.partition(",")[0] for kind in seen}
    assert page.evaluate("locks") == 0


def test_so_is_its_start_on_the_static_site(visit_static):
    visitor = visit_static("play.ipynb", phone=True)
    start(visitor, "Practice game")
    assert play(visitor, 12, set()) == []


def test_so_is_a_practice_race(visit):
    visitor, seen = visit("joyride/race.ipynb", phone=True), set()
    start(visitor, "Practice race")
    assert play(visitor, 12, seen) == []
    rest = RestOfGame(visitor, "Upload a race or a track", lambda race: race.prompt is None)
    rest.skip_to(max(rest.prompts) + 1)
    visitor.sees(" wins!")
    assert out_of_sight_at_any_size(visitor.page) == []


def test_so_is_a_lesson_and_its_whole_board_fills_the_frame(visit_both):
    visitor = visit_both("learn/roll-and-drive.ipynb", phone=True)
    page, steps = visitor.page, lesson("roll-and-drive").steps
    for size in ("upright", "on its side"):
        resize(page, size)
        page.wait_for_function("""() => {
          const { dataset, style, clientWidth, clientHeight } = document.querySelector(".hc-screen");
          const [, , width, height] = dataset.frame.split(",");
          const shapes = [width / height, clientWidth / clientHeight];
          return shapes.every((shape) => Math.abs(shape - style.getPropertyValue("--shape")) < 0.03);
        }""")  # noqa: E501
    for step in steps:
        for key in (*keys_for(step), "next"):
            assert out_of_sight_at_any_size(page) == []
            visitor.press(key)
    visitor.sees("Lesson complete!")


def screens_of(page):
    """Each step as it opens, with every hint, after a wrong answer and after the right one."""
    for step in page.steps:
        yield f"{step.title}, opened", page.static_html()
        while "help" in keys(page):
            press(page, "help")
        yield f"{step.title}, hinted", page.static_html()
        press(page, *keys_for(step, right=False))
        yield f"{step.title}, missed", page.static_html()
        press(page, "retry", *keys_for(step))
        yield f"{step.title}, solved", page.static_html()
        press(page, "next")


def test_so_is_every_step_of_every_lesson(visit, monkeypatch):
    """Drawn in Python and put into one page, which takes a fraction of the time of playing them."""
    monkeypatch.setattr("humorcity_widgets.ui.stage.svg", lambda *_, **__: "")
    lessons = [*map(Lesson, CITY.listings), *map(RaceLesson, JOYRIDE.listings)]
    screens = [screen for page in lessons for screen in screens_of(arrive(page))]
    assert out_of_sight_among(visit("learn/cash.ipynb", phone=True).page, screens) == []


@pytest.mark.parametrize("size", ["upright", "on its side"])
def test_watch_it_plays_in_sight(visit, size):
    visitor = visit("rules.ipynb?rule=pullover.blocks", phone=True)
    resize(visitor.page, size)
    visitor.press("watch")
    expect(visitor.page.locator(".hc-subtitles")).to_contain_text("Ann pays Bo")
    assert out_of_sight(visitor.page, ".hc-screen, .hc-subtitles") == []

import os
import signal
from functools import partial

import psutil
from playwright.sync_api import expect

from humorcity import load_scenario
from humorcity.games.base import state_of
from tests.browser import servers
from tests.browser.skipping import RestOfGame, upload

MARKUP = "<img src=x onerror=alert(1)>"
# A short road to the cottages, so that the game is over in a few rounds whatever the dice.
ROAD = """
board:
  roads: [{path: [[0, 0], [26, 0]]}, {kind: highway, path: [[26, 0], [36, 0]]}]
  features: [{at: [36, 0], kind: finish}]
"""
LOADED = "friends: [red, orange, green, blue, purple], groceries: true, beverages: true"
RACE = f"{ROAD}players:\n" + "".join(
    f"  - {{name: '{name}', at: [{x}, 0], {LOADED}}}\n"
    for name, x in ((MARKUP, 3), ("Bo", 2), ("Cy", 1))
)
MY_MOVE = '[data-key="roll"], [data-key="no idea"], [data-key="again"]'


def take_a_move(visitor):
    """Returns once the bots have had theirs, and the game waits again."""
    visitor.press(visitor.page.locator(MY_MOVE).get_attribute("data-key"))
    visitor.page.locator(MY_MOVE).wait_for()


def moves(visitor):
    return load_scenario(visitor.download("Download")).moves


def on_screen(visitor):
    return visitor.page.locator("[data-move]").get_attribute("data-move")


def test_a_game_against_bots_loses_no_move_to_a_reload_a_dead_kernel_or_a_restart(visit, tmp_path):
    with servers.site(tmp_path / "log") as server:
        visitor = visit("play.ipynb", server.address)
        page = visitor.page
        upload(visitor, "Upload a game or a board", "race.yaml", RACE)
        upload(visitor, "Upload jokes", "jokes.csv", f"Question,Answer\n{MARKUP}?,<b>No</b>\n")
        assert visitor.barriers() == []
        page.get_by_text("Jokes, dice and pace").click()
        visitor.choose("Bots' pace", "instant")
        visitor.press("Start the game", "roll")

        expect(page.locator(".hc-joke")).to_have_text(f"{MARKUP}?")
        expect(page.locator(".hc-player strong").first).to_have_text(MARKUP)
        assert visitor.barriers() == []
        page.evaluate("document.getAnimations().forEach((countdown) => countdown.finish())")
        visitor.sees("Time's up")
        visitor.type("Your punch line", "<b>no</b>")
        expect(page.locator(".hc-told")).to_contain_text("and rolls again.")
        expect(page.locator(".hc-told b")).to_have_text("<b>No</b>")
        assert page.locator(".hc img").count() == 0

        take_a_move(visitor)
        take_a_move(visitor)
        before_reload = moves(visitor)
        assert moves(visitor.reload()) == before_reload

        take_a_move(visitor)
        shown = on_screen(visitor)
        os.kill(max(server.kernels(), key=psutil.Process.create_time).pid, signal.SIGKILL)
        assert visitor.faults == []
        assert on_screen(visitor.reload()) == shown

        take_a_move(visitor)
        before_restart = moves(visitor)
    port = server.address.rstrip("/").rpartition(":")[2]
    with servers.site(tmp_path / "second log", "--port", port):
        assert moves(visitor.reload()) == before_restart
        visitor.faults.clear()  # the browser has been logging its lost connections
        while not visitor.control("again").count():
            take_a_move(visitor)
        game = load_scenario(visitor.download("Download")).game()
        assert game.prompt is None
        assert tuple(game.moves[: len(before_restart)]) == before_restart
        assert before_restart[: len(before_reload)] == before_reload
        visitor.sees(f"{game.report()['arrived'][0]} wins!")
        assert visitor.barriers() == []
        page.goto("about:blank")


def test_neither_a_second_tab_nor_a_full_browser_destroys_a_game(visit):
    visitor = visit("play.ipynb", phone=True)
    one = visitor.page
    visitor.press("Referee a real game", "Start the game", "move:1")
    two = visitor.page = visitor.context.new_page()
    visitor.open("play.ipynb").press("joke:exact")
    visitor.page = one
    visitor.sees("This game was changed in another tab")
    visitor.press("joke:wrong")

    one.evaluate("""() => {
      for (let size = 1 << 22, filler = ""; size >= 1; size >>= 1)
        try {
          localStorage.setItem("filler", filler + "x".repeat(size));
          filler += "x".repeat(size);
        } catch {}
    }""")
    visitor.press("move:2")
    visitor.sees("This browser isn't saving")
    assert not visitor.scrolls_sideways()
    one.evaluate("localStorage.removeItem('filler')")
    visitor.press("joke:no-idea")
    expect(one.get_by_text("This browser isn't saving")).to_have_count(0)

    assert moves(visitor.reload()) == (1, "wrong", 2, "no-idea")
    visitor.page = two
    assert moves(visitor.reload()) == (1, "exact")


# Only Ann knows her jokes, which shortens the game.
WHAT_TO_TAP = """() => {
  const button = (selector) => document.querySelector(`.hc-game ${selector}`);
  const advice = button(".hc-prompt .hc-hint strong")?.textContent;
  const advised = [...document.querySelectorAll(".hc-game .hc-answers button")].find((b) => advice && b.textContent.endsWith(advice));
  const answer = button(".hc-player.driving strong")?.textContent === "Ann" ? "joke:exact" : "joke:no-idea";
  const usual = ["Let bots finish it", "gridlock", "roll", "reveal", answer].map((key) => button(`[data-key="${key}"]`));
  const next = usual.find(Boolean) ?? advised ?? button(".hc-answers button");
  if (!next) return null;
  next.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = next.getBoundingClientRect();
  return [next.dataset.key, x + width / 2, y + height / 2];
}"""  # noqa: E501


def tap_an_answer(visitor):
    """Where the button is on the screen, so that one which is covered fails."""
    key, x, y = visitor.page.wait_for_function(WHAT_TO_TAP).json_value()
    visitor.does(partial(visitor.page.touchscreen.tap, x, y))
    return key


def test_three_people_begin_a_quick_game_answer_each_prompt_and_end_it_on_a_phone(visit_both):
    visitor = visit_both("play.ipynb", phone=True)
    visitor.press("Quick game")
    visitor.sees("Until somebody wins: about")
    visitor.press("Start the game")
    expect(visitor.control("roll")).to_be_in_viewport()
    visitor.page.wait_for_function(
        "document.querySelector('.hc-game').getBoundingClientRect().top > -1"
    )
    visitor.sees("has the yellow car")
    assert {"roll", "reveal"} <= {tap_an_answer(visitor) for _ in range(8)}

    rest = RestOfGame(visitor, "Upload a game or a board", lambda game: state_of(game).arrived)
    one_of_each = {prompt.asks: made for made, prompt in reversed(rest.prompts.items())}
    assert {"direction", "chase", "card"} & set(one_of_each)
    for made in (one_of_each[asks] for asks in one_of_each if asks not in ("move", "joke")):
        rest.skip_to(made)
        tap_an_answer(visitor)
        assert int(on_screen(visitor)) > made

    rest.skip_to(max(rest.prompts))
    assert any(tap_an_answer(visitor) == "Let bots finish it" for _ in range(100))
    visitor.control("again").wait_for()
    report = load_scenario(visitor.download("Download")).game().report()
    assert len(report["arrived"]) == 3
    visitor.sees(f"{report['arrived'][0]} wins!")
    assert not visitor.scrolls_sideways()

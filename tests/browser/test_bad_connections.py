"""Dropped traffic, slow devices and crowded storage lose nothing."""

from random import Random

from playwright.sync_api import expect

from tests.browser.lossy import lossy_proxy
from tests.browser.servers import wait_until
from tests.browser.skipping import upload
from tests.browser.test_play import moves


def press_in_an_outage(visitor, proxy, key, *directions):
    def press():
        with proxy.outage(*directions):
            visitor.control(key).click()
            wait_until(lambda: visitor.page.wait_for_timeout(50) or proxy.swallowed)
            visitor.page.wait_for_timeout(300)

    visitor.does(press)


def test_a_game_is_whole_whichever_messages_are_lost(visit, site):
    with lossy_proxy(site.address) as proxy:
        visitor, rng, played = visit("play.ipynb", proxy.address), Random(3), []
        visitor.press("Referee a real game")
        press_in_an_outage(visitor, proxy, "Start the game", "down")
        outages = dict(zip(rng.sample(range(6), 2), (["up"], ["up", "down"]), strict=True))
        for number in range(6):
            key = "joke:wrong" if visitor.control("joke:wrong").count() else "move:1"
            played.append("wrong" if key == "joke:wrong" else 1)
            if number in outages:
                press_in_an_outage(visitor, proxy, key, *outages[number])
            else:
                visitor.press(key)
        assert moves(visitor.reload()) == tuple(played)
        visitor.page.goto("about:blank")
    visitor.faults = [fault for fault in visitor.faults if "WebSocket" not in fault]


def test_presses_that_are_held_up_are_reported_and_only_the_first_counts(visit, site):
    with lossy_proxy(site.address) as proxy:
        visitor = visit("play.ipynb", proxy.address)
        visitor.press("Referee a real game", "Start the game")
        with proxy.outage("up"):
            visitor.control("move:1").click()
            visitor.control("move:5").click()
            visitor.sees("Your last press hasn't been answered yet")
        visitor.sees("A press made while the connection was down was ignored")
        expect(visitor.page.get_by_text("hasn't been answered")).to_have_count(0)
        visitor.press("Close")
        assert moves(visitor) == (1,)
        visitor.page.goto("about:blank")
    visitor.faults = [fault for fault in visitor.faults if "WebSocket" not in fault]


def test_a_page_works_though_its_script_takes_longer_to_load_than_anywidget_waits(visit):
    visitor = visit("aid.ipynb")
    visitor.page.add_init_script(
        """const real = AbortSignal.timeout;
        window.timedOutEarly = [];
        AbortSignal.timeout = (ms) => {
          if (!new Error().stack.includes("anywidget")) return real.call(AbortSignal, ms);
          const limit = new AbortController();
          queueMicrotask(() => {
            timedOutEarly.push(!document.querySelector("[data-actions]"));
            limit.abort();
          });
          return limit.signal;
        };"""
    )
    visitor.open("play.ipynb").press("Practice game", "roll")
    assert visitor.page.evaluate("timedOutEarly") == [True]
    expect(visitor.page.locator("[data-move]")).not_to_have_attribute("data-move", "0")


def test_more_saved_games_than_fit_in_one_message(visit):
    visitor = visit("play.ipynb")
    upload(visitor, "Upload a game or a board", "new.yaml", "players: [Ann, Bo]")
    visitor.press("Start the game", "leave")
    visitor.page.evaluate("localStorage.setItem('humorcity.play.padding', '€'.repeat(4_500_000))")
    visitor.reload().sees("Saved in this browser")

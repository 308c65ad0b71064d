import re

from playwright.sync_api import expect

from humorcity.city.art.palette import BLUE, RED

HEIGHTS_WITH_MORE_WORDS = """(bar) => [1, 40].map((words) => {
  bar.querySelector("span").textContent = "word ".repeat(words);
  return bar.offsetHeight;
})"""


def test_the_odds_are_exact_and_long_work_can_be_cancelled(visit):
    visitor = visit("design/odds.ipynb")
    visitor.sees("93.9%")
    visitor.type("Jokes known", "0")
    visitor.sees("exactly 6616080/10259689")
    visitor.press("Heat:roll")
    visitor.sees("after the next roll")
    assert visitor.barriers() == []
    # Car sickness is a long way off in a new game, so this would be sampled for a long time.
    visitor.choose("Start from", "A new game in the city")
    visitor.choose("Who takes turns", "")
    visitor.press("remove:friend.pick-up")
    visitor.choose("Add a rule", "sick.barf")
    visitor.press("remove:trap.engage")
    expect(visitor.page.locator(".hc-side progress")).to_be_visible()
    short, long = visitor.page.locator(".hc-side .hc-job-bar").evaluate(HEIGHTS_WITH_MORE_WORDS)
    assert short == long, "the controls under the bar would jump"
    visitor.does(visitor.page.locator('.hc-side [data-key="Cancel"]').click)
    visitor.sees("Cancelled.")
    expect(visitor.control("Work it out")).to_be_visible()


def test_a_click_on_the_pullover_map_opens_that_case(visit):
    visitor = visit("design/pullovers.ipynb")
    visitor.sees("catches were played out")
    visitor.sees_colour(RED, 16, 5.75)
    visitor.press("Businesses:True")
    visitor.sees_colour(BLUE, 16.3, 5.68)
    visitor.click_square(16, 6)
    visitor.sees("They would shut in the car at the grocery store")
    assert visitor.barriers() == []
    visitor.page.get_by_role("link", name="Open in the builder").click()
    visitor.page.wait_for_url(re.compile("playground"))
    visitor.wait_for_page().sees("They would shut in the car at the grocery store")


def test_the_hunter_finds_three_rules_in_one_chase(visit):
    visitor = visit("design/hunt.ipynb")
    visitor.press("hunt")
    visitor.sees("Found after trying")
    visitor.sees("is escorted to the nearest open ATM")
    assert visitor.barriers() == []
    find = visitor.page.locator(".hc-found").inner_text()
    visitor.follow("Open in the builder")
    visitor.page.go_back()
    expect(visitor.page.locator(".hc-found")).to_have_text(find, use_inner_text=True)


def test_two_rulings_part_and_one_goes_on_the_errata_sheet(visit):
    visitor = visit("design/compare.ipynb")
    visitor.sees("is level with Ann. Caught!")
    visitor.sees("drawing level is not yet a catch")
    visitor.press("rule:1")
    visitor.reload()
    visitor.page.locator(".hc-errata .hc-clauses").first.wait_for()
    assert "catch: draw-level" in visitor.download("Download the sheet").read_text()
    assert visitor.barriers() == []

import re

from playwright.sync_api import expect

from tests.browser import servers
from tests.browser.visitor import Visitor


def play_the_first_picture(visitor):
    visitor.page.get_by_role("heading", name="Two cars to a square").scroll_into_view_if_needed()
    visitor.control("play:traffic.full").click()
    expect(visitor.page.locator(".hc-alive")).to_contain_text("Ann is stuck in a jam")
    expect(visitor.page.locator(".hc-alive canvas")).to_be_visible()
    visitor.control("rest:traffic.full").click()
    expect(visitor.control("play:traffic.full")).to_be_visible()


def test_a_chapter_is_read_played_and_questioned(visit_both):
    visitor = visit_both("book/traffic.ipynb")
    page = visitor.page
    expect(visitor.control("play:traffic.full")).to_be_visible()
    expect(page.locator("hc-near")).to_have_count(0)  # with no scrolling, so that it can be printed
    page.emulate_media(media="print")
    visitor.sees("Ann never drives off the checkpoint")
    page.emulate_media(media="screen")
    play_the_first_picture(visitor)

    expect(page.get_by_text("play_again").first).to_be_hidden()
    page.get_by_text("Show the code").click()
    visitor.sees("play_again")
    visitor.sees("Ann drives 4 squares")
    for _ in range(2):
        page.get_by_role("slider", name="Bo is on").press("ArrowRight")
    visitor.sees("Ann drives 3 squares")

    page.get_by_role("link", name="Contents").scroll_into_view_if_needed()
    page.get_by_text("Can a jam save a speeder?").click()
    visitor.sees("Ann never drives off the checkpoint")
    expect(visitor.control("play:case-3")).to_be_visible()
    assert visitor.barriers() == []


def test_the_reference_leads_to_the_rule_in_its_chapter(visit):
    visitor = visit("rules.ipynb?rule=pullover.shift").follow("In the book")
    expect(visitor.control("play:pullover.shift")).to_be_in_viewport()


def test_the_contents_give_the_book_under_house_rules(visit_both):
    visitor = visit_both("book/index.ipynb?texting-fine=230")
    assert "$230" in visitor.download("Download the book").read_text("utf-8")


def test_in_jupyterlab_a_line_is_changed_and_run_again(browser, tmp_path):
    command = [*servers.HUMORCITY, "lab", "--no-browser", "--port", "0"]
    with servers.running(command, tmp_path / "log", cwd=tmp_path) as server:
        visitor = Visitor(browser, server.address)
        page = visitor.page
        page.goto(
            re.sub(r"/lab[^?]*", "/lab/tree/book/traffic.ipynb?reset", server.address).replace(
                "?token", "&token"
            )
        )
        visitor.sees("| Idle")
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.get_by_text("Run All Cells", exact=True).click()
        page.wait_for_selector("[data-actions]", state="attached")
        outer = page.locator(".jp-WindowedPanel-outer")
        visitor.sees("| Idle")
        outer.evaluate("(panel) => panel.scrollTo(0, 0)")
        play_the_first_picture(visitor)
        page.get_by_text("from humorcity_widgets import EdgeCases").click()
        page.keyboard.press("Control+End")
        page.keyboard.insert_text('\nRule("pullover.shift")')
        page.keyboard.press("Control+Enter")
        expect(visitor.control("play:pullover.shift")).to_be_visible()
        visitor.context.close()

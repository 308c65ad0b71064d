"""What a visitor to the exported site has to wait for."""

import threading

import pytest
from playwright.sync_api import expect

from humorcity.site import places
from humorcity.teaching.city.lessons import course, lesson
from tests.browser.exports import AFTERWARDS, FileHost, gzipped_size, holding_back, send
from tests.browser.static_visitor import StaticVisitor
from tests.browser.test_course import solve
from tests.browser.test_static_site import go

IS_SHOWN = "(picture) => picture.decode().then(() => picture.naturalWidth > 0)"


@pytest.fixture
def files(export):
    with FileHost(export) as host:
        yield host


def test_a_first_lesson_needs_at_most_10_mb_and_no_lesson_needs_the_rest(files, visit_static):
    arrived, first = threading.Event(), next(iter(course()))
    files.mishap = lambda asked: any(holding_back(part, arrived)(asked) for part in AFTERWARDS)
    visitor = visit_static(f"learn/{first}.ipynb", files.address)
    for number, step in enumerate(lesson(first).steps):
        if number:
            visitor.press("next")
        solve(visitor, step)
    needed = {name for name in files.asked if not name.startswith(AFTERWARDS)}
    assert 5e6 < gzipped_size(files.folder / name for name in needed) <= 10e6
    for page in places.pages():
        if page.startswith(("index.", "learn/")):
            go(visitor, page)
    arrived.set()
    go(visitor, "play.ipynb")
    visitor.sees("Referee a real game")
    assert [sum(name.startswith(part) for name in files.asked) for part in AFTERWARDS] == [1, 1]


def test_another_page_says_so_if_the_host_sends_a_page_in_place_of_the_rest(browser, files):
    page = (files.folder / "index.html").read_bytes()
    files.mishap = lambda request: "modules." in request.path and send(request, page, "text/html")
    visitor = StaticVisitor(browser, files.address)
    visitor.page.goto(visitor.address_of("play.ipynb"))
    visitor.sees("The download was cut off")
    files.mishap = lambda _: False
    visitor.page.get_by_role("button", name="Try again").click()
    visitor.wait_for_page().sees("Referee a real game")
    visitor.leave()


def test_the_books_pictures_are_there_before_python_and_stay(browser, files):
    files.mishap = holding_back("memory.", arrived := threading.Event())
    visitor = StaticVisitor(browser, files.address)
    page = visitor.page
    page.goto(visitor.address_of("book/police.ipynb"))
    rules, figures = page.locator("[data-told]"), page.locator("[data-told] [data-figure]")
    expect(figures).to_have_count(count := rules.count())
    assert count > 5
    figures.nth(3).get_by_role("button").click()
    assert figures.nth(3).locator("img").first.evaluate(IS_SHOWN)
    arrived.set()
    visitor.wait_for_page().sees("Back to the picture")
    assert page.locator("[data-told] .waiting").count() == 0
    visitor.leave()
    assert visitor.faults == []

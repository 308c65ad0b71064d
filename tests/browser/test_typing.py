"""What is typed or picked is kept when the visitor clicks away, with no Enter."""

import threading

import pytest
from playwright.sync_api import expect

from tests.browser.exports import FileHost, holding_back
from tests.browser.static_visitor import StaticVisitor

LANE = """
title: Picked early
board: {name: Lane, roads: [{path: [[0, 0], [9, 0]]}]}
players: [{name: Ann, at: [1, 0]}, {name: Bo, at: [3, 0]}]
"""


def fill_house_rule(visitor, key, text):
    visitor.page.locator(".hc-house > summary").first.click()
    visitor.control(key).fill(text)


def test_an_edit_goes_with_a_link_and_a_tools_settings_outlast_the_trip(visit_both):
    visitor = visit_both("design/odds.ipynb")
    visitor.control("Jokes known").fill("25")
    visitor.follow("Change this position in the builder")
    fill_house_rule(visitor, "gas-price", "lots")
    visitor.does(visitor.page.get_by_role("link", name="Odds").first.click)
    visitor.sees("That can't be done")
    visitor.press("Close")
    refused = visitor.page.locator(".hc-field :invalid")
    expect(refused).to_have_value("lots")
    visitor.type("gas-price", "70")
    expect(refused).to_have_count(0)
    visitor.control("gas-price").fill("80")
    visitor.follow("Odds")
    expect(visitor.control("Jokes known")).to_have_value("25%")
    visitor.follow("Builder")
    expect(visitor.control("gas-price")).to_have_value("80")


def test_an_edit_is_saved_before_the_sites_own_links_leave_the_page(visit_both):
    visitor = visit_both("joyride/playground.ipynb")
    visitor.control("Title").fill("Typed and left")
    visitor.follow("Rules")
    visitor.open("joyride/playground.ipynb")
    expect(visitor.control("Title")).to_have_value("Typed and left")


def test_text_still_in_its_field_outlasts_a_reload_and_back_but_is_entered_only_once(visit_both):
    visitor = visit_both("aid.ipynb").open("joyride/playground.ipynb")
    visitor.control("Title").fill("Typed, and reloaded")
    visitor.reload()
    expect(visitor.control("Title")).to_have_attribute("value", "Typed, and reloaded")
    visitor.control("Its question").fill("Typed, and gone back?")
    visitor.page.go_back()
    visitor.page.go_forward()
    expect(visitor.control("Its question")).to_have_attribute("value", "Typed, and gone back?")
    visitor.type("Its question", "")
    expect(visitor.reload().control("Title")).to_have_value("Typed, and reloaded")
    expect(visitor.control("Its question")).to_have_value("")


@pytest.fixture
def loading(browser, export):
    """A visitor to the static site, and the event that lets Python arrive."""
    with FileHost(export) as host:
        visitor, arrived = StaticVisitor(browser, host.address), threading.Event()
        host.mishap = holding_back("memory.", arrived)
        yield visitor, arrived
        visitor.leave()
        assert visitor.faults == []


def test_a_file_picked_while_the_page_loads_is_opened(loading):
    visitor, arrived = loading
    visitor.page.goto(visitor.address_of("playground.ipynb"))
    file = {"name": "lane.yaml", "mimeType": "text/plain", "buffer": LANE.encode()}
    visitor.control("Upload").set_input_files(file)
    arrived.set()
    expect(visitor.wait_for_page().control("Title")).to_have_value("Picked early")


def test_an_edit_made_while_the_page_loads_goes_with_a_link(loading):
    visitor, arrived = loading
    visitor.page.goto(visitor.address_of("playground.ipynb"))
    visitor.control("Title").fill("Typed early")
    visitor.page.get_by_role("link", name="Odds").first.click()
    arrived.set()
    visitor.page.wait_for_url("**/odds.html*")
    expect(visitor.wait_for_page().page.locator(".hc-tool-head")).to_contain_text(["Typed early"])

"""Getting a page connected: behind a proxy, past link previews, and when it can't be done."""

import re
from functools import partial
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from humorcity.site.places import is_read_only, pages
from tests.browser import nginx, servers
from tests.browser.test_hosting import fetch
from tests.browser.visitor import Visitor

SCRIPT = "**/voila/static/voila.js"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """It has one slot."""
    log = tmp_path_factory.mktemp("game") / "log"
    with servers.site(log, "--base-url", "game", "--max-visitors", "1") as server:
        yield server


@pytest.fixture(scope="module")
def proxy(server, tmp_path_factory):
    folder = tmp_path_factory.mktemp("nginx")
    return partial(nginx.proxy, nginx.find_or_unpack(folder), folder, server)


@pytest.fixture(scope="module")
def regular(browser, server):
    """One visitor for all the tests, who has that slot and the scripts in their cache."""
    visitor = Visitor(browser, server.address)
    yield visitor
    visitor.leave()


@pytest.fixture
def visitor(regular):
    regular.faults.clear()
    regular.page = regular.context.new_page()
    yield regular
    regular.page.goto("about:blank")
    regular.page.close()


def test_a_link_preview_gives_way_to_a_visitor_and_the_tour_needs_no_slot(server, visitor):
    urlopen(server.address).read()
    (preview,) = server.kernels()
    assert fetch(server.address).status == 503
    for page in filter(is_read_only, pages()):
        assert b'class="site-prose' in urlopen(f"{server.address}voila/render/{page}").read()
    assert server.kernels() == [preview]
    visitor.open(server.address).press("move:2")
    servers.wait_until(lambda: preview not in server.kernels())
    assert visitor.faults == []


def test_the_site_works_under_a_path_behind_a_proxy(server, visitor, proxy):
    asked = []
    visitor.page.on("request", lambda request: asked.append(request.url))
    with proxy() as address:
        visitor.open(address.removesuffix("/")).press("move:2")
        visitor.page.get_by_role("link", name="Rules", exact=True).click()
        visitor.page.wait_for_url(re.compile("rules"))
        visitor.wait_for_page()
        assert visitor.faults == []
        assert [url for url in asked[1:] if not url.startswith((address, "blob:", "data:"))] == []
        visitor.page.goto("about:blank")
        servers.wait_until(lambda: server.kernels() == [])


def test_a_guest_reaches_the_relay_behind_a_proxy_and_takes_no_kernel(server, browser, proxy):
    servers.wait_until(lambda: server.kernels() == [])
    with proxy() as address:
        guest = Visitor(browser, address, phone=True)
        guest.page.goto(f"{address}join.html#{'0' * 26}")
        guest.sees("The host isn't at this table")
        assert (guest.faults, server.kernels()) == ([], [])
        guest.leave()


def test_a_proxy_that_drops_the_path_is_told_so(server):
    answer = fetch(server.address.replace("/game/", "/voila/render/index.ipynb"))
    assert answer.status == 404
    assert b"must pass on the whole path" in answer.read()


def test_a_page_whose_socket_is_refused_says_so_and_gives_up_its_kernel(server, visitor, proxy):
    with proxy(without="Upgrade") as address:
        visitor.page.goto(address)
        visitor.sees("This page can't connect")
        expect(visitor.page.get_by_text("Setting up the board")).to_be_hidden()
        assert visitor.barriers() == []
        servers.wait_until(lambda: server.kernels() == [], seconds=60)  # culling takes 120


def test_a_page_whose_scripts_are_blocked_says_so_and_can_be_tried_again(server, visitor):
    visitor.page.route(SCRIPT, lambda route: route.abort(), times=1)
    visitor.page.goto(server.address)
    visitor.sees("This page can't load")
    visitor.page.get_by_role("button", name="Try again").click()
    visitor.wait_for_page()
    expect(visitor.page.locator(".site-trouble")).to_have_count(0)


def test_a_slow_page_calls_in_and_takes_back_its_notice_when_the_board_comes(server, visitor):
    held = []
    visitor.page.clock.install()
    visitor.page.route(SCRIPT, lambda route, _request: held.append(route))
    visitor.page.goto(server.address, wait_until="commit")
    visitor.sees("Setting up the board")
    empty_box = visitor.page.evaluate_handle(
        "document.querySelector('main').appendChild(document.createElement('div'))"
    )
    empty_box.evaluate("box => box.className = 'hc'")
    expect(visitor.page.get_by_text("Setting up the board")).to_be_visible()
    empty_box.evaluate("box => box.remove()")
    with visitor.page.expect_response("**/api/kernels/*") as call:
        visitor.page.clock.fast_forward(21_000)
    assert call.value.ok
    visitor.sees("This page is slow to load")
    held[0].continue_()
    visitor.wait_for_page()
    expect(visitor.page.locator(".site-trouble")).to_have_count(0)


def test_a_page_that_connects_but_draws_nothing_says_so(server, visitor):
    visitor.page.clock.install()
    visitor.page.route("**/labextensions/anywidget/**", lambda route: route.abort())
    with visitor.page.expect_websocket() as socket:
        visitor.page.goto(server.address)
    socket.value.wait_for_event("framereceived")
    visitor.page.clock.fast_forward(21_000)
    visitor.sees("The board hasn't appeared")

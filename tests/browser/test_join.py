"""A guest's page, with a host that is only a socket."""

import json
from importlib.resources import files

import pytest

from humorcity.site.join import join_page
from tests.browser import exports, servers
from tests.browser.relayed import with_relay
from tests.browser.visitor import Visitor

# Opens a table, and answers each guest's first message with `html`. Returns the table's id.
HOST = """([address, html]) => new Promise((opened) => {
  const socket = new WebSocket(address.replace("http", "ws"));
  socket.onopen = () => socket.send(JSON.stringify({ secret: "0".repeat(40), opening: Date.now() }));
  socket.onmessage = ({ data }) => {
    const [from, message] = [data.split(" ")[0], JSON.parse(data.slice(data.indexOf(" ")))];
    const calls = [["show", { page: html }], ["download", "a.txt", "text/plain"], ["setAddress", "?a"]];
    if (message.table) opened(message.table);
    if (message.n === 1) socket.send(`${from} ${JSON.stringify({ client: message.client, n: 1, heard: 1, calls })}`);
  };
})"""  # noqa: E501
STOPPED_BY_THE_POLICY = """
<script>ran = 1</script><script src="OUT/script"></script><img src="OUT/img" onerror="ran = 1">
<iframe src="OUT/frame"></iframe><iframe srcdoc="<script>parent.ran = 1</script>"></iframe>
<svg><image href="OUT/svg"/><animate onbegin="ran = 1" attributeName="x" dur="1s"/></svg>
<p style="background: url(OUT/style)">Styled</p><style>@import "OUT/import";</style>
<link rel="stylesheet" href="OUT/link"><video src="OUT/video" poster="OUT/poster"></video>
<object data="OUT/object"></object><base href="OUT/"><a href="javascript:ran = 1">Press</a>
<form action="OUT/form"><button>Press</button></form><button onclick="ran = 1">Press</button>
"""
STOPPED_BY_SANITISING = """
<meta http-equiv="refresh" content="0; OUT/refresh"><link rel="preconnect" href="OUT/">
<a href="OUT/away">Press</a><svg><a xlink:href="OUT/svg-link"><text y="20">Away</text></a></svg>
"""


@pytest.fixture
def relay(tmp_path):
    with servers.relay(tmp_path / "log", "--max-tables", "1") as server:
        yield server.address


@pytest.fixture
def join(relay, tmp_path):
    with exports.FileHost(tmp_path) as site:
        (tmp_path / "join.html").touch()
        site.mishap = with_relay(relay)
        yield f"{site.address}join.html"


def host_a_table(browser, relay, html):
    page = Visitor(browser, relay).page
    page.goto(relay)
    return page.evaluate(HOST, [relay, html])


def test_nothing_that_a_host_sends_runs_or_reaches_another_site(browser, relay, join, tmp_path):
    with exports.FileHost(tmp_path) as outside:
        html = (STOPPED_BY_THE_POLICY + STOPPED_BY_SANITISING).replace("OUT/", outside.address)
        link, guest = f"{join}#{host_a_table(browser, relay, html)}", Visitor(browser, join)
        page = guest.page
        page.goto(link)
        guest.sees("Styled")
        assert not page.locator("main :is(meta, link, script, iframe, a[*|href])").count()
        # Each defence must hold without the other.
        page.locator("main").evaluate(
            "(main, html) => main.append(document.createRange().createContextualFragment(html))",
            STOPPED_BY_THE_POLICY.replace("OUT/", outside.address),
        )
        page.get_by_text("Press").evaluate_all("(all) => all.forEach((one) => one.click())")
        page.wait_for_timeout(500)
        assert (page.evaluate("window.ran"), outside.asked) == (None, [])
        assert [tab.url for tab in guest.context.pages] == [link]


def test_a_guest_is_told_why_it_is_refused_and_two_tabs_do_not_fight(browser, relay, join):
    table, guest = host_a_table(browser, relay, "<p>Welcome</p>"), Visitor(browser, join)
    first = guest.page
    for ending, reason in ((table[:-1], "This link isn't whole"), ("0" * 26, "all the tables")):
        first.goto("about:blank")
        first.goto(f"{join}#{ending}")
        guest.sees(reason)
    first.goto("about:blank")
    first.goto(f"{join}#{table}")
    guest.sees("Welcome")
    second = guest.page = guest.context.new_page()
    second.goto(f"{join}#{table}")
    guest.sees("Welcome")
    first.get_by_role("button", name="Use it here").click()
    guest.sees("in another tab")
    guest.page = first
    guest.sees("Welcome")
    assert guest.faults == []


def page_at(browser, address, html, on_message=print):
    """No request or socket leaves the browser."""
    page = browser.new_page()
    page.route_web_socket(lambda _: True, lambda socket: socket.on_message(on_message))
    page.route("**/*", lambda route: route.fulfill(body=html, content_type="text/html"))
    page.goto(address)
    return page


def test_it_starts_on_a_home_network_where_browsers_withhold_what_needs_https(browser):
    sent, link = [], "http://home.example/join.html#table"
    page = page_at(browser, link, join_page("relay"), lambda text: sent.append(json.loads(text)))
    servers.wait_until(lambda: page.wait_for_timeout(20) or sent)
    assert sent[0]["table"] == "table"
    assert not page.evaluate("isSecureContext")
    page.close()


@pytest.mark.parametrize(
    ("site", "link", "found"),
    [
        ("https://a.example", 'data-relay=""', {"obstacle": "none"}),
        ("https://a.example", 'data-relay="ws://b.example/"', {"obstacle": "insecure"}),
        ("https://a.example", 'data-relay="ws://localhost:1/"', {"onlyHere": True}),
        ("https://a.example/b", 'data-relay="relay"', {"address": "wss://a.example/b/relay"}),
        ("http://a.example", 'data-relay="ws://b.example/"', {"onlyHere": False}),
        ("http://localhost", 'data-relay="wss://b.example/"', {"onlyHere": True}),
        (
            "http://127.0.0.1",
            'data-relay="relay" data-shared="http://a.example/join.html"',
            {"join": "http://a.example/join.html", "onlyHere": False},
        ),
    ],
)
def test_a_page_knows_whether_phones_can_reach_it(browser, site, link, found):
    script = (files("humorcity_widgets") / "static" / "relay.js").read_text("utf-8")
    html = f'<link rel="humorcity-join" href="join.html" {link}>'
    html += f'<script type="module">{script}window.found = findRelay();</script>'
    page = page_at(browser, f"{site}/play.html", html)
    assert found.items() <= page.evaluate("found").items()
    page.close()

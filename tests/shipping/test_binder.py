"""binder/'s own steps in a clean environment, and a server started as Binder starts it."""

import json
import re
from urllib.parse import parse_qs, urlsplit
from urllib.request import urlopen

import pytest

from humorcity.site import binder_links
from humorcity.site.places import free_port
from tests.browser import servers
from tests.browser.visitor import Visitor

TOKEN = "a-secret-token"
LAUNCHER = "https://binder.example/v2/gh/owner/name/abc123"


@pytest.fixture(scope="module")
def binder(source, clean, tmp_path_factory):
    """The address of the running server."""
    clean.run("binder/postBuild", cwd=source)
    clean.pip("check")  # the pins are complete, and are what pyproject.toml allows
    port, home = free_port(0), tmp_path_factory.mktemp("home")
    settings = ("base_url=/user/x/", f"token={TOKEN}", "trust_xheaders=True", "default_url=/lab/")
    command = ["binder/start", "jupyter-lab", "--ip=127.0.0.1", f"--port={port}", "--allow-root"]
    command += [f"--{app}App.{setting}" for app in ("Notebook", "Server") for setting in settings]
    command += ["--no-browser", "--LabApp.news_url=None"]
    variables = {
        **clean.variables,
        "HOME": str(home),
        "BINDER_LAUNCH_HOST": "https://binder.example/",
        "BINDER_REQUEST": "v2/gh/owner/name/HEAD",
        "BINDER_PERSISTENT_REQUEST": "v2/gh/owner/name/abc123",
    }
    with servers.running(command, home / "log", cwd=source, env=variables):
        yield f"http://127.0.0.1:{port}/user/x/"


@pytest.fixture
def visitor(binder, browser):
    visitor = Visitor(browser, binder, permissions=["clipboard-read", "clipboard-write"])
    yield visitor
    visitor.leave()


def landing(binder, link):
    """Where Binder sends the browser for a launch link."""
    (path,) = parse_qs(urlsplit(link).query).get("urlpath", [""])
    parts = urlsplit(binder + path)
    return parts._replace(query=f"{parts.query}&token={TOKEN}".lstrip("&")).geturl()


def kernels(binder):
    return json.load(urlopen(f"{binder}api/kernels?token={TOKEN}"))


def test_a_launch_lands_on_the_site_and_leaving_a_page_ends_its_kernel(binder, visitor):
    visitor.open(landing(binder, LAUNCHER)).press("move:2")
    assert "/user/x/voila/render/index.ipynb" in visitor.page.url
    visitor.page.get_by_role("link", name="Rules", exact=True).click()
    visitor.page.wait_for_url(re.compile("rules"))
    visitor.wait_for_page()
    servers.wait_until(lambda: len(kernels(binder)) == 1)
    assert visitor.faults == []


def test_a_shared_link_launches_a_new_binder_on_the_same_position(binder, visitor):
    visitor.open(landing(binder, f"{LAUNCHER}?urlpath=voila/render/playground.ipynb"))
    visitor.type("Cash ($)", "4350")
    visitor.press("Copy link")
    link = visitor.page.wait_for_function("navigator.clipboard.readText()").json_value()
    assert link.startswith(f"{LAUNCHER}?urlpath=voila%2Frender%2Fplayground.ipynb%23")
    assert TOKEN not in link and "127.0.0.1" not in link
    visitor.page.evaluate("localStorage.clear()")
    visitor.page.goto("about:blank")
    visitor.open(landing(binder, link)).sees("$4,350")


def test_every_link_in_the_docs_opens_its_page(binder, visitor, source):
    pages = binder_links.with_links(source, "https://github.com/owner/name")
    *site, lab = re.findall(r"\[(.*)\]\((https://mybinder.*)\)", pages[source / "docs/binder.md"])
    assert len(site) > 20
    for label, link in site:
        visitor.open(landing(binder, link))
        assert visitor.page.locator(".hc-notice").count() == 0, label
        if re.match("Lesson|Pullover:", label):
            assert label.partition(": ")[2] in visitor.page.inner_text("main")
    assert visitor.faults == []
    visitor.page.goto(landing(binder, lab[1]))
    visitor.page.get_by_role("tab", name="index.ipynb").wait_for()

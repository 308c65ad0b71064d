"""binder/'s own steps in a clean environment, and a server started as Binder starts it."""

import gzip
import json
import re
from urllib.parse import parse_qs, urlsplit
from urllib.request import Request, urlopen

import pytest

from hatch_build import can_compile
from humorcity.site import binder_links
from humorcity.site.places import EXTENSIONS, free_port, is_read_only, pages
from tests.browser import servers
from tests.browser.visitor import CLIPBOARD, Visitor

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
    visitor = Visitor(browser, binder, permissions=CLIPBOARD)
    yield visitor
    visitor.leave()


def landing(binder, link):
    """Where Binder sends the browser for a launch link."""
    (path,) = parse_qs(urlsplit(link).query).get("urlpath", [""])
    parts = urlsplit(binder + path)
    return parts._replace(query=f"{parts.query}&token={TOKEN}".lstrip("&")).geturl()


def kernels(binder):
    return json.load(urlopen(f"{binder}api/kernels?token={TOKEN}"))


def test_the_engine_is_compiled_where_there_is_a_compiler(binder, clean):
    assert clean.has_compiled_engine() == can_compile()


def test_the_pins_replace_the_images_notebook_with_one_that_suits_them(binder, clean):
    """The image's own is for an older JupyterLab. `binder` has had pip check this one."""
    assert "jupyterlab" in clean.pip("show", "notebook").partition("Requires:")[2]


def test_the_tour_is_compressed_and_starts_no_kernel(binder):
    page = next(filter(is_read_only, pages()))
    before = {kernel["id"] for kernel in kernels(binder)}
    address = f"{binder}voila/render/{page}?token={TOKEN}"
    answer = urlopen(Request(address, headers={"Accept-Encoding": "gzip"}))
    assert answer.headers["Content-Encoding"] == "gzip"
    assert b'class="site-code"' in gzip.decompress(answer.read())
    assert {kernel["id"] for kernel in kernels(binder)} <= before


def test_a_launch_lands_on_the_site_and_leaving_a_page_ends_its_kernel(binder, visitor):
    visitor.open(landing(binder, LAUNCHER)).press("move:2")
    assert "/user/x/voila/render/index.ipynb" in visitor.page.url
    sent = json.loads(visitor.page.text_content("#jupyter-config-data"))["federated_extensions"]
    assert sorted(extension["name"] for extension in sent) == EXTENSIONS
    assert "10 idle minutes" in visitor.page.get_attribute("body", "data-idle-note")
    visitor.page.get_by_role("link", name="Rules", exact=True).click()
    visitor.page.wait_for_url(re.compile("rules"))
    visitor.wait_for_page()
    servers.wait_until(lambda: len(kernels(binder)) == 1)
    assert visitor.faults == []


def test_a_shared_link_launches_a_new_binder_on_the_same_position(binder, visitor):
    visitor.open(landing(binder, f"{LAUNCHER}?urlpath=voila/render/playground.ipynb"))
    visitor.type("Cash ($)", "4350")
    link = visitor.copy("Copy link")
    assert link.startswith(f"{LAUNCHER}?urlpath=voila%2Frender%2Fplayground.ipynb%23")
    assert TOKEN not in link and "127.0.0.1" not in link
    visitor.page.evaluate("localStorage.clear()")
    visitor.page.goto("about:blank")
    visitor.open(landing(binder, link)).sees("$4,350")


def test_a_link_of_each_kind_in_the_docs_opens_its_page(binder, visitor, source):
    files = binder_links.with_links(source, "https://github.com/owner/name")
    links = re.findall(r"\[(.*)\]\((https://mybinder.*)\)", files[source / "docs/hosting.md"])
    site = [(label, link) for label, link in links if "urlpath=lab" not in link]
    lab = next(link for _, link in links if link.endswith("lab%2Ftree%2Ftour%2Findex.ipynb"))
    for kind in ("Lesson", "Pullover:"):  # named by a path, and by a query
        label, link = next(pair for pair in site if pair[0].startswith(kind))
        visitor.open(landing(binder, link))
        assert visitor.page.locator(".hc-notice").count() == 0, label
        assert label.partition(": ")[2] in visitor.page.inner_text("main")
    assert visitor.faults == []
    visitor.page.goto(landing(binder, lab))
    visitor.page.get_by_role("tab", name="index.ipynb").wait_for()

from urllib.parse import parse_qs, urlsplit

import pytest

from humorcity import InvalidInput
from humorcity.site.addresses import lasting, on_site


@pytest.mark.parametrize(
    ("current", "top"),
    [
        ("http://127.0.0.1:8866/voila/render/learn/cash.ipynb#old", "http://127.0.0.1:8866"),
        ("http://127.0.0.1:8866", "http://127.0.0.1:8866"),
        (
            "https://hub.example/user/x/voila/render/a.ipynb?token=secret",
            "https://hub.example/user/x",
        ),
        (
            "https://hub.example/user/lab/lab/tree/a.ipynb?token=secret",
            "https://hub.example/user/lab",
        ),
        (
            "https://hub.example/user/x/lab/workspaces/auto-a/tree/a.ipynb",
            "https://hub.example/user/x",
        ),
        ("https://me:secret@hub.example/lab", "https://hub.example"),
    ],
)
def test_an_address_to_pass_on_holds_the_page_and_no_secret(current, top):
    assert lasting(current, "rules.ipynb?rule=x") == f"{top}/voila/render/rules.ipynb?rule=x"


@pytest.fixture
def on_binder(monkeypatch):
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "https://binder.example/")
    monkeypatch.setenv("BINDER_REQUEST", "v2/gh/o/r/HEAD")
    monkeypatch.setenv("BINDER_PERSISTENT_REQUEST", "v2/gh/o/r/abc123")


def test_on_binder_it_is_a_launch_link(on_binder):
    link = urlsplit(lasting("https://hub.example/user/x/?token=secret", "playground.ipynb#s1=a_b"))
    assert link._replace(query="").geturl() == "https://binder.example/v2/gh/o/r/abc123"
    assert parse_qs(link.query) == {"urlpath": ["voila/render/playground.ipynb#s1=a_b"]}


def test_a_launch_link_that_binder_would_refuse_is_not_made(on_binder):
    with pytest.raises(InvalidInput, match="Download it instead"):
        lasting("https://hub.example/user/x/", "playground.ipynb#s1=" + "a" * 8000)


@pytest.mark.parametrize("page", ["index.html", "learn/index.html", "joyride/rules.html?rule=x"])
def test_a_page_of_the_static_site_gives_an_address_on_that_site(page):
    address = on_site(f"https://docs.example/hc/{page}", "playground.ipynb#s1=a.ipynb")
    assert address == "https://docs.example/hc/playground.html#s1=a.ipynb"


@pytest.mark.parametrize("site", ["https://docs.example/hc/", " https://docs.example/hc?a=b "])
def test_a_folder_gets_the_link_that_both_hosts_answer(site):
    assert on_site(site, "joyride/a.ipynb#s1=x") == "https://docs.example/hc/joyride/a.html#s1=x"


@pytest.mark.parametrize("site", ["docs.example/hc/", "localhost:8866", "file:///hc/", "http://["])
def test_a_site_that_no_link_could_reach_is_refused(site):
    with pytest.raises(InvalidInput, match="must begin with https://"):
        on_site(site, "playground.ipynb")

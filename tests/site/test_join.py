"""join.html, as a file. tests/browser/test_join.py opens it."""

import re
from html import unescape

import pytest

from humorcity.site.join import RELAY_BESIDE_IT, join_page


def policy_of(page):
    policy = unescape(re.search(r'Security-Policy" content="(.*?)"', page)[1])
    return dict(rule.split(" ", 1) for rule in policy.split("; "))


def test_it_is_under_150_kb_uncompressed_and_may_load_nothing_else():
    page = join_page("wss://relay.example.org/")
    assert len(page.encode()) < 150_000
    assert policy_of(page)["default-src"] == "'none'"


@pytest.mark.parametrize(
    ("relay", "allowed"),
    [
        ("wss://example.org:8443/relay", "wss://example.org:8443"),
        (RELAY_BESIDE_IT, "'self'"),
        (None, "'none'"),
    ],
)
def test_it_may_connect_only_to_its_relay(relay, allowed):
    assert policy_of(join_page(relay))["connect-src"] == allowed

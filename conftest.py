"""How the tests are shared out between processes."""

import sys

import pytest

# jsonschema does without this, and every process would take seconds to load it.
sys.modules.setdefault("rfc3987_syntax", None)

SLOWEST_FIRST = ("tests/shipping", "tests/browser", "")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A file stays in one process, with its fixtures. So do the tests that share an install."""
    for item in items:
        file = item.nodeid.partition("::")[0]
        group = SLOWEST_FIRST[0] if file.startswith(SLOWEST_FIRST[0]) else file
        item.add_marker(pytest.mark.xdist_group(group))
    items.sort(key=lambda item: [*map(item.nodeid.startswith, SLOWEST_FIRST)].index(True))

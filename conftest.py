"""How the tests are seeded, and shared out between processes."""

import os
import random
import sys

import pytest
from hypothesis import settings

pytest_plugins = ["tests.notebook_kernels"]

# Every page's dice follow this, here and in the servers and kernels that the tests start.
SEED = os.environ.setdefault("HUMORCITY_SEED", "1")
# A page raises its own faults, which it otherwise only shows, so that they fail a notebook too.
os.environ["HUMORCITY_RAISE"] = "1"
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# jsonschema does without this, and every process would take seconds to load it.
sys.modules.setdefault("rfc3987_syntax", None)

SLOWEST_FIRST = ("tests/shipping", "tests/browser", "notebooks", "")
# The first share an install, and the second the process that their kernels are forked from.
ONE_AT_A_TIME = ("tests/shipping", "notebooks")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A file stays in one process, with its fixtures."""
    for item in items:
        file = item.nodeid.partition("::")[0]
        group = next((folder for folder in ONE_AT_A_TIME if file.startswith(folder)), file)
        item.add_marker(pytest.mark.xdist_group(group))
    items.sort(key=lambda item: [*map(item.nodeid.startswith, SLOWEST_FIRST)].index(True))


def pytest_runtest_setup():
    """Bots that are given no seed draw on the random module."""
    random.seed(SEED)

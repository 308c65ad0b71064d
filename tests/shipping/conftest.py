import subprocess
import sys
import tarfile

import pytest

from tests.browser.conftest import browser  # noqa: F401
from tests.shipping.environments import CHECKOUT


@pytest.fixture(scope="session")
def dist(tmp_path_factory):
    """The sdist, and the wheel built from it."""
    folder = tmp_path_factory.mktemp("dist")
    subprocess.run([sys.executable, "-m", "build", "--outdir", folder, CHECKOUT], check=True)
    return folder


@pytest.fixture(scope="module")
def source(dist, tmp_path_factory):
    """A copy of the project outside the checkout."""
    folder = tmp_path_factory.mktemp("source")
    with tarfile.open(next(dist.glob("*.tar.gz"))) as sdist:
        sdist.extractall(folder, filter="data")
    return next(folder.iterdir())

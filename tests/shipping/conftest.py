import os
import subprocess
import sys
import tarfile

import pytest

from tests.browser.conftest import browser  # noqa: F401
from tests.shipping.environments import CHECKOUT, Environment


@pytest.fixture(scope="session")
def dist(tmp_path_factory):
    """The sdist, and the wheel built from it. Only Binder's install compiles, as it is slow."""
    folder = tmp_path_factory.mktemp("dist")
    command = [sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, CHECKOUT]
    subprocess.run(command, check=True, env={**os.environ, "HUMORCITY_PLAIN": "1"})
    return folder


@pytest.fixture(scope="session")
def source(dist, tmp_path_factory):
    """A copy of the project outside the checkout."""
    folder = tmp_path_factory.mktemp("source")
    with tarfile.open(next(dist.glob("*.tar.gz"))) as sdist:
        sdist.extractall(folder, filter="data")
    return next(folder.iterdir())


@pytest.fixture(scope="session")
def libraries(source, tmp_path_factory):
    """A clean environment with Binder's pins. The tests share it, as it is slow to warm up."""
    environment = Environment(tmp_path_factory.mktemp("my environment"))
    requirements = source / "binder" / "requirements.txt"
    pins = ("--no-deps", "--requirement", requirements)
    quickly = [sys.executable, "-m", "uv", "pip", "install", "--python", environment.folder, *pins]
    if subprocess.run(quickly, check=False).returncode:  # uv doesn't read pip's settings
        environment.pip("install", "--no-compile", *pins)
    return environment


@pytest.fixture(scope="module")
def clean(libraries):
    """That environment, without humorcity."""
    libraries.pip("uninstall", "--yes", "humorcity")
    return libraries

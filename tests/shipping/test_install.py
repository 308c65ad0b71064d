"""Installed into a clean environment, and run from folders with spaces in their names."""

import json
import zipfile
from importlib.metadata import distributions, version

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from humorcity.site.places import pages
from tests.browser import servers
from tests.browser.visitor import Visitor
from tests.shipping.environments import CHECKOUT

QUIETLY = ("--no-browser", "--port", "0")


@pytest.fixture(scope="module")
def installed(dist, clean):
    clean.pip("install", next(dist.glob("*.whl")))
    return clean


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "my games").mkdir()
    return tmp_path / "my games"


def started(environment, folder, command):
    home = {"HOME": str(folder.parent)}
    options = {"cwd": folder, "env": {**environment.variables, **home}}
    return servers.running(["humorcity", command, *QUIETLY], folder.parent / "log", **options)


def test_the_wheel_holds_every_page_and_data_file_and_the_licence(dist):
    names = zipfile.ZipFile(next(dist.glob("*.whl"))).namelist()
    wanted = {f"humorcity/notebooks/{page}" for page in pages()}
    for top, package in ((CHECKOUT, "humorcity"), (CHECKOUT / "widgets", "humorcity_widgets")):
        files = (file for file in (top / package).rglob("*.*") if file.suffix != ".pyc")
        wanted |= {f.relative_to(top).as_posix() for f in files if "_compiled" not in f.parts}
    assert {"humorcity/py.typed", "humorcity_widgets/py.typed"} <= wanted <= set(names)
    assert {name.split("/")[-1] for name in names if "licenses" in name} == {"LICENSE", "NOTICE"}


def test_the_pins_hold_no_library_that_the_wheel_fails_to_ask_for(installed):
    """Otherwise these tests would pass where a user's install would not."""
    site_packages = [str(next(installed.folder.glob("lib/*/site-packages")))]
    found = {canonicalize_name(d.name): d for d in distributions(path=site_packages)}
    asked, waiting = set(), [("humorcity", "")]
    while waiting:
        name, extra = waiting.pop()
        asked.add((name, extra))
        for need in map(Requirement, found[name].requires or ()):
            if need.marker is None or need.marker.evaluate({"extra": extra}):
                waiting += {(canonicalize_name(need.name), e) for e in ("", *need.extras)} - asked
    assert found.keys() - {name for name, _ in asked} <= {"pip", "setuptools", "notebook"}


def test_every_module_imports(installed):
    script = (
        "import importlib, pkgutil, humorcity, humorcity_widgets\n"
        "for top in humorcity, humorcity_widgets:\n"
        "    for module in pkgutil.walk_packages(top.__path__, top.__name__ + '.'):\n"
        "        if not module.name.endswith(('__main__', '.pettingzoo')):  # that is an extra\n"
        "            importlib.import_module(module.name)\n"
        "print(humorcity.__file__)"
    )
    assert installed.run("python", "-c", script).startswith(str(installed.folder))
    assert version("humorcity") in installed.run("humorcity", "--version")


def test_serve_shows_the_site_and_writes_nothing_where_it_is_run(installed, folder, browser):
    with started(installed, folder, "serve") as server:
        visitor = Visitor(browser, server.address).open(server.address)
        visitor.press("move:2")
        visitor.sees("rolls 2")
        visitor.open("rules.ipynb?rule=pullover.shift").sees("pullover.shift")
        assert visitor.faults == []
        visitor.leave()
    assert list(folder.iterdir()) == []


def test_lab_keeps_an_edited_notebook_and_its_board_survives_a_reload(installed, folder, browser):
    mine = folder / "humorcity-notebooks" / "index.ipynb"
    mine.parent.mkdir()
    notebook = json.loads((CHECKOUT / "notebooks" / "index.ipynb").read_text())
    notebook["cells"] = notebook["cells"][:2]
    notebook["cells"][0]["source"] = "# My own notes"
    mine.write_text(json.dumps(notebook))
    with started(installed, folder, "lab") as server:
        visitor = Visitor(browser, server.address)
        visitor.page.goto(server.address)
        visitor.sees("My own notes")
        visitor.sees("| Idle")
        visitor.page.get_by_role("menuitem", name="Run", exact=True).click()
        visitor.page.get_by_text("Run All Cells", exact=True).click()
        visitor.wait_for_page().press("move:2")
        visitor.page.get_by_role("menuitem", name="File", exact=True).click()
        visitor.page.get_by_text("Save Notebook", exact=True).click()
        servers.wait_until(lambda: "widget-view" in mine.read_text())
        visitor.reload().press("joke:exact")
        visitor.sees("has the punch line")
        visitor.context.close()
    assert len(list(mine.parent.rglob("*.ipynb"))) >= len(pages())


def test_it_installs_from_a_git_address_and_without_a_compiler(installed, source, folder, browser):
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    for step in (("init",), ("add", "."), ("commit", "--no-gpg-sign", "-m", "All")):
        installed.run(*git, *step, cwd=source)
    installed.pip("uninstall", "--yes", "humorcity")
    installed.run("env", "CC=none-here", "pip", "install", f"git+{source.as_uri()}")
    assert not installed.has_compiled_engine()
    with started(installed, folder, "serve") as server:
        visitor = Visitor(browser, server.address).open("learn/roll-and-drive.ipynb")
        visitor.sees("Roll and drive")
        assert visitor.faults == []
        visitor.leave()

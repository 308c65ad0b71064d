import json
import shutil
import subprocess

import pytest

from humorcity import InvalidInput
from humorcity.site import binder_links, places
from tests.shipping.environments import CHECKOUT

FILES = ("README.md", "docs/hosting.md", "binder/repository.txt")


@pytest.mark.parametrize(
    ("repository", "spec"),
    [
        ("https://github.com/o/r", "gh/o/r"),
        ("https://me:secret@github.com/o/r.git/", "gh/o/r"),
        ("git@github.com:o/r.git", "gh/o/r"),
        ("www.github.com/o/r/tree/main", "gh/o/r"),
        ("ssh://git@gitlab.com/group/sub/r.git", "gl/group%2Fsub%2Fr"),
        ("https://secret@code.example/o/r.git", "git/https%3A%2F%2Fcode.example%2Fo%2Fr.git"),
    ],
)
def test_an_address_as_people_write_it_gives_binders_own(repository, spec):
    assert binder_links.launcher(repository) == f"https://mybinder.org/v2/{spec}/HEAD"


@pytest.mark.parametrize("local", ["/srv/r.git", "../r", "file:///srv/r", "https://github.com"])
def test_an_address_that_binder_cannot_reach_is_refused(local):
    with pytest.raises(InvalidInput, match="must be public"):
        binder_links.launcher(local)


@pytest.fixture
def checkout(tmp_path):
    for name in FILES[:2]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        shutil.copy(CHECKOUT / name, tmp_path / name)
    (tmp_path / "binder").mkdir()
    (tmp_path / FILES[2]).write_text("# not set\n")
    subprocess.run(["git", "init", "-q"], cwd=tmp_path, check=True)
    return tmp_path


def test_the_setting_outranks_the_remote_and_with_neither_nothing_is_written(checkout):
    readme = checkout / "README.md"
    with pytest.raises(InvalidInput, match="No address is set"):
        binder_links.write_links(checkout)
    assert readme.read_text() == (CHECKOUT / "README.md").read_text()
    remote = ["git", "remote", "add", "origin", "git@github.com:remote/r.git"]
    subprocess.run(remote, cwd=checkout, check=True)
    binder_links.write_links(checkout)
    assert "gh/remote/r/HEAD" in readme.read_text()
    (checkout / FILES[2]).write_text("https://github.com/chosen/r\r\n", encoding="utf-16")
    binder_links.write_links(checkout)
    assert "gh/chosen/r/HEAD" in readme.read_text()
    assert "remote/r" not in readme.read_text() + (checkout / FILES[1]).read_text()


def test_each_notebook_of_the_tour_gets_its_own_link_and_nothing_else_changes():
    files = binder_links.with_links(CHECKOUT, "https://github.com/o/r")
    tour = list((CHECKOUT / "notebooks" / "tour").glob("*.ipynb"))
    assert len(tour) > 5
    for path in tour:
        link = f"https://mybinder.org/v2/gh/o/r/HEAD?urlpath=lab%2Ftree%2Ftour%2F{path.name}"
        first, *rest = json.loads(files[path])["cells"]
        assert link in "".join(first["source"])
        assert rest == json.loads(path.read_bytes())["cells"][1:]


def test_each_link_in_the_docs_names_a_notebook():
    for path in binder_links.DESTINATIONS.values():
        notebook = path.split("/", 2)[2].partition("?")[0]
        assert (places.notebooks() / notebook).is_file()


def test_the_docs_are_in_step_with_the_setting_and_the_site():
    for path, text in binder_links.with_links(CHECKOUT, binder_links.setting(CHECKOUT)).items():
        assert path.read_text() == text, "run: make binder-links"

import errno
import os

import pytest

from humorcity import InvalidInput
from humorcity.site.lab import copy_notebooks
from humorcity.site.places import free_port, pages


def test_an_edited_notebook_stays_and_a_deleted_one_comes_back(tmp_path):
    copy_notebooks(tmp_path)
    (tmp_path / "index.ipynb").write_text("mine")
    (tmp_path / "rules.ipynb").unlink()
    copy_notebooks(tmp_path)
    assert (tmp_path / "index.ipynb").read_text() == "mine"
    assert sorted(p.relative_to(tmp_path).as_posix() for p in tmp_path.rglob("*.*")) == pages()


@pytest.mark.parametrize("cause", [errno.EROFS, errno.EACCES, errno.ENOSPC])
def test_a_folder_that_takes_no_more_is_named_and_left_without_half_a_file(
    tmp_path, monkeypatch, cause
):
    def fail(_file):
        raise OSError(cause, os.strerror(cause))

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(InvalidInput, match=os.strerror(cause)):
        copy_notebooks(tmp_path)
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == []


def test_a_host_that_is_not_this_machine_is_refused():
    with pytest.raises(InvalidInput, match="not an address of this machine"):
        free_port(None, "192.0.2.1")  # set aside for documentation; binding sends nothing

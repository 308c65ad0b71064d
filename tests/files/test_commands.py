"""No command ends in a traceback, whatever it is pointed at, and no write is left half done."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from humorcity.cli import main
from humorcity.files.saving import write_file
from tests.files.samples import STORED, TWO, refused

COMMANDS = [
    "run {}",
    "check {}",
    "odds {} --next roll",
    "simulate {} --games 1 --jobs 1",
    "lint {}",
    "link {}",
    "picture {} out.svg",
    "save-test {} out.yaml",
    "hunt {} --rules chase.catch",
    "compare {} -b catch=draw-level",
    "pullovers {}",
    "errata {}",
]
HUMORCITY = [sys.executable, "-m", "humorcity"]


def invoke(*words, charset="utf-8"):
    return CliRunner(charset).invoke(main, list(map(str, words)), catch_exceptions=False)


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("command", COMMANDS)
def test_what_cannot_be_read_is_refused_by_name(command):
    Path("folder.yaml").mkdir()
    Path("loop.yaml").symlink_to("loop.yaml")
    contents = {"empty": b"", "picture": b"\x89PNG\0\0", "list": b"[1]", "tab": b"a:\n\tb: 1"}
    for name, content in contents.items():
        Path(f"{name}.yaml").write_bytes(content)
    for name in (*contents, "folder", "loop", "missing", "n" * 300, "list.yaml/under"):
        result = invoke(*command.format(f"{name}.yaml").split())
        assert (result.exit_code, f"{name}.yaml" in result.stderr) == (2, True), name


@pytest.mark.parametrize("command", COMMANDS)
def test_a_file_that_may_not_be_read(command, monkeypatch):
    def forbidden(path, *args, real=Path.open, **kwargs):
        if path.name == "secret.yaml":
            raise PermissionError(errno.EACCES, "Permission denied")
        return real(path, *args, **kwargs)

    Path("secret.yaml").write_text(TWO)
    monkeypatch.setattr(Path, "open", forbidden)  # permissions don't bind root
    result = invoke(*command.format("secret.yaml").split())
    assert (result.exit_code, "Permission denied" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        ("run 李.yaml", "\\u674e"),
        ("odds 李.yaml --next roll", "\\u674e"),
        ("picture 李.yaml 李.svg", "Wrote \\u674e.svg"),
        ("save-test 李.yaml 李2.yaml", "Wrote \\u674e2.yaml"),
    ],
)
def test_a_terminal_that_cannot_show_a_name(command, shown):
    Path("李.yaml").write_text("title: 李\nplayers: [李, Bo]", "utf-8")
    result = invoke(*command.split(), charset="cp1252")
    assert (result.exit_code, shown in result.stdout) == (0, True)


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_closed_pipe_ends_it_quietly(flags):
    Path("s.yaml").write_text(TWO)
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        words = [*HUMORCITY, "run", "s.yaml", *flags]
        done = subprocess.run(words, stdout=pipe, stderr=subprocess.PIPE, check=False)
    assert done.stderr == b""


def test_check_takes_joke_decks_and_passes_them_over_in_a_folder():
    assert invoke("check", STORED / "jokes.csv", STORED / "jokes.yaml").stdout.endswith(
        "2 passed, 0 failed\n"
    )
    Path("jokes.yaml").write_text("jokes: [Why]")
    Path("s.yaml").write_text(f"{TWO}expect: {{arrived: []}}")
    assert (invoke("check", ".").exit_code, invoke("check", "jokes.yaml").exit_code) == (0, 2)


def test_a_write_that_fails_leaves_the_old_file_and_nothing_else(monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    Path("game.yaml").write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    (problem,) = refused(lambda: write_file(Path("game.yaml"), b"new", overwrite=True))
    assert "No space left" in problem.reason
    assert {file.name: file.read_text() for file in Path().iterdir()} == {"game.yaml": "old"}


def test_a_write_goes_through_a_link_and_never_replaces_what_is_no_file():
    Path("real").write_text("old")
    Path("link").symlink_to("real")
    write_file(Path("link"), b"new", overwrite=True)
    assert (Path("link").is_symlink(), Path("real").read_text()) == (True, "new")
    os.mkfifo("pipe")
    assert refused(lambda: write_file(Path("pipe"), b"new", overwrite=True))
    assert Path("pipe").is_fifo()

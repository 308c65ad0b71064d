"""The examples of the released manual, which must keep working as they were printed.

Never edit the Markdown files here. Their Python runs as doctests, and the rest is tested below.
"""

import re
import shlex
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from humorcity import load_jokes, parse_scenario
from humorcity.cli import main
from humorcity_widgets import Lesson

HERE = Path(__file__).parent
PAGES = {page.stem: page.read_text("utf-8") for page in sorted(HERE.glob("*.md"))}
COMMANDS = re.findall(r"(?m)^(?:\$ )?humorcity ([^>\n]*)", "".join(PAGES.values()))


def examples(page, language="yaml"):
    return re.findall(rf"(?s)```{language}\n(.*?)```", PAGES[page])


def saved(text, path):
    path.write_text(text, "utf-8")
    return str(path)


@pytest.mark.parametrize(
    "text", [*examples("formats"), *examples("joyride-formats"), *examples("house-rules")]
)
def test_a_file_passes_the_check(text, tmp_path):
    result = CliRunner().invoke(main, ["check", saved(text, tmp_path / "example.yaml")])
    assert result.exit_code == 0, result.output


def test_the_house_rules_apply():
    (text,) = examples("house-rules")
    assert parse_scenario(text).game().players["Di"].cash == 200


def test_the_two_joke_decks_are_the_same(tmp_path):
    sheet = load_jokes(saved(*examples("decks", "csv"), tmp_path / "jokes.csv"))
    listed = load_jokes(saved(*examples("decks"), tmp_path / "jokes.yaml"))
    assert len(sheet.jokes) == 2
    assert sheet.jokes == listed.jokes


def test_the_lesson_opens(tmp_path):
    lesson = Lesson(saved(*examples("lessons"), tmp_path / "friend.yaml"))
    assert lesson.game.driver.name == "Ann"


def test_the_odds_command_prints_what_was_shown(monkeypatch):
    monkeypatch.chdir(HERE.parents[1])
    command, _, shown = examples("analysis", "console")[0].partition("\n")
    assert CliRunner().invoke(main, shlex.split(command)[2:]).output == shown


@pytest.mark.parametrize("line", COMMANDS)
def test_a_command_still_takes_its_options(line):
    """The line is only parsed, since some of these start servers or play a million games."""
    name, *arguments = shlex.split(line, comments=True)
    assert main.commands[name].make_context(name, arguments, click.Context(main)).args == []

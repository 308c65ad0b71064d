"""`humorcity new`, `check` on an edition, and `--edition`."""

import json
import shutil
from html import unescape
from pathlib import Path

import pytest
from click.testing import CliRunner

from humorcity import load_edition, parse_scenario
from humorcity.cli import main
from humorcity.games.site_edition import VARIABLE
from humorcity.jokes.bundled import bundled_jokes
from humorcity.teaching.left_out import left_out
from humorcity.tools import from_link

# On the starter's board, whose trap is at [9, 5]. Our city has no road there.
TEXTING = """players: [{name: Ann, at: [7, 5], heading: east, cash: 500}, {name: Bo, at: [6, 0]}]
moves: [2, 5]
expect: {players: {Ann: {cash: 300}}}
"""
HEADINGS = "Neighbourhood,Question,Punch line\n"
WITHOUT_AN_EDITION = {"new", "preview", "relay", "review", "schema"}


def humorcity(line):
    return CliRunner().invoke(main, line.split(), catch_exceptions=False)


def edit(path, old, new):
    text = Path(path).read_text()
    assert old in text
    Path(path).write_text(text.replace(old, new))


def line_with(words, path):
    return next(n for n, it in enumerate(Path(path).read_text().splitlines(), 1) if words in it)


@pytest.fixture(autouse=True)
def mine(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv(VARIABLE, "")
    # It replays the whole course, which one test here is enough for.
    monkeypatch.setattr("humorcity.teaching.left_out.left_out", lambda _: [])
    assert humorcity("new mine").exit_code == 0
    Path("texting.yaml").write_text(TEXTING)


def test_a_new_edition_passes_as_a_folder_a_file_and_a_zip():
    shutil.make_archive("mine", "zip", ".", "mine")
    for path in ("mine", "mine/edition.yaml", "mine.zip", "--edition mine"):
        result = humorcity(f"check {path}")
        assert (result.exit_code, result.output.splitlines()[-1]) == (0, "5 passed, 0 failed")
        assert "mine" not in result.output  # no warning


def test_new_overwrites_nothing_and_gives_each_edition_an_id():
    Path("other").mkdir()
    Path("other/jokes.csv").write_text("my only copy")
    result = humorcity("new other")
    assert (result.exit_code, len(list(Path("other").iterdir()))) == (2, 1)
    assert "jokes.csv: This is already there" in result.stderr
    assert Path("other/jokes.csv").read_text() == "my only copy"
    assert humorcity("new texting.yaml").exit_code == 2
    humorcity("new second")
    assert load_edition("mine").id != load_edition("second").id


def test_check_fails_a_faq_entry_that_a_new_rule_makes_untrue():
    edit("mine/edition.yaml", "texting-fine: 200", "texting-fine: 100")
    result = humorcity("check mine")
    assert result.exit_code == 1
    assert "Who keeps a texting fine?" in result.output
    assert "expected 300, got 400" in result.output


def test_check_fails_a_board_that_cannot_be_won_and_lists_what_of_ours_is_left_out(monkeypatch):
    monkeypatch.setattr("humorcity.teaching.left_out.left_out", left_out)
    edit("mine/edition.yaml", "friends-needed: 3", "friends-needed: 4")
    edit("mine/edition.yaml", "escape-gap: 8", "catch: draw-level")
    result = humorcity("check mine")
    assert result.exit_code == 1
    assert "unwinnable" in result.output
    assert "are left out:\n  " in result.output


def test_check_compares_jokes_and_cards_with_the_board():
    Path("mine/jokes.csv").write_text(f"{HEADINGS}Parkside,A?,B\nred,C?,D\norange,E?,F\n")
    edit("mine/board.yaml", "knock-knock", "birds")
    told = humorcity("check mine").output
    for words in ("for The Docks", "for the highway", "no orange neighbourhood", "no Knock-Knock"):
        assert words in told
    assert "Parkside" not in told


def test_a_joke_sheet_is_checked_against_the_editions_board():
    Path("more.csv").write_text(f"{HEADINGS}The Docks,A?,B\n")
    assert humorcity("check more.csv").exit_code == 2
    result = humorcity("check more.csv --edition mine")
    assert (result.exit_code, "No joke is for Parkside" in result.output) == (0, True)


def test_scenarios_play_by_the_edition_that_is_given_or_that_they_lie_in():
    assert humorcity("check texting.yaml").exit_code != 0
    assert humorcity("check texting.yaml --edition mine").exit_code == 0
    shutil.move("texting.yaml", "mine")
    assert humorcity("check .").output.endswith("6 passed, 0 failed\n")


def test_every_other_command_takes_an_edition():
    lacking = {n for n, it in main.commands.items() if "edition" not in [p.name for p in it.params]}
    assert lacking == WITHOUT_AN_EDITION


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("run texting.yaml", "Ann pays Bo $200"),
        ("odds texting.yaml --next roll", "[7, 0]"),
        ("hunt --rules move.speed", "Smallville"),
        ("compare texting.yaml -b texting-fine=100", "Ann pays Bo $200"),
        ("errata", "$200"),
        ("gallery empty-store", "texting-fine: 200"),
        ("simulate --games 1 --jobs 1 --players 2", "Smallville"),
        ("link texting.yaml --yaml", "Smallville"),
    ],
)
def test_a_command_follows_the_edition(line, shown):
    assert shown in humorcity(f"{line} --edition mine").output


def test_what_is_written_out_needs_no_edition_beside_it():
    theirs = load_edition("mine").as_in_a_link()
    assert from_link(humorcity("link texting.yaml --edition mine").output).edition == theirs
    humorcity("save-test texting.yaml test.yaml --edition mine")
    assert parse_scenario(Path("test.yaml").read_text()).edition == theirs
    for line in ("picture mine a.svg", "picture texting.yaml b.svg --edition mine"):
        assert humorcity(line).exit_code == 0


def test_lint_judges_a_board_by_the_editions_rules():
    assert humorcity("lint mine/board.yaml").exit_code == 1  # it has three friends of the five
    for line in ("lint mine", "lint --edition mine", "lint mine/board.yaml --edition mine"):
        assert humorcity(line).exit_code == 0


def test_pullovers_are_staged_on_its_board():
    ours = "players: [Ann, Bo]\nedition: mine"
    Path("named.yaml").write_text(ours)
    given, named = (humorcity(f"pullovers --json {it}") for it in ("--edition mine", "named.yaml"))
    assert json.loads(given.output) == json.loads(named.output)


def test_an_edition_is_not_for_joyride():
    assert "not Joyride" in humorcity("errata --game joyride --edition mine").stderr


def test_the_kit_and_the_book_are_theirs_and_say_whose_each_part_is():
    edit("mine/edition.yaml", "# by: Your name", "by: Ann <b>& Bo")
    edit("mine/edition.yaml", "deck: cards.yaml", "")
    with Path("mine/jokes.csv").open("a") as jokes:
        jokes.writelines(f",Anywhere number {n}?,Yes {n}.,,\n" for n in range(8))
    for command, title in (("kit", "a playtest kit"), ("book", "the rules")):
        assert humorcity(f"{command} {command}.html --edition mine").exit_code == 0
        html = Path(f"{command}.html").read_text()
        assert f"<title>My Humor City: {title}</title>" in html
        assert "an edition by Ann &lt;b&gt;&amp; Bo." in html
        assert "Unofficial" in html
        assert "The cards are stand-ins from the humorcity project." in html
    kit = unescape(Path("kit.html").read_text())
    assert all(kit.count(joke.question) == 1 for joke in load_edition("mine").jokes.jokes)
    assert not any(joke.question in kit for joke in bundled_jokes().jokes)


@pytest.mark.parametrize("command", ["export out", "lab out", "serve --no-browser"])
@pytest.mark.parametrize(
    ("file", "good", "bad"),
    [
        ("edition.yaml", "texting-fine", "texting-fien"),
        ("board.yaml", "kind: pothole", "kind: plothole"),
        ("lessons/corner-shop.yaml", "predict: cash", "predict: weather"),
        ("faq/texting-fine.yaml", "heading: west", "heading: left"),
    ],
)
def test_a_broken_edition_is_refused_with_its_line_before_anything_starts(command, file, good, bad):
    edit(f"mine/{file}", good, bad)
    result = humorcity(f"{command} --edition mine")
    assert (result.exit_code, Path("out").exists()) == (2, False)
    assert file in result.stderr
    assert f"line {line_with(bad, f'mine/{file}')}" in result.stderr.lower()

import json

import pytest
from click.testing import CliRunner

from humorcity.cli import main

BOARD = "roads: [{path: [[0, 0], [9, 0]]}]\n"
DECK = "cards: [{title: Jar, colour: purple, effects: {gain: 50}}]\n"
PLAYED = """title: "[bold]Two squares"
board: board.yaml
players: [{name: Ann, at: [0, 0]}, {name: Bo, at: [8, 0]}]
moves: [2]
"""
MET = PLAYED + "expect: {players: {Ann: {at: [2, 0]}}, rules: [turn.plain:joke]}\n"
UNMET = PLAYED + "expect: {players: {Ann: {cash: 7}}, rules: [chase.catch]}\n"
BAD = PLAYED.replace("[2]", "[9]")


@pytest.fixture
def command(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def invoke(*args, **files):
        for name, text in {"board": BOARD, "deck": DECK, **files}.items():
            (tmp_path / f"{name}.yaml").write_text(text)
        return CliRunner().invoke(main, args, catch_exceptions=False)

    return invoke


def test_run_tells_the_story_with_text_as_typed(command):
    result = command("run", "s.yaml", s=PLAYED)
    assert result.exit_code == 0
    for words in ("[bold]Two squares", "Ann drives 2 squares at 20 mph.", "Next: Bo reads a joke"):
        assert words in result.stdout


def test_run_prints_one_json_report_a_line(command):
    result = command("run", "s.yaml", "--json", s=f"{PLAYED}---\n{PLAYED.replace('[2]', '[3]')}")
    reports = [json.loads(line) for line in result.stdout.splitlines()]
    assert [report["players"]["Ann"]["at"] for report in reports] == [[2, 0], [3, 0]]


def test_run_prints_nothing_but_the_reason_for_bad_input(command):
    result = command("run", "s.yaml", "--json", s=f"{PLAYED}---\n{BAD}")
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.startswith("s.yaml, line 9: Move 1: 9 doesn't answer")


def test_check_passes_over_boards_and_decks_in_a_folder(command):
    result = command("check", ".", s=MET)
    assert (result.exit_code, result.stdout) == (0, "1 passed, 0 failed\n")


def test_check_shows_expected_got_and_the_events(command):
    result = command("check", ".", good=MET, wrong=UNMET)
    assert result.exit_code == 1
    for words in ("cash: expected 7, got 100", "chase.catch", "Ann rolls 2.", "1 passed, 1 failed"):
        assert words in result.stdout


def test_check_goes_on_after_bad_input_and_exits_with_2(command):
    result = command("check", ".", a=BAD, b=UNMET, c=MET)
    assert result.exit_code == 2
    assert "1 passed, 1 failed, 1 refused" in result.stdout


def test_check_reads_a_board_or_deck_that_is_named(command):
    assert command("check", "board.yaml", "deck.yaml").exit_code == 0
    result = command("check", "deck.yaml", deck=DECK.replace("gain", "gian"))
    assert result.exit_code == 2
    assert "deck.yaml, line 1" in result.stderr


@pytest.mark.parametrize(
    ("args", "reason"),
    [
        (("run", "lost.yaml"), "no such file"),
        (("check", "lost.yaml"), "no such file"),
        (("run", "."), "can't be read as a file"),
        (("check", "."), "no scenario files"),
    ],
)
def test_a_path_with_no_scenario_is_bad_input(command, args, reason):
    result = command(*args)
    assert result.exit_code == 2
    assert reason in result.stderr

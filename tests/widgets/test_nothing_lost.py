"""What a visitor has typed, set or found outlasts their next step. So does a fault, in a test."""

import asyncio
import random
import subprocess
import sys

import nbformat
import pytest

from humorcity.files import links
from humorcity_widgets import ComparePage, HuntPage, OddsDesk, Play, Playground
from tests.widgets.play.sitting import downloaded, on_the_street, visit
from tests.widgets.using import arrive, controls, keys, played, press, send, text, use

SITE = "http://127.0.0.1/page"
CHASED = """
board:
  roads: [{path: [[0, 0], [22, 0]]}]
  features: [{at: [1, 0], kind: speed-trap, limit: 30}, {at: [20, 0], kind: atm, multiplier: 100}]
players: [{name: Ann, at: [4, 0]}, {name: Bo, at: [20, 0], place: inside}]
cruisers: [{trap: [1, 0], at: [2, 0], chasing: Ann}]
"""
LINK = SITE + links.fragment(CHASED)
BROKEN_BOARD = """
from humorcity_widgets import Table
Table.view_type.scene = lambda *_: 1 / 0
Table()
"""


def test_a_notebook_whose_board_divides_by_zero_fails(tmp_path):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(BROKEN_BOARD)])
    nbformat.write(notebook, tmp_path / "broken.ipynb")
    command = [sys.executable, "-m", "pytest", "--nbval-lax", "--nbval-current-env"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert "1 failed" in done.stdout and "ZeroDivisionError" in done.stdout


def test_a_press_made_before_a_refusal_could_be_seen_does_not_hide_it():
    page = arrive(Playground())
    use(page, "Cash ($)", "lots")
    send(page, {**controls(page)["play"], "early": True})
    assert page.editor.setting_up and "That can't be done" in text(page)
    use(page, "Cash ($)", "70")
    send(page, {**controls(page)["play"], "early": True})
    assert not page.editor.setting_up


def test_a_file_is_taken_though_the_button_that_it_was_picked_with_has_gone():
    before, upload = arrive(Play()), "Upload a game or a board"
    press(before, "Practice game")
    page = arrive(Play(), before.store)
    assert upload not in keys(page)
    send(page, {"key": upload, "args": ["street.yaml"]}, CHASED.encode())
    assert "Start the game" in keys(page)


@pytest.mark.parametrize("compresses", [True, False])
def test_a_download_holds_a_large_deck_of_jokes_or_says_that_it_does_not(monkeypatch, compresses):
    monkeypatch.setattr("humorcity_widgets.common.play.records.MAX_BYTES", 10_000)
    words = [("ha" * 100 if compresses else random.randbytes(100).hex()) for _ in range(100)]
    sheet = "".join(f"Why {number} {word}?,Because.\n" for number, word in enumerate(words))
    page = on_the_street("person", "person", jokes=f"Question,Punch line\n{sheet}")
    file = downloaded(page).encode()
    assert len(file) <= 10_000 and ("without your own jokes" in text(page)) != compresses
    use(other := visit(), "Upload a game or a board", "game.yaml", file)
    assert (other.flow.match.jokes == page.flow.match.jokes) == compresses


@pytest.mark.parametrize(
    ("tool", "key", "value", "in_address"),
    [
        (OddsDesk, "Jokes known", "0", "jokes=0"),
        (OddsDesk, "Choices", "random", "choices=random"),
        (OddsDesk, "Add a rule", "chase.follow", ",chase.follow"),
        (HuntPage, "Look for", "uncatchable", "trouble=uncatchable"),
        (HuntPage, "Give up after", "30000", "budget=30000"),
        (ComparePage, "The question", "cruiser-parks", "question=cruiser-parks"),
    ],
)
def test_a_tools_settings_outlast_a_trip_to_another(tool, key, value, in_address):
    page = arrive(tool(), address=LINK)
    use(page, key, value)
    remembered = page.browser.remembered
    assert in_address in arrive(tool(), address=LINK, remembered=remembered).browser.address


def test_an_address_with_settings_of_its_own_is_obeyed():
    address = LINK.replace("#", "?choices=random#")
    page = arrive(OddsDesk(), address=address, remembered={"OddsDesk": "jokes=0"})
    assert (page.question.policy, page.question.skill) == ("random", 0.5)


@pytest.fixture
def hunter():
    page = arrive(HuntPage(), address=LINK)
    page.budget = 2_000
    press(page, "remove:pullover.shift")
    return page


@pytest.mark.parametrize("change", [("Give up after", "30000"), ("Add a rule", "birds.hit")])
def test_a_find_stays_while_the_next_hunt_is_set_up(hunter, change):
    press(hunter, "hunt")
    found = hunter.found
    use(hunter, *change)
    assert hunter.found is found and "Found one" in text(hunter)


def test_cancel_keeps_a_find_that_is_being_shrunk_and_the_one_before(hunter, monkeypatch):
    async def cancel_when(doing):
        press(hunter, "hunt")
        while doing not in hunter.job.progress.doing:
            await asyncio.sleep(0)
        press(hunter, "Cancel")

    monkeypatch.setattr("humorcity_widgets.ui.jobs.SLICE_SECONDS", 0)
    asyncio.run(cancel_when("Shrinking"))
    found = hunter.found
    assert "is escorted to the nearest open ATM" in text(hunter)
    assert played(hunter) == found.scenario.moves
    asyncio.run(cancel_when("Starting"))
    assert hunter.found is found and "Found one" in text(hunter)

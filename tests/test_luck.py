"""Pages roll live dice for people, and the same dice every time for the tests."""

import re
from pathlib import Path

from humorcity import Game
from humorcity.games import luck
from humorcity_widgets import DrivingTest, Table
from tests.widgets.using import arrive, press

CHECKOUT = Path(__file__).parents[1]


def dice():
    rng = Table(Game.new(["Ann", "Bo"])).session.rng
    return [rng.randint(1, 6) for _ in range(40)]


def questions():
    page = arrive(DrivingTest())
    press(page, "start")
    return page.sitting


def test_the_seed_decides_the_dice_and_the_driving_test(monkeypatch):
    first = dice(), questions()
    assert (dice(), questions()) == first
    monkeypatch.setenv(luck.SEED_VARIABLE, "another")
    assert dice() != first[0]
    assert questions() != first[1]


def test_without_a_seed_no_two_pages_have_the_same_dice(monkeypatch):
    monkeypatch.delenv(luck.SEED_VARIABLE)
    assert dice() != dice()


def test_nothing_makes_a_generator_that_the_seed_would_miss():
    files = [f for top in ("humorcity", "widgets", "tests") for f in (CHECKOUT / top).rglob("*.py")]
    assert Path(luck.__file__) in files
    assert [str(f) for f in files if re.search(r"\bRandom\(\)", f.read_text("utf-8"))] == []

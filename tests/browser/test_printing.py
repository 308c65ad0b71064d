"""A kit prints a sheet to a page, at its true size, with nothing cut off."""

import re

import pytest

from humorcity.paper.kit import kit

WORDY = {"title": "W" * 30, "colour": "red", "text": "Long words go here. " * 25}
TOWN = {
    "board": {"roads": [{"path": [[0, 0], [9, 0]]}]},
    "deck": {"cards": [WORDY | {"effects": [{"take": 1000, "who": "others"}] * 10}]},
    "players": [{"name": "Ann", "at": [0, 0]}, {"name": "Bo", "at": [9, 0]}],
}
SPILLING = """() => [...document.querySelectorAll('.cell, .cell > :not(svg)')]
    .filter(cell => cell.scrollHeight > cell.clientHeight + 1).map(cell => cell.innerText)"""


def test_each_sheet_of_a_kit_is_one_page_of_a4_or_letter(browser):
    page = browser.new_page()
    page.set_content(kit(TOWN))
    assert page.evaluate(SPILLING) == []
    tile = page.locator(".sheet", has_text="Board A1").locator(".cell").bounding_box()
    assert tile["width"] * 25.4 / 96 == pytest.approx(180, abs=0.2)
    for paper in ("A4", "Letter"):
        pages = re.findall(rb"/Type /Page\b", page.pdf(format=paper))
        assert len(pages) == page.locator(".sheet").count()
    page.close()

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


@pytest.mark.parametrize(
    "text",
    [
        "Your neighbour borrowed the ladder, and has painted the house. " * 7,
        "WHAM! WHOOMP! YOUR MUFFLER WOKE THE WHOLE NEIGHBOURHOOD. " * 4,
        "隣の人が去年の春にはしごを借りていきました。" * 22,
        "W" * 500,
    ],
    ids=["long", "capitals", "japanese", "widest"],
)
def test_no_card_is_cut_off(browser, text):
    card = {"title": text[:80].strip(), "colour": "red", "text": text, "effects": {"pay": 100}}
    page = browser.new_page()
    page.set_content(kit(TOWN | {"deck": {"cards": [card]}}))
    assert page.evaluate(SPILLING) == []
    page.close()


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

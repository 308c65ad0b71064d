"""A kit prints as the pages that it counted, at its true size, with nothing cut off or tiny."""

import re

import pytest

from humorcity import load_edition
from humorcity.paper.book import book
from humorcity.tools import playtest_kit

WORDY = {"title": "W" * 30, "colour": "red", "text": "Long words go here. " * 25}
TOWN = {
    "board": {"roads": [{"path": [[0, 0], [9, 0]]}]},
    "deck": {"cards": [WORDY | {"effects": [{"take": 1000, "who": "others"}] * 10}]},
    "players": [{"name": "Ann", "at": [0, 0]}, {"name": "Bo", "at": [9, 0]}],
}
ROWS = [{"faces": n, "text": "WHAM! The muffler falls off. " * (n + 1)} for n in range(1, 7)]
CROWDED = {
    "title": "A long name for a long game " * 2,
    "house-rules": {"gas-price": 75, "texting-fine": 250},
    "rulings": {"catch": "draw-level", "plain-square": "end"},
    "features": [
        {"at": [x, 10], "kind": "custom", "name": f"Toll {x}", "effects": {"pay": x}}
        for x in (16, 18, 19)
    ],
    "board": "town",
    "new-rules": [
        {"id": f"rule-{n}", "title": f"Rule {n}", "when": "turn"}
        | ({"effects": {"gain": 50}} if n % 4 else {"table": ROWS})
        for n in range(24)
    ],
}
SITE = "https://owner.example/humorcity/"
SPILLING = """() => [...document.querySelectorAll('.cell, .cell > :not(svg)')]
    .filter(cell => !cell.matches('.tile, :has(.tile)'))
    .filter(cell => cell.scrollHeight > cell.clientHeight + 1).map(cell => cell.innerText)"""
SMALLEST_LABEL = """() => Math.min(...[...document.querySelectorAll('svg text')].map(text => {
    const { a, b } = text.getScreenCTM();
    return text.getAttribute('font-size') * Math.hypot(a, b) * 72 / 96;
}))"""


@pytest.fixture
def page(browser):
    page = browser.new_page(viewport={"width": 688, "height": 900})  # the book's width on A4
    page.emulate_media(media="print")
    yield page
    page.close()


def pages_in(pdf):
    return len(re.findall(rb"/Type /Page\b", pdf))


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
def test_no_card_is_cut_off(page, text):
    card = {"title": text[:80].strip(), "colour": "red", "text": text, "effects": {"pay": 100}}
    page.set_content(playtest_kit(TOWN | {"deck": {"cards": [card]}}, parts=["cards"]).html)
    assert page.evaluate(SPILLING) == []


def test_each_sheet_of_a_kit_is_one_page_of_a4_or_letter(page):
    kit = playtest_kit(TOWN)
    page.set_content(kit.html)
    assert page.evaluate(SPILLING) == []
    tile = page.locator(".sheet", has_text="Board A1").locator(".tile").bounding_box()
    assert tile["width"] * 25.4 / 96 == pytest.approx(180, abs=0.2)
    assert [pages_in(page.pdf(format=paper)) for paper in ("A4", "Letter")] == [kit.sheets] * 2


@pytest.mark.parametrize(
    ("paper", "points"),
    [("a4", (595, 842)), ("letter", (612, 792)), ("a3", (842, 1191)), ("tabloid", (792, 1224))],
)
def test_the_quick_kit_prints_as_it_was_counted_on_the_paper_chosen(page, paper, points):
    kit = playtest_kit(preset="quick", paper=paper, site=SITE)
    page.set_content(kit.html)
    pdf = page.pdf(prefer_css_page_size=True)
    assert pages_in(pdf) == kit.sheets <= 16
    size = re.search(rb"/MediaBox \[0 0 (\S+) ([\d.]+)", pdf).groups()
    assert tuple(map(float, size)) == pytest.approx(points, abs=2)
    assert page.evaluate(SPILLING) == []
    assert page.evaluate(SMALLEST_LABEL) >= 5.95


@pytest.mark.parametrize("font", ["Liberation Sans", "DejaVu Sans"])
def test_the_count_holds_when_an_editions_rules_run_over_many_sheets(page, font):
    kit = playtest_kit(load_edition(CROWDED), parts=["briefing", "aid"], site=SITE)
    assert min(kit.sheets_by_part.values()) > 2
    page.set_content(kit.html)
    page.add_style_tag(content=f"html {{ font-family: '{font}' }}")
    assert pages_in(page.pdf(format="Letter")) == kit.sheets


def test_no_label_in_the_book_is_too_small_to_read(page):
    page.set_content(book())
    assert page.evaluate(SMALLEST_LABEL) >= 5.95

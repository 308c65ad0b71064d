import re

from playwright.sync_api import expect

from humorcity.city.house_catalogue import NUMBERS
from humorcity_widgets.ui.qr import shotgun_qr


def test_a_line_of_the_story_opens_its_rule_and_the_game_carries_on(visit):
    visitor = visit("index.ipynb")
    visitor.press("move:2")
    with visitor.context.expect_page() as opened:
        visitor.page.locator('[data-rule="move.speed"]').click()
    expect(opened.value.locator("article code")).to_have_text("move.speed")
    visitor.press("joke:exact")
    visitor.sees("Ann has the punch line")


def test_the_player_aid_prints_on_one_page_with_its_code_and_every_number_changed(visit):
    query = "&".join(
        f"{key}={number.default - 1}" for key, number in NUMBERS.items() if not number.unit
    )
    query += "".join(f"&{key}=110" for key, number in NUMBERS.items() if number.unit)
    visitor = visit(f"aid.ipynb?{query}")
    visitor.sees("What this edition changes")
    code = str(shotgun_qr("https://game.example/voila/render/aid.ipynb", query))
    tables = visitor.page.locator(".tables")  # the loopback address gets no code of its own
    tables.evaluate("(tables, code) => tables.insertAdjacentHTML('beforeend', code)", code)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", visitor.page.pdf(format=paper))) == 1

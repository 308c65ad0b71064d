from dataclasses import replace

from playwright.sync_api import expect

from humorcity import load_scenario
from humorcity.games.base import state_of
from humorcity.games.edition_files import edition_from_upload
from tests.browser.in_sight import out_of_sight_at_any_size


def test_every_widget_of_a_chapter_follows_the_table_under_one_line(visit_both):
    visitor = visit_both("our-table.ipynb")
    visitor.type("Title", "Thursday club")
    visitor.sees("Every page in this browser follows this table")
    visitor.open("book/jokes.ipynb?gas-price=80")
    lines = visitor.page.locator(".hc-edition-line")
    expect(lines.last).to_contain_text("This link's rules")
    expect(lines.locator("visible=true")).to_have_count(1)
    lines.first.get_by_text("Back to ours").click()
    expect(lines.last).to_contain_text("Thursday club")
    lines.first.get_by_text("Back to the usual rules").click()
    expect(lines).to_have_count(1)
    lines.get_by_text("Undo").click()
    expect(lines.nth(1)).to_contain_text("Thursday club")


def test_static_html_is_blurred_only_where_it_would_state_other_rules(visit_static):
    visitor = visit_static("our-table.ipynb")
    blurred = visitor.page.locator("main.site-elsewhere")
    expect(blurred).to_have_count(0)
    visitor.choose("Choose a board", "town")
    zipped = visitor.download("Download the zip").read_bytes()
    assert edition_from_upload(zipped, "it.zip").plan.name == "Humor Town"
    visitor.reload()
    expect(blurred).to_have_count(1)
    visitor.press("reset")
    visitor.reload()
    expect(blurred).to_have_count(0)
    visitor.open("aid.ipynb?gas-price=80")
    expect(blurred).to_have_count(1)


def test_a_rule_written_on_a_phone_is_offered_in_play_and_kept_through_a_reload(visit_both):
    visitor = visit_both("our-table.ipynb", phone=True)
    visitor.page.locator("summary", has_text="New rules").click()
    visitor.press("new-rules:add:tow-truck")
    visitor.choose("new-rules:tow-truck:When", "turn")
    visitor.type("new-rules:tow-truck:amount:1", "25")
    visitor.open("play.ipynb")
    visitor.press("Quick game", "Start the game")
    visitor.reload()
    assert out_of_sight_at_any_size(visitor.page) == []
    visitor.press("use-rule:use")
    saved = load_scenario(visitor.download("Download"))
    before, after = state_of(replace(saved, moves=()).game()), state_of(saved.game())
    assert after.cars[before.turn].cash == before.cars[before.turn].cash - 25

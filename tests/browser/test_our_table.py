from playwright.sync_api import expect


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

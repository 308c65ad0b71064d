import re

from playwright.sync_api import expect

from humorcity import load_scenario
from humorcity.city.art.palette import CARS
from humorcity.files.expectations import differences
from humorcity.site import sharing
from tests.browser.visitor import CLIPBOARD


def drag(visitor, start, end):
    board, (source, target) = visitor.board, (visitor.on_screen(*at) for at in (start, end))
    visitor.does(lambda: board.drag_to(board, source_position=source, target_position=target))


def test_a_catch_is_staged_by_clicking_and_its_link_gives_another_visitor_the_same_report(visit):
    designer = visit("playground.ipynb", permissions=CLIPBOARD)
    for tool, x, y in (
        ("grocery:Grocery store", 6, -1),
        ("garage:Garage", 7, -1),
        ("car:1", 6, -1),
        ("cruiser:Cruiser", 3, 0),
    ):
        designer.press(f"tool:{tool}")
        designer.click_square(x, y)
    designer.press("play", "move:1", "joke:wrong", "chase:6", "fine:2")
    designer.sees("so both cars move 2 squares ahead")
    link = designer.copy("Copy link")
    expect(designer.control("Link")).to_have_value(link)
    staged = load_scenario(designer.download("Download")).game().report()
    assert staged["players"]["Bo"]["place"] == "inside"
    assert staged["players"]["Ann"]["at"] == [8, 0]

    reader = visit(link)
    reader.sees("so both cars move 2 squares ahead")
    reader.sees_colour(CARS["yellow"], 7.75, 0.62)
    test = load_scenario(reader.download("Save as test"))
    assert test.game().report() == staged == sharing.from_link(link).game().report()
    assert differences(test.expect, staged) == []
    assert reader.download("PNG").read_bytes().startswith(b"\x89PNG")
    assert reader.barriers() == []

    reader.page.goto(link[:-12])
    reader.sees("It has been cut off or altered")
    reader.control("Upload").set_input_files(
        {"name": "s.yaml", "mimeType": "text/plain", "buffer": b"players: [Zed, Yan]"}
    )
    reader.sees("Zed's car")


def test_a_case_is_scrubbed_branched_retyped_and_kept(visit):
    visitor = visit("playground.ipynb?case=empty-store")
    page = visitor.page
    visitor.sees("Nobody can get into the grocery store")
    for move in (3, 2):
        visitor.control("Timeline").press("ArrowLeft")
        visitor.sees(f"Move {move} of 4")
    visitor.type("typed-moves:2", "1")
    visitor.sees("Line 2")
    expect(page).to_have_url(re.compile(r"playground\.ipynb\?work=\d+$"))

    page.get_by_text("YAML", exact=True).click()
    yaml = visitor.control("This scenario")
    expect(yaml).to_have_value(re.compile(r"moves: \[1, wrong, 1\]"))
    yaml.fill(yaml.input_value().replace("cash: 1000", "cash: 4321"))
    visitor.press("apply-yaml")
    visitor.sees("$4,321")

    visitor.reload().sees("$4,321")
    visitor.press("line:1")
    visitor.sees("$3,721")
    visitor.press("Mode:True", "Carsick")
    visitor.sees("Ann can only be carsick out on the highway.")
    assert visitor.barriers() == []
    visitor.press("case:human-shield")
    expect(page.get_by_role("heading", name="Hiding beside another car")).to_be_in_viewport()
    expect(visitor.board).to_be_in_viewport(ratio=0.5)


def test_a_board_is_drawn_by_mouse_and_keyboard_kept_while_invalid_and_played_on(visit):
    visitor = visit("design/editor.ipynb")
    page = visitor.page
    visitor.sees("a game can be won")
    visitor.press("tool:one-way:One-way")
    drag(visitor, (2, 0), (2, 2))
    visitor.sees("One-way dead end")
    visitor.reload().sees("One-way dead end")
    assert visitor.barriers() == []

    visitor.press("tool:one-way:One-way", "show:1")
    expect(visitor.board).to_be_focused()
    for key in ("ArrowUp", "ArrowDown"):
        page.keyboard.press(key)
    expect(visitor.page.locator(".hc-stage [aria-live]")).to_contain_text("Square 2, 2")
    visitor.does(lambda: page.keyboard.press("Enter"))
    for key in ("ArrowDown", "ArrowDown"):
        page.keyboard.press(key)
    visitor.does(lambda: page.keyboard.press("Enter"))
    visitor.sees("a game can be won")
    visitor.type("Name of the board", "Shortcut")

    page.get_by_role("link", name="Builder", exact=True).click()
    page.wait_for_url(re.compile("playground"))
    visitor.wait_for_page().sees("Ann's car")
    expect(visitor.control("Title")).to_have_value("Shortcut")
    board = load_scenario(visitor.download("Download")).board
    assert list(board.squares[2, 3].exits) == ["south"]


def test_the_findings_are_in_sight_and_the_house_rules_stay_open_as_they_change(visit):
    visitor = visit("design/editor.ipynb", viewport={"width": 1280, "height": 800})
    expect(visitor.page.locator(".hc-findings")).to_be_in_viewport(ratio=1)
    visitor.page.get_by_text("House rules", exact=True).click()
    visitor.type("gas-price", "80")
    visitor.sees("(printed: $50)")
    expect(visitor.control("tow-fee")).to_be_visible()


def test_a_link_that_the_browser_wont_copy_is_offered_to_copy_by_hand(visit):
    designer = visit("playground.ipynb?case=empty-store", phone=True)
    designer.page.evaluate("delete Navigator.prototype.clipboard")  # as over plain HTTP
    designer.press("Copy link")
    expect(designer.control("To copy")).to_have_value(designer.page.url)
    expect(designer.control("To copy")).to_be_in_viewport()
    expect(designer.page.get_by_text("Copied.")).to_have_count(0)

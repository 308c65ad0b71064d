"""Each of these runs on Voilà and on the static site."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from humorcity import load_scenario
from humorcity.city.art.palette import CARS
from humorcity.site import sharing
from humorcity.teaching.city.lessons import lesson
from tests.browser.visitor import CLIPBOARD
from tests.teaching.walking import keys_for


def test_a_lesson_is_finished_and_the_course_shows_it(visit_both):
    visitor = visit_both("learn/cash.ipynb", phone=True)
    for step in lesson("cash").steps:
        visitor.sees(step.ask)
        visitor.press(*keys_for(step))
        visitor.sees("Right!")
        visitor.press("next")
    visitor.sees("Lesson complete!")
    visitor.inspect()
    visitor.follow("All lessons").sees("1 of ")


def test_a_question_leads_to_its_rule_and_on_to_the_builder(visit_both):
    visitor = visit_both("rules.ipynb?rule=pullover.shift")
    expect(visitor.page.locator("article code")).to_have_text("pullover.shift")
    visitor.control("Ask in your own words").press_sequentially("cop blocking the bnak")
    visitor.control("found:pullover.blocks").click()
    expect(visitor.page).to_have_url(visitor.address_of("rules.ipynb?rule=pullover.blocks"))
    visitor.wait_for_page().press("watch")
    visitor.sees("Nobody can get into")
    assert visitor.barriers() == []
    visitor.follow("Open in the builder").sees("Nobody can get into")


def test_a_game_carries_on_after_a_reload(visit_both):
    visitor = visit_both("play.ipynb")
    visitor.press("Referee a real game", "Start the game", "move:1", "joke:wrong")
    visitor.reload().press("move:2")
    assert load_scenario(visitor.download("Download")).moves == (1, "wrong", 2)


def test_back_from_a_search_result_keeps_the_search(visit_both):
    visitor = visit_both("rules.ipynb")
    field = visitor.page.get_by_role("searchbox")
    field.fill("ten ahead")
    visitor.press("found:chase.escape")
    expect(field).to_have_value("")
    visitor.page.go_back()
    expect(field).to_have_value("ten ahead")
    expect(visitor.control("found:chase.escape")).to_be_visible()


def test_the_builders_link_and_picture_show_what_was_staged(visit_both):
    designer = visit_both("playground.ipynb", permissions=CLIPBOARD)
    for tool, x, y in (("grocery:Grocery store", 6, -1), ("cruiser:Cruiser", 3, 0)):
        designer.press(f"tool:{tool}")
        designer.click_square(x, y)
    designer.press("play", "move:1", "joke:wrong", "chase:6", "fine:2")
    link = designer.copy("Copy link")
    staged = load_scenario(designer.download("Download"))
    assert sharing.from_link(link).game().report() == staged.game().report()
    # So a link from either host opens on the other.
    assert link == sharing.to_link(staged, designer.page.url)

    reader = visit_both(link)
    for visitor in (reader, designer.reload()):
        visitor.sees("Nobody can get into the grocery store while Ann stands there.")
        visitor.sees("Ann pays Bo $600.")
        visitor.sees_colour(CARS["yellow"], 5.8, 0.54)
    picture = Image.open(BytesIO(reader.download("PNG").read_bytes()))
    colours = {"#" + bytes(rgb).hex() for _, rgb in picture.convert("RGB").getcolors(1 << 24)}
    assert (picture.format, CARS["yellow"] in colours) == ("PNG", True)

    as_notepad_saves_it = "players: [Zoë, Bo]\r\n".encode("utf-16")
    file = {"name": "ours.yaml", "mimeType": "text/plain", "buffer": as_notepad_saves_it}
    reader.control("Upload").set_input_files(file)
    reader.sees("Zoë's car")

from playwright.sync_api import expect

from humorcity import load_scenario
from humorcity.joyride.art.layout import centre
from humorcity.site import sharing
from tests.browser.skipping import RestOfGame
from tests.browser.visitor import CLIPBOARD

MY_MOVE = '[data-key="roll"], [data-key="again"], .hc-coach-note strong'


def take_a_move(visitor):
    """As the coach advises. Returns once the bots have had theirs."""
    page = visitor.page
    if visitor.control("roll").count():
        visitor.press("roll")
    else:
        advice = page.locator(".hc-coach-note strong").inner_text()
        button = page.locator(".hc-answers button").filter(has_text=advice).first
        visitor.does(lambda: button.dispatch_event("click"))  # it may be folded away
    page.locator(MY_MOVE).wait_for()


def click_hex(visitor, at):
    visitor.click_square(*(n / 100 for n in centre(at)))


def test_a_race_is_begun_reloaded_and_finished(visit):
    visitor = visit("joyride/race.ipynb")
    page = visitor.page
    visitor.sees("We have Downtown's rulebook")
    visitor.press("New race")
    visitor.choose("Track", "ring")
    visitor.choose("Laps", "1")
    page.get_by_text("Pace and coach").click()
    visitor.choose("Bots' pace", "instant")
    visitor.choose("Coach", "True")
    visitor.press("Start the race")
    page.locator(MY_MOVE).wait_for()
    for _ in range(4):  # too few for any car to get round
        take_a_move(visitor)
    assert visitor.barriers() == []

    before = load_scenario(visitor.download("Download"))
    visitor.reload()
    expect(page.locator("[data-move]")).to_have_attribute("data-move", str(len(before.moves)))
    take_a_move(visitor)
    rest = RestOfGame(visitor, "Upload a race or a track", lambda race: race.prompt is None)
    rest.skip_to([made for made, prompt in rest.prompts.items() if prompt.who == "Ann"][-2])
    while not visitor.control("again").count():
        take_a_move(visitor)
    race = load_scenario(visitor.download("Download"))
    assert race.moves[: len(before.moves)] == before.moves
    expect(page.locator(".hc-podium h2")).to_have_text(f"{race.game().report()['winner']} wins!")
    assert visitor.barriers() == []


def test_a_position_is_staged_by_clicking_and_its_link_gives_another_visitor_the_same_report(visit):
    designer = visit("joyride/playground.ipynb", permissions=CLIPBOARD)
    click_hex(designer, (1, 1))
    designer.choose("Dice", "2+3")
    designer.press("tool:spike-strip")
    click_hex(designer, (3, 1))
    designer.press("tool:bag")
    click_hex(designer, (1, 1))
    designer.sees("can't be under Ann's car")
    designer.press("undo-edit")
    click_hex(designer, (2, 1))
    designer.press("play", "lock:3", "steer:straight")
    click_hex(designer, (2, 2))
    designer.sees("Ann runs on to a Spike Strip.")
    link = designer.copy("Copy link")
    staged = load_scenario(designer.download("Download")).game().report()
    assert staged["tokens"]["bag"] == [[2, 2]] and staged["players"]["Ann"]["spiked"]

    reader = visit(link)
    reader.sees("Ann runs on to a Spike Strip.")
    assert (
        load_scenario(reader.download("Download")).game().report()
        == staged
        == sharing.from_link(link).game().report()
    )
    reader.press("Work it out")
    expect(reader.page.locator(".hc-bars li").first).to_contain_text("%")
    assert reader.barriers() == []

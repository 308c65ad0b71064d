"""A guest's screen. tests/widgets/phones/ has the seats and secrets, with no browser."""

from playwright.sync_api import expect

from tests.widgets.play.sitting import STREET

IN_SIGHT = """(part) => {
  const { top, bottom } = part.getBoundingClientRect();
  return top >= 0 && bottom <= innerHeight;
}"""


def test_a_phone_answers_a_joke_at_any_size_and_is_told_when_the_host_goes(visit):
    host = visit("play.ipynb")
    street = {"name": "street.yaml", "mimeType": "text/plain", "buffer": STREET.encode()}
    host.does(lambda: host.control("Upload a game or a board").set_input_files(street))
    host.press("Start the game", "invite")
    phone = visit(host.control("Link to join").input_value(), phone=True)
    phone.press("seat:Ann", "show:board", "roll")
    phone.control("Your punch line").fill("half an ans")
    phone.reload()
    expect(phone.control("Your punch line")).to_have_value("half an ans")
    assert phone.barriers() == []
    # Upright and on its side, and then what a keyboard leaves of each.
    for width, height in ((390, 720), (844, 340), (390, 340), (844, 180)):
        phone.page.set_viewport_size({"width": width, "height": height})
        phone.page.evaluate("scrollTo(0, 0)")
        for part in (".hc-joke", ".hc-guess"):
            assert phone.page.locator(part).evaluate(IN_SIGHT), (part, width, height)
        assert not phone.scrolls_sideways()
    phone.page.set_viewport_size({"width": 390, "height": 720})
    phone.press("answer")
    host.sees("answer is wrong")
    phone.does(phone.page.locator(".hc-story a").first.tap)
    expect(phone.page.locator(".hc-rule-card")).to_be_visible()

    game = host.page.url
    host.page.goto("about:blank")
    phone.sees("The host is away")
    assert not phone.scrolls_sideways()
    host.open(game).press("invite")
    phone.page.locator('body[data-status="fine"]').wait_for()

    # The tab is closed, and the game is opened in another.
    closed, host.page = host.page, host.page.context.new_page()
    closed.close(run_before_unload=True)
    phone.sees("The host is away")
    host.open("play.ipynb").press("invite")
    host.sees("Ann on a phone")
    host.press("close-table")
    phone.sees("The host has closed the table")
    phone.page.reload()
    phone.sees("The host has closed the table")

"""A browser drops a click or tap if its control moves meanwhile, so the page must keep still."""

from playwright.sync_api import expect

SCROLL_AT_NEXT_REDRAW = """() => {
  window.scrolled = new Promise((resolve) =>
    new MutationObserver(() => requestAnimationFrame(() => resolve(scrollY)))
      .observe(document.body, { subtree: true, attributeFilter: ["data-actions"] }));
}"""
PAST_THE_MENU = 50  # pixels
PICTURE = """document.querySelector(".hc-screen canvas").toDataURL()"""
HOLD_FRAMES = """() => {
  const [held, real] = [[], requestAnimationFrame];
  window.requestAnimationFrame = (callback) => held.push(callback);
  window.releaseFrames = () => {
    window.requestAnimationFrame = real;
    held.forEach((callback) => callback(performance.now()));
    return held.length;
  };
}"""


def about_to_start(visit):
    """As among a notebook's other cells, where the game is in a page that scrolls."""
    visitor = visit("play.ipynb", phone=True)
    visitor.page.evaluate("delete document.querySelector('main').dataset.oneWidget")
    visitor.press("Referee a real game")
    assert visitor.page.evaluate("scrollY") == 0
    return visitor


def test_a_game_is_scrolled_to_in_the_frame_that_first_shows_it(visit):
    visitor = about_to_start(visit)
    visitor.page.evaluate(SCROLL_AT_NEXT_REDRAW)
    visitor.press("Start the game")
    assert visitor.page.evaluate("scrolled") > PAST_THE_MENU


def test_a_slow_browser_does_not_scroll_a_button_from_under_a_press(visit):
    visitor = about_to_start(visit)
    page = visitor.page
    page.evaluate(HOLD_FRAMES)
    visitor.press("Start the game")
    visitor.control("move:1").hover()
    page.mouse.down()
    at_the_press = page.evaluate("scrollY")
    assert page.evaluate("releaseFrames()") > 0
    visitor.does(page.mouse.up)
    expect(visitor.control("joke:exact")).to_be_visible()
    assert page.evaluate("scrollY") == at_the_press < PAST_THE_MENU


def test_a_redraw_waits_for_the_end_of_a_press(visit):
    visitor = visit("design/odds.ipynb")
    page, remove = visitor.page, visitor.control("remove:chase.catch")
    visitor.sees("93.9%")
    remove.hover()
    page.mouse.down()
    # The canvas isn't held back. By its second change, the first one's redraw has come too.
    for change in (
        lambda: visitor.control("Choices").select_option("random"),
        lambda: visitor.board.dispatch_event("keydown", {"key": "ArrowRight"}),
    ):
        before = page.evaluate(PICTURE)
        change()
        page.wait_for_function(f"(before) => {PICTURE} !== before", arg=before)
    assert "Choices are the sensible bot's" in page.inner_text(".hc-side")
    page.mouse.up()
    expect(remove).to_have_count(0)
    expect(visitor.control("Choices")).to_have_value("random")

"""A browser drops a tap if the page scrolls during it, so the page must not scroll late."""

from playwright.sync_api import expect

SCROLL_AT_NEXT_REDRAW = """() => {
  window.scrolled = new Promise((resolve) =>
    new MutationObserver(() => requestAnimationFrame(() => resolve(scrollY)))
      .observe(document.body, { subtree: true, attributeFilter: ["data-actions"] }));
}"""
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
    visitor = visit("play.ipynb", phone=True)
    visitor.press("Referee a real game")
    assert visitor.page.evaluate("scrollY") == 0
    return visitor


def test_a_game_is_scrolled_to_in_the_frame_that_first_shows_it(visit):
    visitor = about_to_start(visit)
    visitor.page.evaluate(SCROLL_AT_NEXT_REDRAW)
    visitor.press("Start the game")
    assert visitor.page.evaluate("scrolled") > 0


def test_a_slow_browser_does_not_scroll_a_button_from_under_a_press(visit):
    visitor = about_to_start(visit)
    page = visitor.page
    page.evaluate(HOLD_FRAMES)
    visitor.press("Start the game")
    visitor.control("move:1").hover()
    page.mouse.down()
    assert page.evaluate("releaseFrames()") > 0
    assert page.evaluate("scrollY") == 0
    visitor.does(page.mouse.up)
    expect(visitor.control("joke:exact")).to_be_visible()

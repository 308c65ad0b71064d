"""Whether the board, the question and its answers can all be seen at once, on small screens."""

SIZES = {
    "upright": (390, 720),
    "on its side": (844, 340),
    "at 200% zoom": (680, 430),
    "on a desktop": (1360, 860),
}
# Safari also slides the page up, to bring the field into what is left.
KEYBOARD_UP = {"height": 380, "offsetTop": 120}
MUST_SHOW = """
  .hc-screen, .hc-coaching :is(h2, p, button), .hc-banner, .hc-told, .hc-knock, .hc-coach-note,
  .hc-prompt :is(.hc-question, .hc-ask, .hc-joke, .hc-gag, .hc-glance, .hc-errands, .hc-verdict,
    .hc-tip, .hc-seating, .hc-new-rule, button, input),
  .hc-prompt:not(:has(.hc-verdict)) .hc-dice-table,
  .hc-step > p, .hc-podium :is(h2, .primary)
"""
WHILE_TYPING = f":is({MUST_SHOW}):not(.hc-coaching button)"  # those come back afterwards
_HIDDEN = """(selector) => {
  const { offsetTop, height, width } = visualViewport;
  const faults = [".hc-screen", ".hc-question, .hc-podium h2"]
    .filter((needed) => !document.querySelector(needed)).map((needed) => `no ${needed}`);
  for (const part of document.querySelectorAll(selector)) {
    if (part.closest("details:not([open])")) continue;
    const { left, top, right, bottom } = part.getBoundingClientRect();
    const isBoard = part.matches(".hc-screen");
    const name = isBoard ? "the board" : part.textContent.slice(0, 40) || part.className;
    const shows = (y) => part.contains(document.elementFromPoint(left + 14, y));
    const over = Math.round(Math.max(offsetTop - top, bottom - offsetTop - height, -left, right - width));
    if (bottom - top < (isBoard ? 70 : 10)) faults.push(`${name}: too small`);
    else if (over > 0) faults.push(`${name}: ${over} px off screen`);
    else if (![top + 3, (top + bottom) / 2, bottom - 3].every(shows)) faults.push(`${name}: covered`);
    else if (getComputedStyle(part).overflowY === "auto" && part.scrollHeight > bottom - top + 2) faults.push(`${name}: cut short`);
  }
  return faults;
}"""  # noqa: E501
# As on a phone, the page keeps its size, and only the visual viewport shrinks.
_SET_KEYBOARD = """(seen) => {
  for (const name of ["height", "offsetTop"])
    if (seen) Object.defineProperty(visualViewport, name, { value: seen[name], configurable: true });
    else delete visualViewport[name];
  visualViewport.dispatchEvent(new Event("resize"));
}"""  # noqa: E501


def resize(page, size):
    width, height = SIZES[size]
    page.set_viewport_size({"width": width, "height": height})
    page.wait_for_function("(height) => innerHeight === height", arg=height)
    page.evaluate("new Promise(requestAnimationFrame)")  # the resize events have then been sent


def out_of_sight(page, selector=MUST_SHOW):
    """What is covered or off screen, with the page scrolled wherever it has put itself."""
    return page.evaluate(_HIDDEN, selector)


def out_of_sight_among(page, screens):
    """Each is a name, and HTML to put in place of the page's widget."""
    each = f"""([screens, selector]) => screens.flatMap(([name, html]) => {{
      document.querySelector(".hc").outerHTML = html;
      return ({_HIDDEN})(selector).map((fault) => `${{name}}: ${{fault}}`);
    }})"""
    faults = []
    for size in SIZES:
        resize(page, size)
        faults += [f"{size}: {fault}" for fault in page.evaluate(each, [screens, MUST_SHOW])]
    return faults


def out_of_sight_at_any_size(page):
    """It leaves the screen upright."""
    faults = []
    for size in reversed(SIZES):
        resize(page, size)
        faults += [f"{size}: {fault}" for fault in out_of_sight(page)]
    if (field := page.locator(".hc-guess input")).count():
        field.focus()
        page.evaluate(_SET_KEYBOARD, KEYBOARD_UP)
        faults += [f"with the keyboard up: {fault}" for fault in out_of_sight(page, WHILE_TYPING)]
        page.evaluate(_SET_KEYBOARD, None)
    return faults

"""The modules that a page with no Python and no anywidget can import."""

from importlib.resources import files

import pytest
from playwright.sync_api import expect

from tests.browser.exports import FileHost

START = """async () => {
  const names = ["patch", "presses", "controls", "channel"];
  const modules = await Promise.all(names.map((name) => import(`./${name}.js`)));
  const { setHtml, watchPresses, watchControls, watchLinks, trackAnswers } =
    Object.assign({}, ...modules);
  document.body.innerHTML = '<div class="hc"></div>';
  const [root, { signal }] = [document.body.firstChild, new AbortController()];
  Object.assign(window, { sent: [], answers: trackAnswers(signal), setHtml });
  window.show = (html) => setHtml(root, html);
  watchPresses(signal);
  watchLinks(signal);
  const send = ({ key, args }) => answers.sent(sent.push([key, ...args]));
  watchControls(root, send, () => {}, () => {}, signal);
}"""
CASH = '<input type="text" data-key="cash" value="{}">'
FORM = CASH.format(1) + '<a href="#{}">Odds</a>'


@pytest.fixture
def page(browser):
    with FileHost(files("humorcity_widgets") / "static") as host, browser.new_page() as page:
        page.goto(f"{host.address}base.css")
        page.evaluate(START)
        yield page


def show(page, html):
    page.evaluate("(html) => show(html)", html)


@pytest.mark.parametrize(
    "field", [CASH.format(1), '<input data-key="moves">', '<textarea data-key="yaml">1</textarea>']
)
def test_typing_survives_a_redraw_that_puts_something_above_it(page, field):
    form = f"<details open><summary>More</summary><label>{field}</label></details>"
    show(page, form)
    page.fill("[data-key]", "25")
    show(page, f"<div>News</div><p>More news</p>{form}")
    page.keyboard.type("0")
    assert page.input_value("[data-key]") == "250"


def test_a_field_takes_a_new_value_and_starts_afresh_under_another_key(page):
    show(page, f'<div data-key="Ann">{CASH.format(1)}</div>')
    page.fill("input", "+5")
    show(page, f'<div data-key="Ann">{CASH.format(6)}</div>')
    assert page.input_value("input") == "6"
    page.fill("input", "lots")
    show(page, f'<div data-key="Bo">{CASH.format(6)}</div>')
    assert page.input_value("input") == "6"


def test_a_menu_follows_python_but_a_fold_and_an_inner_panel_are_left_alone(page):
    html = """<details><summary>{0}</summary><div data-panel="inner" class="{0}"></div>
      <select data-key="menu"><option selected>a<option>b</select></details>"""
    show(page, html.format("before"))
    page.evaluate("setHtml(document.querySelector('[data-panel]'), 'Inside')")
    page.click("summary")
    page.select_option("select", "b")
    show(page, html.format("after"))
    assert page.input_value("select") == "a"
    assert page.locator(".after").is_visible() and page.inner_text(".after") == "Inside"


def typed_and_clicked_away(page):
    show(page, FORM.format("old"))
    page.fill("input", "2")
    page.click("a")
    assert page.evaluate("sent") == [["cash", "2"]] and "#" not in page.url


def test_a_link_waits_for_the_answer_to_what_was_typed(page):
    typed_and_clicked_away(page)
    show(page, "<p>Saved</p>" + FORM.format("new"))
    page.evaluate("answers.shown(1, false)")
    page.wait_for_url("**#new")


def test_a_refusal_keeps_the_visitor_on_the_page(page):
    typed_and_clicked_away(page)
    page.evaluate("answers.shown(1, true), new Promise((resolve) => setTimeout(resolve))")
    assert "#" not in page.url


def test_with_no_answer_a_link_can_still_be_followed(page):
    typed_and_clicked_away(page)
    page.press("a", "Enter")
    page.wait_for_url("**#old")


@pytest.mark.parametrize("key", ["Tab", "Enter"])
@pytest.mark.parametrize("by_script", [False, True])
def test_text_is_sent_once_however_it_came_and_however_it_is_left(page, key, by_script):
    show(page, FORM.format("old"))
    field = page.locator("input")
    if by_script:  # as the static site hands over what was typed while it loaded
        field.evaluate("(field) => (field.value = '2')")
        field.dispatch_event("input")
    else:
        field.fill("2")
    field.press(key)
    page.locator("a").focus()
    expect(field).not_to_be_focused()
    assert page.evaluate("sent") == [["cash", "2"]]

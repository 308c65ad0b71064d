"""The static site in Firefox and WebKit. `make test-browsers` runs these; `make test` doesn't."""

import json

import pytest
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from humorcity import load_scenario
from humorcity.teaching.city.lessons import lesson
from tests.browser.conftest import export  # noqa: F401
from tests.browser.exports import USES_WASM_GC, FileHost, send_script
from tests.browser.servers import wait_until
from tests.browser.test_static_site import SEEDED_GAMES
from tests.other_browsers import drivers
from tests.teaching.walking import keys_for

ACTIONS = 'document.querySelector("[data-actions]").dataset.actions'
NOTE_ERRORS = """window.errors = [];
for (const type of ["error", "unhandledrejection"])
  addEventListener(type, (event) => errors.push(String(event.message ?? event.reason)));"""
IS_PAINTED = """[...document.querySelectorAll(".hc-screen canvas")].every((canvas) => {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size > 20;
})"""
NOTE_PERSISTING = """window.asked = 0;
Object.defineProperty(navigator, "storage", { value: { persist: async () => !!++asked } });"""
AS_AN_IPAD = """Object.defineProperties(navigator, {
  userAgent: { value: "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/18.5" },
  maxTouchPoints: { value: 5 },
});
"""
# WebDriver can't reach into a worker, so this goes before its script and reports when asked.
REPORTING = f"""self.reports = new BroadcastChannel("report");
self.reports.onmessage = ({{ data }}) =>
  self.reports.postMessage([({USES_WASM_GC})(), self.python.runPython(data)]);
"""
ASK_FOR_REPORT = """window.reports = new BroadcastChannel("report");
reports.onmessage = ({ data }) => (window.report = data);
reports.postMessage(arguments[0]);"""


class Visitor:
    def __init__(self, driver, host, downloads):
        self.driver, self.host, self.downloads = driver, host, downloads
        self.patiently = WebDriverWait(driver, 120, 0.1, [StaleElementReferenceException])

    def value(self, script):
        return self.driver.execute_script(f"return {script}")

    def waits_for(self, script):
        self.patiently.until(lambda _: self.value(script), f"Never so: {script}")

    def open(self, page):
        self.driver.get(self.host.address + page)
        self.driver.execute_script(NOTE_ERRORS + NOTE_PERSISTING)
        self.waits_for("document.body.dataset.stopped || !document.querySelector('.site-static')")
        assert self.value("document.querySelector('.site-status:not([hidden])')?.innerText") is None
        self.waits_for(IS_PAINTED)

    def press(self, *keys):
        for key in keys:
            # Or a press so soon after the last is taken for half of a double click.
            self.value('document.body.dispatchEvent(new MouseEvent("click", { detail: 1 }))')
            before = self.value(ACTIONS)
            control = self.driver.find_element(By.CSS_SELECTOR, f'[data-key="{key}"]')
            self.driver.execute_script("arguments[0].scrollIntoView({ block: 'center' })", control)
            control.click()
            self.waits_for(f"{ACTIONS} !== '{before}'")
        assert self.value("errors") == []

    def sees(self, text):
        self.patiently.until(lambda _: text in self.value("document.body.innerText"), text)

    def finish_lesson(self, slug):
        self.open(f"learn/{slug}.html")
        for step in lesson(slug).steps:
            self.press(*keys_for(step))
            self.sees("Right!")
            self.press("next")
        self.sees("Lesson complete!")

    def download(self, key, pattern):
        self.press(key)
        wait_until(lambda: any(file.stat().st_size for file in self.downloads.glob(pattern)))
        return next(self.downloads.glob(pattern))


@pytest.fixture(scope="module", params=[drivers.firefox, drivers.webkit], ids=lambda f: f.__name__)
def visitor(request, export, tmp_path_factory):  # noqa: F811
    (downloads := tmp_path_factory.mktemp("home") / "downloads").mkdir()
    # Not seeded, as the service worker checks every byte.
    with FileHost(export, seeded=False) as host, request.param(downloads) as driver:
        driver.set_window_size(1360, 900)
        yield Visitor(driver, host, downloads)


def test_a_lesson_is_finished_and_the_next_page_keeps_the_worker(visitor):
    visitor.finish_lesson("cash")
    visitor.driver.find_element(By.LINK_TEXT, "Rules").click()
    visitor.waits_for("document.querySelector('.site-live .hc-search')")
    assert visitor.value("errors") == []


def test_a_saved_game_survives_a_reload_and_is_downloaded(visitor):
    visitor.open("play.html")
    visitor.press("Referee a real game", "Start the game", "move:1", "joke:wrong")
    visitor.open("play.html")
    visitor.press("move:2")
    assert load_scenario(visitor.download("Download", "*.yaml")).moves == (1, "wrong", 2)
    # Firefox would put the question to the visitor, who has no way to know what it is for.
    assert visitor.value("asked") == (0 if visitor.driver.name == "firefox" else 1)


def test_a_link_is_copied(visitor):
    visitor.open("playground.html?case=empty-store")
    visitor.press("Copy link")
    visitor.sees("Copied.")
    field = visitor.driver.find_element(By.CSS_SELECTOR, '[data-key="Title"]')
    field.send_keys(Keys.CONTROL, "a", "v")
    assert field.get_property("value") == f"{visitor.host.address}playground.html?case=empty-store"


def test_the_browser_draws_a_png_with_the_server_gone(visitor):
    visitor.open("index.html")
    visitor.waits_for("navigator.serviceWorker.controller !== null")
    visitor.host.stop()
    visitor.open("playground.html?case=empty-store")
    picture = visitor.download("PNG", "*.png").read_bytes()
    assert picture.startswith(b"\x89PNG")
    assert len(picture) > 20_000  # a blank one would be smaller


# Last, as it goes to another origin. Under WebDriver, WebKit may then empty the first one's caches.
def test_the_path_for_ios_gives_a_lesson_and_the_same_games_as_cpython(visitor, export):  # noqa: F811
    def as_on_an_ipad(request):
        if "/parts/site." in request.path and request.path.endswith(".js"):
            return send_script(request, AS_AN_IPAD)
        return "/parts/worker." in request.path and send_script(request, REPORTING)

    with FileHost(export) as host:
        host.mishap = as_on_an_ipad
        ipad = Visitor(visitor.driver, host, visitor.downloads)
        ipad.finish_lesson("cash")
        ipad.driver.execute_script(ASK_FOR_REPORT, SEEDED_GAMES)
        ipad.waits_for("window.report")
        uses_wasm_gc, games = ipad.value("window.report")
    assert uses_wasm_gc == [False, False]
    exec(SEEDED_GAMES, here := {})
    assert json.loads(games) == json.loads(here["played"])

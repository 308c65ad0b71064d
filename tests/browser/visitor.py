"""A visitor to the site, who works it as a person would and notices what goes wrong."""

from urllib.parse import urlsplit

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from humorcity.site.places import pages

PATIENCE_MS = 60_000
DESKTOP = {"viewport": {"width": 1360, "height": 860}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
CLIPBOARD = ["clipboard-read", "clipboard-write"]

_ACTIONS = (
    """[...document.querySelectorAll("[data-actions]")].map((e) => e.dataset.actions).join()"""
)
# Or the next press, coming sooner than a person's would, is taken for half of a double click.
_PRESS_ELSEWHERE = """document.body.dispatchEvent(new MouseEvent("click", { detail: 1 }))"""
_NOTICES_ONCE_REDRAWN = f"""async ([before, patience]) => {{
  for (const end = Date.now() + patience; {_ACTIONS} === before; ) {{
    if (Date.now() > end) throw new Error("the page was never redrawn");
    await new Promise((resolve) => setTimeout(resolve, 15));
  }}
  return [...document.querySelectorAll("[data-actions]")].map((e) => e.textContent).join();
}}"""
_HIDDEN_BY_MENU = """(control) =>
  !control.checkVisibility() && document.querySelector(".hc-game-menu")?.checkVisibility()"""
_OWN_LINKS = "(links) => links.filter((a) => a.host === location.host).map((a) => a.pathname)"
_COLOURS = """(canvas) => {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer).filter((_, n) => n % 37 === 0)).size;
}"""
_PAINTED = f"""[...document.querySelectorAll(".hc-screen")].every((screen) => {{
  const canvas = screen.querySelector("canvas");
  return !screen.offsetWidth || (canvas && screen.dataset.frame && ({_COLOURS})(canvas) > 20);
}})"""
_COLOUR_AT = """(screen, [x, y]) => {
  const [left, top, width] = screen.dataset.frame.split(",").map(Number);
  const canvas = screen.querySelector("canvas"), scale = canvas.width / width;
  const at = [(x - left) * scale, (y - top) * scale];
  const { data } = canvas.getContext("2d").getImageData(...at, 1, 1);
  return "#" + [...data.slice(0, 3)].map((n) => n.toString(16).padStart(2, "0")).join("");
}"""
_VIOLATIONS_ONLY = {"resultTypes": ["violations"], "reporter": "no-passes"}

expect.set_options(timeout=PATIENCE_MS)


class Visitor:
    def __init__(self, browser, address, *, phone=False, **options):
        self.address, self.phone, self.faults = address, phone, []
        options = {**(PHONE if phone else DESKTOP), "reduced_motion": "reduce", **options}
        self.context = browser.new_context(**options)
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.on("console", self._note_console)
        self.context.on("weberror", lambda error: self.faults.append(str(error.error)))
        self.context.on("request", self._note_request)
        self.page = self.context.new_page()

    def _note_console(self, message):
        if message.type == "error":
            self.faults.append(f"{message.text} at {message.location['url']}")

    def _note_request(self, request):
        url = urlsplit(request.url)
        if url.scheme not in ("blob", "data") and url.hostname != "127.0.0.1":
            self.faults.append(f"request off the loopback: {request.url}")

    def open(self, page):
        """`page` is a path from the top of the site, or a whole address."""
        self.page.goto(page if "://" in page else self.address_of(page))
        return self.wait_for_page()

    def address_of(self, page):
        return f"{self.address}voila/render/{page}"

    def follow(self, link):
        """Clicks the first link of this name, and waits for the page that it leads to."""
        self.page.evaluate("document.querySelector('main').dataset.left = ''")
        self.page.get_by_role("link", name=link).first.click()
        self.page.wait_for_selector("main:not([data-left])")
        return self.wait_for_page()

    def reload(self):
        self.page.reload()
        return self.wait_for_page()

    def wait_for_page(self):
        self.page.wait_for_selector("[data-actions]", state="attached")
        self.page.wait_for_function(_PAINTED, polling=50)
        return self

    def control(self, key):
        return self.page.locator(f'[data-key="{key}"]').first

    def does(self, action):
        """Do something to the page, and wait for the redraw that follows."""
        before = self.page.evaluate(f"{_PRESS_ELSEWHERE}, {_ACTIONS}")
        action()
        notices = self.page.evaluate(_NOTICES_ONCE_REDRAWN, [before, PATIENCE_MS])
        assert "Something went wrong on our side" not in notices

    def toggle_menu(self):
        """That of a game or a lesson, on a small screen."""
        self.page.evaluate(_PRESS_ELSEWHERE)
        self.page.locator(".hc-game-menu summary").click()
        self.page.evaluate(_PRESS_ELSEWHERE)

    def reach(self, key):
        """The control, with the menu opened or closed if that is what hides it."""
        control = self.control(key)
        if control.evaluate(_HIDDEN_BY_MENU):
            self.toggle_menu()
        return control

    def press(self, *keys):
        for key in keys:
            control = self.reach(key)
            self.does(control.tap if self.phone else control.click)

    def type(self, key, text):
        """Leaves the field without Enter, as most people do, unless it has a form to submit."""
        field = self.reach(key)
        field.fill(text)
        leave_by = "Enter" if field.evaluate("(field) => !!field.form") else "Tab"
        self.does(lambda: field.press(leave_by))

    def choose(self, key, value):
        self.does(lambda: self.reach(key).select_option(value))

    def download(self, key):
        with self.page.expect_download() as download:
            self.press(key)
        return download.value.path()

    def copy(self, key):
        """Returns what is on the clipboard, once the page says that it has copied."""
        self.press(key)
        self.sees("Copied.")
        return self.page.evaluate("navigator.clipboard.readText()")

    @property
    def board(self):
        return self.page.locator(".hc-screen").first

    def on_screen(self, x, y):
        """Where a square, or any point in squares, is from the board's top left corner."""
        left, top, width, _ = map(float, self.board.get_attribute("data-frame").split(","))
        scale = self.board.bounding_box()["width"] / width
        return {"x": (x * 100 - left) * scale, "y": (y * 100 - top) * scale}

    def click_square(self, x, y):
        poke = self.board.tap if self.phone else self.board.click
        self.does(lambda: poke(position=self.on_screen(x, y)))

    def sees(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def sees_colour(self, colour, x, y):
        wanted = f"([screen, at, colour]) => ({_COLOUR_AT})(screen, at) === colour"
        arguments = [self.board.element_handle(), [x * 100, y * 100], colour]
        self.page.wait_for_function(wanted, arg=arguments, polling=20)

    def scrolls_sideways(self):
        width = self.page.viewport_size["width"]
        return self.page.evaluate("document.documentElement.scrollWidth") > width

    def barriers(self):
        """What axe finds that is serious or critical."""
        found = Axe().run(self.page, options=_VIOLATIONS_ONLY).response["violations"]
        grave = [v for v in found if v["impact"] in ("serious", "critical")]
        return [(v["id"], [node["html"][:120] for node in v["nodes"][:3]]) for v in grave]

    def stray_links(self):
        links = set(self.page.eval_on_selector_all("a", _OWN_LINKS))
        return links - {urlsplit(self.address_of(page)).path for page in pages()}

    def inspect(self):
        """It is accessible, fits a phone, has no stray link, and but for the tour shows no code."""
        assert self.barriers() == []
        assert ("/tour/" in self.page.url) or "humorcity_widgets" not in self.page.inner_text(
            "body"
        )
        assert self.page.get_by_role("navigation", name="Site").is_visible()
        assert not (stray := self.stray_links()), stray
        size = self.page.viewport_size
        self.page.set_viewport_size(PHONE["viewport"])
        assert not self.scrolls_sideways()
        self.page.set_viewport_size(size)

    def leave(self):
        for page in self.context.pages:
            page.goto("about:blank")  # so that the page ends its kernel
        self.context.close()

"""Either host with a relay that can be restarted, and a lossy proxy in front of that relay."""

from contextlib import ExitStack, contextmanager
from pathlib import Path

from humorcity.site.join import PAGE, join_page
from humorcity.site.relay.address import relay_address
from tests.browser import exports, servers
from tests.browser.lossy import lossy_proxy
from tests.browser.static_visitor import StaticVisitor
from tests.browser.visitor import PATIENCE_MS, Visitor

# It takes the coach's advice, and only Ann knows her jokes, which shortens the game.
_TURN = """async ([least, patience]) => {
  const one = (selector) => document.querySelector(selector);
  for (const end = Date.now() + patience; !(Number(one("[data-move]")?.dataset.move) >= least); ) {
    if (Date.now() > end) throw new Error(`Never showed move ${least}: ${document.body.innerText}`);
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  const buttons = [...document.querySelectorAll(".hc-prompt button")].filter(({ dataset }) => /^roll$|:/.test(dataset.key));
  const advice = one(".hc-prompt .hc-hint strong")?.textContent;
  const verdict = one(".hc-question")?.textContent.includes("Ann") ? "joke:exact" : "joke:wrong";
  const answer = buttons.find(({ dataset }) => ["roll", verdict].includes(dataset.key))
    ?? buttons.find(({ textContent }) => advice && textContent.endsWith(advice)) ?? buttons[0];
  return [Number(one("[data-move]").dataset.move), answer?.dataset.key];
}"""  # noqa: E501
PRESS = "(key) => document.querySelector(`.hc-prompt [data-key='${key}']`).click()"


class RelayedSite:
    """Voilà is its own relay. An `export` gets one beside it."""

    def __init__(self, stack, log, export):
        self._log, self._start = log, servers.relay if export else servers.site
        self._server = stack.enter_context(ExitStack())
        self.proxy = stack.enter_context(lossy_proxy(self._start_relay()))
        self.is_static, self.address = bool(export), self.proxy.address
        if export:
            files = stack.enter_context(exports.FileHost(export))
            files.mishap, self.address = with_relay(self.proxy.address), files.address

    def _start_relay(self):
        return self._server.enter_context(self._start(self._log)).address

    @contextmanager
    def restart(self):
        self._server.close()
        assert "Traceback" not in self._log.read_text()
        yield
        self.proxy.lead_to(self._start_relay())

    def host(self, browser, **options):
        return (StaticVisitor if self.is_static else Visitor)(browser, self.address, **options)


@contextmanager
def relayed_site(log, export=None):
    with ExitStack() as stack:
        yield RelayedSite(stack, log, export)


def with_relay(address):
    """For a FileHost: serves an export as if it had been made with this `--relay`.

    The tests make only one export, and before they know any relay's port.
    """
    relay = relay_address(address)

    def mishap(request):
        file = Path(request.translate_path(request.path))
        if file.suffix != ".html":
            return False
        page = file.read_text("utf-8").replace('data-relay=""', f'data-relay="{relay}"')
        content = (join_page(relay) if file.name == PAGE else page).encode()
        request.send_response(200)
        request.send_header("Content-Type", "text/html")
        request.send_header("Content-Length", len(content))
        request.end_headers()
        request.wfile.write(content)
        return True

    return mishap


def invite(host):
    """Returns the link."""
    host.press("invite")
    link = host.control("Link to join").input_value()
    host.press("hide-phones")
    return link


def sit_down(phone, link, seat):
    phone.page.goto(link)
    phone.control(f"seat:{seat}").tap()
    phone.control("show:board").wait_for()
    return phone


def turn_on(screen, least=0):
    """The number of moves made, once it is `least` or more, and a key to PRESS if it is asked."""
    return screen.page.evaluate(_TURN, [least, PATIENCE_MS])

"""A guest's press to its repaint, beside a press at the host, on both hosts and on the loopback.

    python -m benchmarks.phone_speed [EXPORT]

Three tables play the same seeded quick game, a press each in turn: one at a single screen, with no
guests, and two on three phones each. A time runs from the click to the end of the frame that shows
its outcome. Without EXPORT, the folder of one made with no --relay, it makes its own.
"""

import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from humorcity.games.luck import SEED_VARIABLE
from tests.browser import chromium, exports, servers
from tests.browser.relayed import PRESS, invite, sit_down, turn_on, with_relay
from tests.browser.static_visitor import StaticVisitor
from tests.browser.visitor import Visitor

PRESSES, REST_MS = 30, 150
TIMED_PRESS = f"""(key) => new Promise((done) => {{
  const move = () => document.querySelector("[data-move]")?.dataset.move;
  const [before, start] = [move(), performance.now()];
  const watcher = new MutationObserver(() => {{
    if (move() === before) return;
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
  }});
  watcher.observe(document.body, {{ subtree: true, childList: true, attributes: true }});
  ({PRESS})(key);
}})"""


def quick_game(host: Visitor) -> Visitor:
    host.open("play.ipynb").press("Quick game", "Start the game")
    return host


def phones_at(host: Visitor, browser: Browser, *keys: str) -> list[Visitor]:
    link, seats = invite(host), ("Ann", "Bo", "Cy")
    phones = [sit_down(Visitor(browser, link, phone=True), link, seat) for seat in seats]
    for phone in phones:
        phone.press(*keys)
    return phones


def press_ms(screens: list[Visitor], made: int) -> tuple[float, int]:
    """Also returns the number of moves then made."""
    if screens[0].control("reveal").count():  # a phone has no such step
        screens[0].press("reveal")
    screen, key = next((one, key) for one in screens if (key := turn_on(one, made)[1]))
    screen.page.wait_for_timeout(REST_MS)
    return screen.page.evaluate(TIMED_PRESS, key), turn_on(screen, made + 1)[0]


def measure(kind: type[Visitor], browser: Browser, address: str) -> str:
    alone, plain, with_board = (quick_game(kind(browser, address)) for _ in range(3))
    tables = [[alone], phones_at(plain, browser), phones_at(with_board, browser, "show:board")]
    made, rounds = 0, []
    for _ in range(PRESSES):
        times, counts = zip(*(press_ms(screens, made) for screens in tables), strict=True)
        (made,) = set(counts)  # or the games have parted
        rounds.append(times)
    for context in browser.contexts:
        context.close()
    host, *guests = map(median, zip(*rounds, strict=True))
    return " | ".join([f"{host:.0f} ms", *(f"{ms:.0f} ms, {ms / host:.2f}×" for ms in guests)])


def main(scratch: Path) -> None:
    os.environ[SEED_VARIABLE] = "1"
    export = Path(sys.argv[1]) if sys.argv[1:] else scratch / "export"
    if not sys.argv[1:]:
        subprocess.run([*servers.HUMORCITY, "export", export], check=True, stdout=sys.stderr)
    print("| | At the host, with no guests | On a phone | With its board shown |")
    print("|---|---|---|---|")
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        with servers.site(scratch / "log") as site:
            print(f"| Voilà | {measure(Visitor, browser, site.address)} |", flush=True)
        with servers.relay(scratch / "log") as relay, exports.FileHost(export) as files:
            files.mishap = with_relay(relay.address)
            print(f"| Static | {measure(StaticVisitor, browser, files.address)} |")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder))

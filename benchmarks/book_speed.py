"""How long chapters take to open, beside a lesson, on each host and in the same run.

python -m benchmarks.book_speed [--loads N] [voila] [lab] [EXPORTED_FOLDER]

Two moments are timed: when the page is live, and when its first picture or board shows.
JupyterLab is timed from "Run All Cells". CPU is that of the browser, the server and the kernel.
"""

import argparse
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import monotonic

import psutil
from playwright.sync_api import Browser, sync_playwright

from tests.browser import chromium, exports, servers
from tests.browser.static_visitor import StaticVisitor
from tests.browser.visitor import Visitor

# Each chapter, with the lesson that it is compared with.
CITY, RACE = "learn/chase-and-pullover", "joyride/base-game"
BESIDE = {"book/traffic": CITY, "book/police": CITY, "book/joyride": RACE}
PAGES = (CITY, RACE, *BESIDE)
_LIVE = '!document.querySelector(".site-static") && document.querySelector("[data-actions]")'
_PICTURED = 'document.querySelector(".hc-figure svg, .hc-screen[data-frame] canvas")'

Opener = Callable[[str], Callable[[], object]]  # gets ready, and returns what is to be timed


def cpu() -> dict[int, float]:
    used = {}
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            used[process.pid] = sum(process.cpu_times()[:2])
    return used


@contextmanager
def hosted(host: str, browser: Browser, folder: Path) -> Iterator[tuple[Visitor, Opener]]:
    def by_address(page: str) -> Callable[[], object]:
        visitor.page.goto("about:blank")
        return lambda: visitor.page.goto(visitor.address_of(page))

    def by_running(page: str) -> Callable[[], object]:
        visitor.page.goto(re.sub(r"/lab.*\?", f"/lab/tree/{page}?reset&", visitor.address))
        visitor.sees("| Idle")
        visitor.page.get_by_role("menuitem", name="Kernel", exact=True).click()
        visitor.page.get_by_text("Restart Kernel and Clear Outputs of All Cells").click()
        visitor.page.locator(".jp-Dialog .jp-mod-accept").click()
        visitor.page.wait_for_timeout(2000)
        visitor.sees("| Idle")
        visitor.page.get_by_role("menuitem", name="Run", exact=True).click()
        return visitor.page.get_by_text("Run All Cells", exact=True).click

    if host in ("voila", "lab"):
        command = "serve" if host == "voila" else "lab"
        line = [*servers.HUMORCITY, command, "--no-browser", "--port", "0"]
        with servers.running(line, folder / "log", cwd=folder) as server:
            visitor = Visitor(browser, server.address)
            yield visitor, by_address if host == "voila" else by_running
    else:
        with exports.FileHost(Path(host)) as files:
            visitor = StaticVisitor(browser, files.address)
            yield visitor, by_address
    visitor.context.close()


def load(visitor: Visitor, opener: Opener, page: str) -> list[float]:
    start = opener(f"{page}.ipynb")
    visitor.page.wait_for_timeout(1000)  # for the last page's kernel to end
    used, began = cpu(), monotonic()
    start()
    times = []
    for moment in (_LIVE, _PICTURED):
        visitor.page.wait_for_function(moment, polling=50)
        times += [monotonic() - began, sum(now - used.get(pid, 0) for pid, now in cpu().items())]
    return times


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("hosts", nargs="*", default=["voila"])
    parser.add_argument("--loads", type=int, default=3)
    asked = parser.parse_args()
    print("| host | page | live, s | its CPU | pictured, s | its CPU |\n" + "|---" * 6 + "|")
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        for host in asked.hosts:
            with hosted(host, browser, Path(scratch)) as (visitor, opener):
                load(visitor, opener, PAGES[0])  # fills the browser's cache
                runs = [[load(visitor, opener, p) for p in PAGES] for _ in range(asked.loads)]
            found = {
                page: [median(times) for times in zip(*loads, strict=True)]
                for page, *loads in zip(PAGES, *runs, strict=True)
            }
            for page, lesson in BESIDE.items():
                pairs = zip(found[page], found[lesson], strict=True)
                print(f"| {host} | {page} |", *(f"{a:.2f} ({a / b:.2f}×) |" for a, b in pairs))


if __name__ == "__main__":
    main()

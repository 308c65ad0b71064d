"""A class of visitors on one server, all arriving at once, on the loopback.

    python -m benchmarks.a_class [VISITORS]

The browsers share the machine with the server, so a real class fares better.
"""

import asyncio
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import monotonic

import psutil
from playwright.async_api import Browser, Page, async_playwright

from tests.browser import chromium, servers
from tests.browser.visitor import DESKTOP

PATIENCE_MS = 300_000

# Presses a button, and gives the milliseconds until the page has been redrawn.
PRESS = """(key) => new Promise((resolve) => {
  const count = () => document.querySelector("[data-actions]").dataset.actions;
  const [before, start] = [count(), performance.now()];
  new MutationObserver(() => count() !== before && resolve(performance.now() - start))
    .observe(document.body, { subtree: true, childList: true, attributes: true });
  document.querySelector(`[data-key="${key}"]`).click();
})"""


async def arrive(browser: Browser, address: str) -> tuple[Page, float]:
    page = await browser.new_page(**DESKTOP, reduced_motion="reduce")
    page.set_default_timeout(PATIENCE_MS)
    start = monotonic()
    await page.goto(address)
    await page.wait_for_selector("[data-actions]", state="attached")
    return page, monotonic() - start


async def play(page: Page, seat: int, delay: float) -> list[float]:
    """Rolls and takes it back, a click every three seconds. Each must see just their own roll."""
    roll, times = seat % 6 + 1, []
    await asyncio.sleep(delay)
    for _ in range(4):
        times.append(await page.evaluate(PRESS, f"move:{roll}"))
        told = await page.inner_text("main")
        if [n for n in range(1, 7) if f"Ann rolls {n}." in told] != [roll]:
            raise SystemExit(f"Visitor {seat} rolled {roll}, but sees: {told}")
        await asyncio.sleep(3)
        times.append(await page.evaluate(PRESS, "Undo"))
        await asyncio.sleep(3)
    return times


async def all_play(pages: list[Page]) -> list[float]:
    turns = (play(page, seat, 3 * seat / len(pages)) for seat, page in enumerate(pages))
    return [time for times in await asyncio.gather(*turns) for time in times]


async def simulate(browser: Browser, address: str) -> Page:
    page, _ = await arrive(browser, f"{address}voila/render/design/lab.ipynb")
    await page.locator('[data-key="Games"]').fill("20000")
    await page.locator('[data-key="run"]').click()
    await page.get_by_role("button", name="Cancel").wait_for()
    return page


async def main(visitors: int, server: servers.Server) -> None:
    process = psutil.Process(server.process.pid)
    async with async_playwright() as playwright:
        path = chromium.find(playwright)
        browser = await playwright.chromium.launch(executable_path=path, args=chromium.QUIET)
        page, _ = await arrive(browser, server.address)
        await page.goto("about:blank")
        page, alone = await arrive(browser, server.address)
        clicks = {"one visitor": await all_play([page])}
        await page.goto("about:blank")

        arrivals = await asyncio.gather(*(arrive(browser, server.address) for _ in range(visitors)))
        pages, waits = [page for page, _ in arrivals], [wait for _, wait in arrivals]
        clicks[f"{visitors} visitors"] = await all_play(pages)
        memory = sum(p.memory_full_info().pss for p in (process, *process.children(True))) / 1e6
        designer = await simulate(browser, server.address)
        clicks[f"{visitors} visitors and a simulation"] = await all_play(pages)
        if not await designer.get_by_role("button", name="Cancel").is_visible():
            raise SystemExit("The simulation ended before the clicks did.")

        for page in (*pages, designer):
            await page.goto("about:blank")
        left = monotonic()
        while server.kernels() and monotonic() - left < 200:
            await asyncio.sleep(0.2)
        remaining = len(server.kernels())
        print(f"Kernels {monotonic() - left:.0f} s after the last visitor left: {remaining}")
    print(f"Wait for the page: {alone:.1f} s alone; with {visitors} at once, median", end=" ")
    print(f"{median(waits):.0f} s, longest {max(waits):.0f} s ({max(waits) / alone:.0f} × alone)")
    print(f"Memory of the server and its kernels (proportional set size): {memory:,.0f} MB\n")
    print("| click to redraw, with | median ms | slowest ms | median × alone |\n|---|---|---|---|")
    for load, times in clicks.items():
        ratio = median(times) / median(clicks["one visitor"])
        print(f"| {load} | {median(times):.0f} | {max(times):.0f} | {ratio:.1f} |")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch, servers.site(Path(scratch) / "log") as site:
        asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 30, site))

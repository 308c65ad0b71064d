"""How fast a page loads and repaints, beside a bare Voilà page with one canvas, in the same run.

python -m benchmarks.site_speed
"""

import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import nbformat
import psutil
from playwright.sync_api import Page, sync_playwright

from humorcity.files.links import fragment
from humorcity.site.places import free_port
from tests.browser import chromium, servers
from tests.browser.visitor import DESKTOP

LOADS, CLICKS = 7, 20

# 250 squares on a background layer under a moving one, drawn in a batch: ipycanvas at its best.
BARE = """
from ipycanvas import MultiCanvas, hold_canvas
board, clicks = MultiCanvas(2, width=1000, height=400), []

def paint():
    board[0]._canvas_manager._current_canvas = None
    with hold_canvas():
        for n in range(250):
            board[0].fill_style = f"hsl({n}, 60%, 60%)"
            board[0].fill_rect(n % 25 * 40, n // 25 * 40, 38, 38)
    move()

def move(*_):
    clicks.append(1)
    with hold_canvas():
        board[1].clear()
        board[1].fill_rect(len(clicks) % 25 * 40, 0, 38, 38)

board.on_client_ready(paint)
board[1].on_mouse_down(move)
board
"""

# Notes the moment that ipycanvas copies its layers to the canvas on the page, with paint on them.
WATCH = """
const draw = CanvasRenderingContext2D.prototype.drawImage, fill = {};
for (const name of ["fill", "fillRect"]) {
  const original = CanvasRenderingContext2D.prototype[name];
  CanvasRenderingContext2D.prototype[name] = function (...args) {
    fill.fresh = true;
    return original.apply(this, args);
  };
}
CanvasRenderingContext2D.prototype.drawImage = function (...args) {
  draw.apply(this, args);
  if (fill.fresh) onceShown();
};
function onceShown() {
  if (document.querySelector("canvas")) window.painted ??= performance.now();
  else requestAnimationFrame(onceShown);
}
addEventListener("pointerdown", () => {
  [window.clicked, window.painted, fill.fresh] = [performance.now(), null, false];
}, true);
"""


def load_seconds(page: Page, address: str) -> float:
    page.goto("about:blank")
    page.wait_for_timeout(1000)  # for the last page's kernel to end
    page.goto(address)
    return float(page.wait_for_function("window.painted", polling=100).json_value()) / 1000


def click_ms(page: Page, selectors: list[str], clicks: int = CLICKS) -> float:
    times = []
    for number in range(clicks):
        page.wait_for_timeout(300)
        page.locator(selectors[number % len(selectors)]).first.click()
        page.wait_for_timeout(200)
        page.wait_for_function("window.painted")
        times.append(page.evaluate("painted - clicked"))
    return float(median(times))


def kernel_megabytes(server: servers.Server) -> float:
    kernels = psutil.Process(server.process.pid).children()  # stock Voilà starts them itself
    return max(k.memory_info().rss for k in server.kernels() or kernels) / 1e6


def main() -> None:
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder, port = Path(scratch), free_port(0)
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(BARE)])
        nbformat.write(notebook, folder / "bare.ipynb")
        voila = [sys.executable, "-m", "voila", "bare.ipynb", "--no-browser", f"--port={port}"]
        with (
            servers.running([*voila, "--Voila.ip=127.0.0.1"], folder / "a", cwd=folder) as bare,
            servers.site(folder / "b") as site,
        ):
            # The stock template asks a CDN for stylesheets. Failing at once costs it no time.
            offline = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
            browser = playwright.chromium.launch(
                executable_path=chromium.find(playwright), args=[*chromium.QUIET, *offline]
            )
            page = browser.new_page(**DESKTOP, reduced_motion="reduce")
            page.add_init_script(WATCH)
            pages = f"{site.address}voila/render/"
            lesson = f"{pages}learn/chase-and-pullover.ipynb"
            loads = [
                (load_seconds(page, bare.address), load_seconds(page, lesson)) for _ in range(LOADS)
            ]
            memory = [kernel_megabytes(site)]
            load_seconds(page, bare.address)
            bare_click, bare_memory = click_ms(page, ["canvas"]), kernel_megabytes(bare)
            city = fragment("players: [Ann, Bo, Cy, Di]")
            load_seconds(page, f"{pages}playground.ipynb{city}")
            page.locator('[data-key="Mode:False"]').click()
            our_click = click_ms(page, ['[data-key="move:3"]', '[data-key="Undo"]'])
            memory.append(kernel_megabytes(site))
    bare_load, our_load = (median(times) for times in zip(*loads, strict=True))
    print("| | bare page | humorcity | ratio |\n|---|---|---|---|")
    for measure, theirs, ours in (
        ("Address to painted lesson, s", bare_load, our_load),
        ("Click to repaint on the full city, ms", bare_click, our_click),
        ("Kernel's resident memory, MB", bare_memory, max(memory)),
    ):
        print(f"| {measure} | {theirs:.3g} | {ours:.3g} | {ours / theirs:.2f} |")


if __name__ == "__main__":
    main()

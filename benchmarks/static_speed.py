"""The static site beside Voilà, in one run: at full speed, and as on a slow phone and line.

python -m benchmarks.static_speed [EXPORT]
"""

import gzip
import mimetypes
import subprocess
import sys
from functools import cache
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks.site_speed import WATCH, click_ms
from benchmarks.throttles import slow_line, slow_processor
from humorcity.files.links import fragment
from tests.browser import chromium, servers
from tests.browser.exports import AFTERWARDS, FileHost
from tests.browser.visitor import DESKTOP

LESSON = "learn/chase-and-pullover"
MEASURES = (
    "Address to readable page, first visit, s",
    "Address to live lesson, first visit, s",
    "Address to live lesson, later visit, s",
    "To the next lesson, s",
    "Click to repaint on the full city, ms",
)
_CLOCK = "(performance.timeOrigin + performance.now())"
# `live` is when a board has been painted and no static HTML is left. `pictured`: its picture is in.
_NOTE_TIMES = f"""
addEventListener("click", () => ((sessionStorage.left = {_CLOCK}), (window.live = null)), true);
document.addEventListener("load", ({{ target }}) => {{
  if (target.alt) window.pictured ??= performance.now();
}}, true);
setInterval(() => {{
  if (window.painted && !document.querySelector(".site-static")) window.live ??= {_CLOCK};
}}, 10);
"""
_READABLE = (
    "Math.max(performance.getEntriesByName('first-contentful-paint')[0].startTime, pictured)"
)


@cache
def _gzipped(path):
    return gzip.compress(path.read_bytes(), 6)


def _as_a_real_host(request):
    """It compresses text, and lets it be cached for ten minutes, as GitHub Pages does."""
    path = Path(request.translate_path(request.path))
    content = path.read_bytes() if path.suffix in (".bin", ".png") else _gzipped(path)
    request.send_response(200)
    request.send_header("Content-Type", mimetypes.guess_type(path)[0] or "application/octet-stream")
    if path.suffix not in (".bin", ".png"):
        request.send_header("Content-Encoding", "gzip")
    request.send_header("Content-Length", len(content))
    request.send_header("Cache-Control", "max-age=600")
    request.end_headers()
    request.wfile.write(content)
    return True


def _seconds_to_live(page, since="performance.timeOrigin"):
    page.wait_for_function("window.live", polling=100)
    return page.evaluate(f"live - {since}") / 1000


def _visit(browser, top, ending, clicks):
    """One new visitor's times, in the order of MEASURES. Voilà shows no board until it is live."""
    with browser.new_context(**DESKTOP, reduced_motion="reduce") as context:
        context.set_default_timeout(120_000)
        context.add_init_script(WATCH + _NOTE_TIMES)
        page, is_static = context.new_page(), ending == ".html"
        page.goto(top + LESSON + ending, wait_until="commit")
        first = _seconds_to_live(page)
        readable = page.evaluate(_READABLE) / 1000 if is_static else first
        if is_static:
            page.wait_for_function("navigator.serviceWorker.controller", polling=200)
        page.goto("about:blank")
        page.wait_for_timeout(700)
        page.goto(top + LESSON + ending, wait_until="commit")
        later = _seconds_to_live(page)
        page.wait_for_timeout(1000)
        page.locator(".pager a").last.click()
        page.wait_for_url(lambda address: LESSON not in address, wait_until="commit")
        times = [readable, first, later, _seconds_to_live(page, "sessionStorage.left")]
        if clicks:
            page.goto(f"{top}playground{ending}{fragment('players: [Ann, Bo, Cy, Di]')}")
            _seconds_to_live(page)
            page.locator('[data-key="Mode:False"]').click()
            times.append(click_ms(page, ['[data-key="move:3"]', '[data-key="Undo"]'], clicks))
        page.goto("about:blank")
    return times


def _compare(title, browser, voila, static, rounds, clicks):
    tops = ((f"{voila}voila/render/", ".ipynb"), (static, ".html"))
    visits = [[_visit(browser, *top, 0 if n else clicks) for top in tops] for n in range(rounds)]
    print(f"\n| {title} | Voilà | static | ratio |\n|---|---|---|---|")
    for number, measure in enumerate(MEASURES):
        both = [[times[number] for times in pair] for pair in visits if len(pair[0]) > number]
        theirs, ours = map(median, zip(*both, strict=True))
        print(f"| {measure} | {theirs:.3g} | {ours:.3g} | {ours / theirs:.2f} |", flush=True)


def _print_sizes(export):
    def gzipped(*patterns):
        files = {path for pattern in patterns for path in export.glob(pattern) if path.is_file()}
        return sum(len(_gzipped(file)) for file in files)

    rest = gzipped(*(f"{part}*" for part in AFTERWARDS))
    start = gzipped("parts/*.js", "parts/*.css", "parts/*.bin") - rest
    print("| Gzipped | |\n|---|---|")
    print(f"| The whole export, MB | {gzipped('**/*') / 1e6:.1f} |")
    print(f"| Needed for a live lesson, MB | {start / 1e6:.1f} |")
    print(f"| Needed for Play or another page, MB | {(start + rest) / 1e6:.1f} |")
    print(f"| Needed for a rule's text, kB | {gzipped('rules.html', 'parts/site.*') / 1e3:.0f} |")


def main():
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        export = Path(sys.argv[1] if sys.argv[1:] else f"{scratch}/site")
        if not sys.argv[1:]:
            subprocess.run([*servers.HUMORCITY, "export", export], check=True, capture_output=True)
        _print_sizes(export)
        with servers.site(Path(scratch, "log")) as site, FileHost(export) as files:
            files.mishap, browser = _as_a_real_host, chromium.launch(playwright)
            _visit(browser, f"{site.address}voila/render/", ".ipynb", 0)  # the server warms up
            _compare("Full speed", browser, site.address, files.address, rounds=3, clicks=12)
            with (
                slow_line(site.address, 10e6) as voila,
                slow_line(files.address, 10e6) as static,
                slow_processor(4),
            ):
                _compare("4× slower, 10 Mbit/s", browser, voila, static, rounds=1, clicks=8)


if __name__ == "__main__":
    main()

"""Runs the pages at export: some to fill the caches for the snapshot, and all for static HTML."""

import asyncio
import gc
import json
import sys
import typing
import zipimport
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

from humorcity.teaching.city.gallery import cases
from humorcity_widgets.ui.wire import stylesheet
from humorcity_widgets.worker import cells, kernel

# These pages import nothing beyond the snapshot, so they don't wait for the rest to be downloaded.
_READY = ("index.", "learn/")
# These are run before the snapshot is taken. Each one more is quicker to open for the first time,
# and makes every first visit's download larger.
_REHEARSED = ("index.ipynb", "learn/index.ipynb", "learn/roll-and-drive.ipynb")
# What the other ready pages import, as they open or as a step shows a joke.
_ALSO_IMPORTED = ("encodings.utf_8_sig", "humorcity_widgets.city.course.driving_test")

_loaded: list[str] = []


class _BareLoop(asyncio.BaseEventLoop):
    """Pyodide's own loop holds on to JavaScript objects, which a snapshot can't."""

    _selector = SimpleNamespace(select=lambda _: [])

    def _process_events(self, _: object) -> None:
        pass


@contextmanager
def _on_a_bare_loop() -> Iterator[asyncio.AbstractEventLoop]:
    pyodides = asyncio.get_running_loop()
    asyncio._set_running_loop(None)
    try:
        yield _BareLoop()
    finally:
        asyncio._set_running_loop(pyodides)


def _run(pages: Iterable[str], look: Callable[[str, list[list[object]]], object]) -> None:
    async def run() -> None:
        for page in pages:
            look(page, kernel.run(page, "", "../" * page.count("/")))
            kernel.leave()
            await asyncio.sleep(0)  # for its tasks to end

    with _on_a_bare_loop() as loop:
        loop.run_until_complete(run())


def warm_up(code: str) -> None:
    """`code` is the path of a JSON file with the sources of each page's cells."""
    for page, sources in json.loads(Path(code).read_bytes()).items():
        kernel.CELLS[page] = [cells.Cell(source, page) for source in sources]
    _run(_REHEARSED, lambda *_: None)
    cases()  # most of the time that the playground takes to open
    for name in _ALSO_IMPORTED:
        import_module(name)
    files = [getattr(module, "__dict__", {}).get("__file__") for module in sys.modules.values()]
    tops = [f"{top}/" for top in sys.path if top]
    _loaded.extend(f.removeprefix(top) for f in files for top in tops if f and f.startswith(top))
    zipimport._zip_directory_cache.clear()  # type: ignore[attr-defined]  # the archive will differ
    typing.clear_overloads()
    sys._clear_internal_caches()  # type: ignore[attr-defined]
    gc.collect()
    gc.freeze()


def report() -> str:
    """What the export needs to know, as JSON. It is asked for after the snapshot is taken."""
    from humorcity_widgets.worker.static_html import StaticHtml, rule_texts

    static_html = StaticHtml()
    _run(kernel.CELLS, static_html.add)
    return json.dumps(
        {
            "loaded": _loaded,
            "ready": _READY,
            "static_html": static_html.by_page,
            "pictures": static_html.pictures,
            "rules": rule_texts(),
            "stylesheet": stylesheet(),
        }
    )

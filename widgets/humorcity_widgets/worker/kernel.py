"""Shows one page at a time. The only code that it runs is the cells that it was exported with."""

import json
import random
import sys
from collections.abc import Callable
from typing import Any

import ipywidgets
from ipywidgets.widgets.widget import _instances

from humorcity_widgets.ui.host import use
from humorcity_widgets.ui.page import Page
from humorcity_widgets.ui.wire import wire
from humorcity_widgets.worker import comms
from humorcity_widgets.worker.cells import Cell, as_html, display
from humorcity_widgets.worker.host import StaticHost
from humorcity_widgets.worker.library import Fetcher

CELLS: dict[str, list[Cell]] = {}
_LASTING = {wire().model_id, *_instances}  # ipycanvas has one for all its canvases

receive = comms.receive


def start(post: comms.Post, fetch: Callable[[str], bool]) -> None:
    random.seed()  # or every visitor would have the snapshot's dice
    sys.meta_path.insert(0, Fetcher(fetch))
    comms.connect(post)


def run(page: str, address: str, root: str, crashed: bool = False) -> list[list[object]]:
    """The outputs of each cell. `root` is the address of the site's top folder."""
    leave()
    use(StaticHost(root, address, crashed=crashed))
    names: dict[str, Any] = {"__name__": "__main__", "display": display, "__address__": address}
    return [cell.run(names) for cell in CELLS[page]]


def show(page: str, address: str, root: str, crashed: bool) -> str:
    cells = run(page, address, root, crashed)
    return json.dumps([list(map(_for_the_page, outputs)) for outputs in cells])


def leave() -> None:
    for page in open_pages():
        page.close()
    for key in _instances.keys() - _LASTING:
        if widget := _instances.get(key):
            widget.close()


def open_pages() -> list[Page]:
    return [widget for widget in _instances.values() if isinstance(widget, Page)]


def _for_the_page(output: object) -> dict[str, str]:
    if isinstance(output, ipywidgets.Widget):
        return {"widget": output.model_id}
    return {"html": as_html(output)}

"""Serves an export to this machine, to try it before it is published."""

import asyncio
import threading
import webbrowser
from contextlib import suppress
from mimetypes import MimeTypes
from pathlib import Path
from typing import Any

import click
from tornado.web import Application, RedirectHandler, StaticFileHandler

from humorcity.files.text import refusal
from humorcity.site import places
from humorcity.site.static.folder import LISTING
from humorcity.site.static.offline import NOT_FOUND

# At the top, its service worker would go on answering for `humorcity serve` on the same port.
_PATH = "/preview/"
# Python's own table. The usual one follows Windows' registry, where a script may be text/plain.
_TYPES = MimeTypes()


class _Files(StaticFileHandler):
    def get_content_type(self) -> str:
        kind, _ = _TYPES.guess_type(self.absolute_path or "")
        return kind or "application/octet-stream"

    def set_extra_headers(self, path: str) -> None:
        self.set_header("Cache-Control", "no-cache")

    def write_error(self, status_code: int, **_: Any) -> None:
        self.finish(Path(self.root, NOT_FOUND).read_bytes())


def preview(folder: Path, port: int | None, *, open_browser: bool) -> None:
    if not (folder / LISTING).is_file():
        raise refusal("This is not a folder that `humorcity export` wrote.", str(folder))
    with suppress(KeyboardInterrupt):
        asyncio.run(_serve(folder, places.free_port(port), open_browser))


async def _serve(folder: Path, port: int, open_browser: bool) -> None:
    routes: list[Any] = [
        (f"{_PATH}(.*)", _Files, {"path": str(folder), "default_filename": "index.html"}),
        (".*", RedirectHandler, {"url": _PATH, "permanent": False}),
    ]
    Application(routes, log_function=lambda _: None).listen(port, places.HOST)
    address = f"http://{places.HOST}:{port}{_PATH}"
    click.echo(f"{folder} is at {address}\nPress Ctrl-C to stop.")
    if open_browser:
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    await asyncio.Event().wait()

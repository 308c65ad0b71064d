"""The site: standalone Voilà, which never runs code sent by a page, with our own template."""

import asyncio
import logging
import os
import signal
import socket
import threading
import webbrowser
from typing import Any

import click
from jupyter_server.services.contents.largefilemanager import LargeFileManager
from tornado.web import HTTPError, RedirectHandler
from traitlets.config import Config
from voila.app import Voila
from voila.handler import BaseVoilaHandler
from voila.static_file_handler import AllowListFileHandler
from voila.tornado.contentshandler import VoilaContentsHandler
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.treehandler import TornadoVoilaTreeHandler

from humorcity.site import forking, places, templates
from humorcity.site.door import Door
from humorcity.site.kernels import Kernels
from humorcity.site.seats import Seats

# A page ends its kernel as it closes. These are for the pages that never got to.
ABANDONED_AFTER_SECONDS = 120
CULL_EVERY_SECONDS = 30

_FILE_BROWSING = (AllowListFileHandler, TornadoVoilaTreeHandler, VoilaContentsHandler)
_EVERY_ADDRESS = ("", "0.0.0.0", "::")


class _Notebooks(LargeFileManager):
    def mark_trusted_cells(self, nb: object, path: str = "") -> None:
        """Ours hold no output to trust. The check would write to the home folder, and warn."""


class _DeadEnd(BaseVoilaHandler):  # type: ignore[misc]
    def get(self) -> None:
        raise HTTPError(404)


class Site(Voila):  # type: ignore[misc]
    seats: Seats

    def init_settings(self) -> dict[str, Any]:
        settings = super().init_settings()
        self.kernel_manager.seats = self.seats
        return {
            **settings,
            "contents_manager": _Notebooks(parent=self),
            "starting": asyncio.Semaphore(2 * (os.cpu_count() or 1)),
            # Voilà's own setting for this is ignored. It takes a first visit from 4.7 MB to 1.5.
            "compress_response": True,
        }

    def init_handlers(self) -> list[Any]:
        landing = {"url": "/voila/render/index.ipynb", "permanent": False}
        needed = [
            (path, Door if handler is TornadoVoilaHandler else handler, *options)
            for path, handler, *options in super().init_handlers()
            if handler not in _FILE_BROWSING
        ]
        return [
            (r"/(?:voila/?(?:render/?|tree.*)?)?", RedirectHandler, landing),
            *needed,
            (".*", _DeadEnd, {"voila_configuration": self.voila_configuration}),
        ]


def serve_site(host: str, port: int | None, most_visitors: int, *, open_browser: bool) -> None:
    places.put_ours_first_on_jupyter_path()
    port = places.free_port(port, host)
    if host != places.HOST:
        os.environ.setdefault("HUMORCITY_JOBS", "2")  # the cores are the whole class's
    if forking.CAN_FORK:
        forking.warm_up()
    templates.compile_only_once()
    config = Config()
    config.Voila.update(ip=host, port=port, port_retries=0, open_browser=False)
    config.Voila.update(root_dir=str(places.notebooks()), log_level="WARN")
    config.VoilaConfiguration.update(template="humorcity", allow_template_override="NO")
    config.VoilaConfiguration.update(allow_theme_override="NO", multi_kernel_manager_class=Kernels)
    config.VoilaExecutor.cell_error_instruction = "Try reloading. The server's log has the cause."
    config.MappingKernelManager.update(
        cull_idle_timeout=ABANDONED_AFTER_SECONDS,
        cull_interval=CULL_EVERY_SECONDS,
        transport_encryption="auto",
    )
    config.KernelRestarter.restart_limit = 0  # a new kernel would know nothing of the page
    # Tornado mistakes Jupyter's own ping settings for its, and warns of them to no purpose.
    logging.getLogger("tornado.general").addFilter(lambda line: "_ping_" not in str(line.msg))
    loop = asyncio.new_event_loop()
    asyncio.set_event_loop(loop)
    site = Site(config=config)
    site.seats = Seats(most_visitors)
    site.initialize([])
    # Stopping the loop lets Voilà shut its kernels down, even when started in the background.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: loop.call_soon_threadsafe(loop.stop))
    loop.call_soon(_announce, host, port, open_browser)
    site.start()


def _announce(host: str, port: int, open_browser: bool) -> None:
    here = (places.HOST if ":" not in host else "::1") if host in _EVERY_ADDRESS else host
    address = f"http://[{here}]:{port}/" if ":" in here else f"http://{here}:{port}/"
    click.echo(f"Humor City is at {address}")
    if host in _EVERY_ADDRESS:
        name = socket.gethostname()
        click.echo(f"Others reach it by this machine's name or IP address: http://{name}:{port}/")
    click.echo("Press Ctrl-C to stop.")
    if open_browser:
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

"""The site: standalone Voilà, which never runs code sent by a page, with our own template."""

import asyncio
import logging
import os
import signal
import threading
import webbrowser
from typing import Any

import click
from jupyter_server.services.contents.largefilemanager import LargeFileManager
from traitlets.config import Config
from voila.app import Voila

from humorcity.games.site_edition import site_edition
from humorcity.site import join, kernel_forking, listening, places
from humorcity.site.kernels import PageKernelManager
from humorcity.site.naming import site_name
from humorcity.site.relay.server import allow_sockets_for
from humorcity.site.relay.tables import Tables
from humorcity.site.routes import site_routes
from humorcity.site.visitor_limit import Slots, VisitorLimit

# A page ends its kernel as it closes. These are for the pages that never got to.
ABANDONED_AFTER_SECONDS = 120
CULL_EVERY_SECONDS = 30


class _UnsignedNotebooks(LargeFileManager):
    def mark_trusted_cells(self, nb: object, path: str = "") -> None:
        """Ours hold no output to trust. The check would write to the home folder, and warn."""


class SiteServer(Voila):  # type: ignore[misc]
    visitor_limit: VisitorLimit
    tables: Tables

    def load_config_file(self, *_: object, **__: object) -> None:
        """None is read: a stray voila.json would outrank the flags, and all our precautions."""

    def init_settings(self) -> dict[str, Any]:
        settings = super().init_settings()
        self.kernel_manager.visitor_limit = self.visitor_limit
        return {
            **settings,
            "contents_manager": _UnsignedNotebooks(parent=self),
            "jinja_template_vars": {"site_name": site_name()},
            "starting": asyncio.Semaphore(2 * (os.cpu_count() or 1)),
            # Voilà's own setting for this is ignored. It takes a first visit from 4.7 MB to 1.5.
            "compress_response": True,
        }

    def init_handlers(self) -> list[Any]:
        stock = super().init_handlers()
        return site_routes(stock, self.base_url, self.voila_configuration, self.tables)


def serve_site(
    host: str, port: int | None, most_visitors: int, *, open_browser: bool, base_url: str = "/"
) -> None:
    places.put_ours_first_on_jupyter_path()
    port = places.free_port(port, host)
    if host != places.HOST or base_url != "/":
        os.environ.setdefault("HUMORCITY_JOBS", "2")  # the cores are the whole class's
    if kernel_forking.CAN_FORK:
        kernel_forking.start_fork_server()
    config = Config()
    config.Voila.update(ip=host, port=port, port_retries=0, base_url=base_url, open_browser=False)
    config.Voila.update(root_dir=str(places.notebooks()), log_level="WARN")
    config.VoilaConfiguration.update(template="humorcity", allow_template_override="NO")
    config.VoilaConfiguration.update(
        allow_theme_override="NO", extension_allowlist=places.EXTENSIONS
    )
    config.VoilaConfiguration.multi_kernel_manager_class = PageKernelManager
    shared, join_page = listening.address_for_others(host, port), base_url + join.PAGE
    join_link = [join_page, join.RELAY_BESIDE_IT, shared and shared + join_page]
    config.VoilaConfiguration.page_config_hook = lambda page, **_: {**page, "joinLink": join_link}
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
    site = SiteServer(config=config)
    slots = Slots(most_visitors)
    site.visitor_limit, site.tables = VisitorLimit(slots), Tables(slots.most_pages)
    allow_sockets_for(slots.most_pages)
    site.initialize([])
    # Stopping the loop lets Voilà shut its kernels down, even when started in the background.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: loop.call_soon_threadsafe(loop.stop))
    loop.call_soon(_announce, host, port, base_url, open_browser)
    site.start()


def _announce(host: str, port: int, base_url: str, open_browser: bool) -> None:
    address = listening.address_here(host, port) + base_url
    click.echo(f"{site_edition().title} is at {address}")
    if shared := listening.address_for_others(host, port):
        click.echo(f"Others reach it by this machine's name or IP address: {shared}{base_url}")
    click.echo("Press Ctrl-C to stop.")
    if open_browser:
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

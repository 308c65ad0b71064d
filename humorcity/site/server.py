"""The site: standalone Voilà, which never runs code sent by a page, with our own template."""

import asyncio
import signal
import threading
import webbrowser
from typing import Any

import click
from tornado.web import RedirectHandler
from traitlets.config import Config
from voila.app import Voila

from humorcity.site import places

# A page ends its kernel as it closes. These are for the pages that never got to.
ABANDONED_AFTER_SECONDS = 120
CULL_EVERY_SECONDS = 30


class Site(Voila):  # type: ignore[misc]
    def init_settings(self) -> dict[str, Any]:
        # Voilà's own setting for this is ignored. It takes a first visit from 4.7 MB to 1.5.
        return {**super().init_settings(), "compress_response": True}

    def init_handlers(self) -> list[Any]:
        landing = {"url": f"{self.base_url}voila/render/index.ipynb", "permanent": False}
        return [(self.server_url, RedirectHandler, landing), *super().init_handlers()]


def serve_site(port: int | None, *, open_browser: bool) -> None:
    places.put_ours_first_on_jupyter_path()
    port = places.free_port(port)
    config = Config()
    config.Voila.update(ip=places.HOST, port=port, port_retries=0, open_browser=False)
    config.Voila.update(root_dir=str(places.notebooks()), log_level="WARN")
    config.VoilaConfiguration.update(template="humorcity", allow_template_override="NO")
    config.VoilaConfiguration.update(allow_theme_override="NO")
    config.MappingKernelManager.update(
        cull_idle_timeout=ABANDONED_AFTER_SECONDS, cull_interval=CULL_EVERY_SECONDS
    )
    loop = asyncio.new_event_loop()
    asyncio.set_event_loop(loop)
    site = Site(config=config)
    site.initialize([])
    # Stopping the loop lets Voilà shut its kernels down, even when started in the background.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: loop.call_soon_threadsafe(loop.stop))
    loop.call_soon(_announce, f"http://{places.HOST}:{port}/", open_browser)
    site.start()


def _announce(address: str, open_browser: bool) -> None:
    click.echo(f"Humor City is at {address}\nPress Ctrl-C to stop.")
    if open_browser:
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

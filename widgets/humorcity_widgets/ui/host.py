"""All that differs between Voilà, JupyterLab and the static site. See also static/host.js."""

import os
from functools import cached_property
from pathlib import Path
from urllib.parse import parse_qsl

from humorcity.games.edition import Edition
from humorcity.games.site_edition import site_edition
from humorcity.site.addresses import lasting


class Host:
    """A kernel, under Voilà or in JupyterLab. A `page` is a path from the top of the site."""

    can_start_processes = True
    can_draw_pngs = True  # or else the browser does
    crashed = False  # whether Python died, or never got this page open, at the last visit
    embed_page: str | None = None  # the address of what shows a scenario in a frame

    @property
    def edition(self) -> Edition:
        return site_edition()

    @property
    def query(self) -> dict[str, str]:
        """That of the page's address, before the browser has been heard from. Voilà passes it."""
        return dict(parse_qsl(os.environ.get("QUERY_STRING", "")))

    @cached_property
    def root(self) -> str:
        """A kernel runs in its notebook's folder, and the top folder has the course in it."""
        return "../" if Path("../learn/index.ipynb").exists() else ""

    def href(self, page: str) -> str:
        return self.root + page

    def to_share(self, current_address: str, page: str) -> str:
        """The address of `page` for somebody else to open."""
        return lasting(current_address, page)


_hosts = [Host()]


def host() -> Host:
    return _hosts[0]


def use(another: Host) -> None:
    _hosts[0] = another

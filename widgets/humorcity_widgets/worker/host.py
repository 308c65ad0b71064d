"""The static site, as a host."""

from urllib.parse import parse_qsl, urlsplit

from humorcity.site.addresses import as_static
from humorcity_widgets.ui.host import Host


class StaticHost(Host):
    """`root` is the address of the site's top folder."""

    can_start_processes = False
    can_draw_pngs = False

    def __init__(self, root: str, address: str, *, crashed: bool = False) -> None:
        self.crashed = crashed
        self.root, self._query = root, urlsplit(address).query
        self.embed_page = self.href("embed.html")

    @property
    def query(self) -> dict[str, str]:
        return dict(parse_qsl(self._query))

    def href(self, page: str) -> str:
        return self.root + as_static(page)

    def to_share(self, current_address: str, page: str) -> str:
        return self.href(page)

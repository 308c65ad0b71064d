"""Serves the tour, with no kernel and no slot. On Binder it is a Jupyter server extension."""

import re
from functools import lru_cache
from http import HTTPStatus

from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.serverapp import ServerApp
from tornado.web import HTTPError, authenticated

from humorcity.site import notebook_html, places

ROUTE = f"voila/render/({places.READ_ONLY_FOLDER}.*)"


class ReadOnlyPageHandler(JupyterHandler):
    @authenticated
    def get(self, path: str) -> None:
        if path not in places.pages():
            raise HTTPError(HTTPStatus.NOT_FOUND)
        self.finish(_rendered(path, (places.notebooks() / path).stat().st_mtime_ns))


@lru_cache
def _rendered(page: str, _version: int) -> str:
    """Rendering holds up every visitor's clicks, so it is done once."""
    return notebook_html.read_only_page(page)


def _load_jupyter_server_extension(server: ServerApp) -> None:
    """Extensions load in order of name, so this route comes before Voilà's."""
    routes = [(re.escape(server.base_url) + ROUTE, ReadOnlyPageHandler)]
    server.web_app.add_handlers(".*$", routes)  # type: ignore[no-untyped-call]


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]

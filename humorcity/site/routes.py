"""All that the site answers. Whatever else Voilà offers, such as its file browser, is left out."""

import re
from http import HTTPStatus
from typing import Any

from jupyter_server.services.kernels.handlers import KernelHandler
from jupyter_server.services.kernels.websocket import KernelWebsocketHandler
from tornado.web import RedirectHandler, RequestHandler
from voila.handler import BaseVoilaHandler
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from humorcity.site import join, read_only_handler
from humorcity.site.page_handler import KernelStatusHandler, LivePageHandler
from humorcity.site.relay.handler import RelayHandler
from humorcity.site.relay.tables import Tables

_KERNEL = r"api/kernels/(?P<kernel_id>\w+-\w+-\w+-\w+-\w+)"
_ALLOWED = (
    _KERNEL,
    f"{_KERNEL}/channels",
    "voila/api/shutdown/(.*)",
    "voila/api/themes/(.*)",
    "voila/labextensions/(.*)",
    "voila/static/(.*)",
    "voila/render/(.*)",
)
_REPLACED = {
    TornadoVoilaHandler: LivePageHandler,
    KernelHandler: KernelStatusHandler,
    # Voilà's hangs the whole server on a binary message if a proxy has dropped the subprotocol.
    VoilaKernelWebsocketHandler: KernelWebsocketHandler,
}


class NotFoundHandler(BaseVoilaHandler):  # type: ignore[misc]
    def get(self) -> None:
        self.set_status(HTTPStatus.NOT_FOUND)
        outside = not self.request.path.startswith(self.base_url)
        self.finish(self.render_template("error.html", status_code=404, outside_base_url=outside))


class TourHandler(read_only_handler.ReadOnlyPageHandler, BaseVoilaHandler):  # type: ignore[misc]
    """With the site's own page for an error."""


class JoinHandler(RequestHandler):
    """A guest takes no kernel, and no visitor's slot."""

    def initialize(self, page: str) -> None:
        self._page = page

    def get(self) -> None:
        self.finish(self._page)


def site_routes(
    stock: list[Any], base_url: str, configuration: object, tables: Tables
) -> list[Any]:
    """`stock` is Voilà's own list of routes."""
    top = re.escape(base_url)
    by_path = {path.removeprefix(base_url): rest for path, *rest in stock}
    landing = {"url": f"{base_url}voila/render/index.ipynb", "permanent": False}
    live_page = {"url": base_url + "voila/render/{0}.ipynb", "permanent": False}
    themed = {"voila_configuration": configuration}
    routes: list[Any] = [
        (f"(?:/|{top}?|{top}voila/?(?:render/?|tree.*)?)", RedirectHandler, landing),
        (top + re.escape(join.PAGE), JoinHandler, {"page": join.join_page(join.RELAY_BESIDE_IT)}),
        (top + join.RELAY_BESIDE_IT, RelayHandler, {"tables": tables}),
        # So that a link made for the static site opens here too.
        (top + r"((?!voila/)[\w/-]+)\.html", RedirectHandler, live_page),
        (top + read_only_handler.ROUTE, TourHandler, themed),
    ]
    for path in _ALLOWED:
        handler, *options = by_path[path]
        routes.append((top + path, _REPLACED.get(handler, handler), *options))
    return [*routes, (".*", NotFoundHandler, themed)]

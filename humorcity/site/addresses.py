"""Addresses to pass on. They never hold a token, and on Binder they outlive the visit."""

import os
import re
from urllib.parse import quote, urlsplit

from humorcity.files.text import refusal
from humorcity.site import places

PAGES = "voila/render/"
# A launch link carries its page in the query, and proxies refuse a request line past 8 kB.
MAX_LAUNCH_LINK_LENGTH = 7_500

_BELOW_THE_SERVER = re.compile(r"/(voila/render|(lab|doc)(/workspaces/[^/]+)?/tree)/.*|/lab/?$")


def lasting(current_address: str, page: str) -> str:
    """The address of `page`, a path from the top of the site, for somebody else to open."""
    host = os.environ.get("BINDER_LAUNCH_HOST")
    # The persistent one names the commit, so the link opens on the version that made it.
    request = os.environ.get("BINDER_PERSISTENT_REQUEST") or os.environ.get("BINDER_REQUEST")
    if not (host and request):
        return _on_server(current_address, page)
    link = launch_link(f"{host.rstrip('/')}/{request.strip('/')}", PAGES + page)
    if len(link) > MAX_LAUNCH_LINK_LENGTH:
        raise refusal("This scenario is too big for a Binder link. Download it instead.", None)
    return link


def on_site(site: str, page: str) -> str:
    """The address of `page` on a site, given the address of its top folder or of any of its pages.

    A folder doesn't show which host it is. It gets the static site's link, which `humorcity serve`
    answers too.
    """
    try:
        parts = urlsplit(site := site.strip())
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.netloc:
        reason = "A site's address must begin with https:// or http://, as a browser shows it."
        raise refusal(reason, None)
    if _BELOW_THE_SERVER.search(parts.path):
        return _on_server(site, page)
    is_page = parts.path.endswith(".html")
    top = _top_of_a_static_site(parts.path) if is_page else parts.path.rstrip("/") + "/"
    return _with_path(site, top) + as_static(page)


def _on_server(address: str, page: str) -> str:
    top = _BELOW_THE_SERVER.sub("", urlsplit(address).path).rstrip("/")
    return _with_path(address, f"{top}/{PAGES}") + page


def _with_path(address: str, path: str) -> str:
    """Leaves out any login, query and fragment."""
    parts = urlsplit(address)
    host = parts.netloc.rpartition("@")[2]
    return parts._replace(netloc=host, path=path, query="", fragment="").geturl()


def as_static(page: str) -> str:
    """What the static site calls `page`, which may have a query and a fragment."""
    return re.sub(r"^([^?#]*)\.ipynb", r"\1.html", page)


def _top_of_a_static_site(path: str) -> str:
    known = [page for page in map(as_static, places.pages()) if path.endswith(f"/{page}")]
    return path.removesuffix(max(known, key=len, default=path.rpartition("/")[2]))


def launch_link(launcher: str, path: str) -> str:
    """`launcher` is a repository's address on a BinderHub; `path` is below the server it starts."""
    return f"{launcher}?urlpath={quote(path, safe='')}"

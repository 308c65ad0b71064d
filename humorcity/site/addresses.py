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
        return on_site(current_address, page)
    link = launch_link(f"{host.rstrip('/')}/{request.strip('/')}", PAGES + page)
    if len(link) > MAX_LAUNCH_LINK_LENGTH:
        raise refusal("This scenario is too big for a Binder link. Download it instead.", None)
    return link


def on_site(site: str, page: str) -> str:
    """`site` is the address of a server or any page on it, or of a page of the static site."""
    parts = urlsplit(site)
    host = parts.netloc.rpartition("@")[2]
    if parts.path.endswith(".html"):
        top, page = _top_of_a_static_site(parts.path), as_static(page)
    else:
        top = f"{_BELOW_THE_SERVER.sub('', parts.path).rstrip('/')}/{PAGES}"
    return parts._replace(netloc=host, path=top, query="", fragment="").geturl() + page


def as_static(page: str) -> str:
    """What the static site calls `page`, which may have a query and a fragment."""
    return re.sub(r"^([^?#]*)\.ipynb", r"\1.html", page)


def _top_of_a_static_site(path: str) -> str:
    known = [page for page in map(as_static, places.pages()) if path.endswith(f"/{page}")]
    return path.removesuffix(max(known, key=len, default=path.rpartition("/")[2]))


def launch_link(launcher: str, path: str) -> str:
    """`launcher` is a repository's address on a BinderHub; `path` is below the server it starts."""
    return f"{launcher}?urlpath={quote(path, safe='')}"

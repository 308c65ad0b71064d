"""How well-known hosts answer, as far as it matters to us. Each is a `mishap` for a FileHost."""

import re
from pathlib import Path
from urllib.parse import urljoin, urlsplit

from tests.browser.exports import send

_LINK = re.compile(r'(<a\b[^>]*?\bhref=)"([^":?#]*\.html)([^"]*)"')


def _pretty(path):
    return re.sub(r"(?:(?<=/)index)?\.html$", "", path)


def _redirect(request, path):
    address = urlsplit(request.path)._replace(path=path).geturl()
    return send(request, b"", status=308, Location=address)


def github_pages(request, alter=lambda page: page):
    """Like the other two, it finds x.html for x, adds a folder's slash, or shows 404.html."""
    path, name = urlsplit(request.path).path, request.translate_path(request.path)
    if Path(name).is_dir() and not path.endswith("/"):
        return _redirect(request, f"{path}/")
    files = (Path(name + ending) for ending in ("", "index.html", ".html"))
    found = next(filter(Path.is_file, files), None)
    if found and found.suffix != ".html":
        return False
    page = (found or request.host.folder / "404.html").read_text("utf-8")
    return send(request, alter(page).encode(), "text/html", 200 if found else 404)


def netlify(request):
    """With Pretty URLs, which takes .html off the links in each page."""

    def prettified(link):
        return f"{link[1]}'{_pretty(urljoin(request.path, link[2]))}{link[3]}'"

    return github_pages(request, lambda page: _LINK.sub(prettified, page))


def cloudflare_pages(request):
    """It redirects x.html to x, and x/index.html to x/."""
    path = urlsplit(request.path).path
    if path.endswith(".html") and Path(request.translate_path(path)).is_file():
        return _redirect(request, _pretty(path))
    return github_pages(request)


def scripts_as_plain_text(request):
    """`python -m http.server`, on a Windows machine whose registry says so."""
    file = Path(request.translate_path(request.path))
    return file.suffix == ".js" and send(request, file.read_bytes(), "text/plain")

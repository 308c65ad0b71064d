"""What lets the site be installed, and work with no signal."""

import json
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256

from humorcity.drawing.png import png
from humorcity.drawing.shapes import Frame, box, disc
from humorcity.drawing.svg import svg
from humorcity.games.credits import credits
from humorcity.games.site_edition import site_edition
from humorcity.site.static.published import Published

SERVICE_WORKER = "service-worker.js"
NOT_FOUND = "404.html"
_PIPS = ((32, 32), (68, 32), (50, 50), (32, 68), (68, 68))  # clear of any mask that a phone cuts
_DIE = [box(50, 50, 102, 102, "#ffd23f"), *(disc(x, y, 8, "#22262e") for x, y in _PIPS)]


def icon(published: Published, size: int) -> str:
    return published.add("icon.png", png(_DIE, Frame(0, 0, 100, 100), longest_side=size))


def die_as_svg() -> bytes:
    return svg(_DIE, Frame(-100, -70, 300, 300), width=300).encode()


def manifest(published: Published) -> bytes:
    icons = [
        {
            "src": icon(published, size),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": use,
        }
        for size, use in ((192, "any"), (512, "any"), (512, "maskable"))
    ]
    edition = site_edition()
    about = "An unofficial rulebook and playground for the board game Humor City"
    app = {
        "name": edition.title,
        "description": ". ".join(filter(None, (about, credits(edition)))),
        "start_url": "index.html",
        "scope": "./",
        # Only this makes an app of it in Safari, and so spares it the purge after seven days.
        "display": "standalone",
        "display_override": ["minimal-ui"],  # which has a Back button, in browsers that know it
        "theme_color": "#2b303a",
        "background_color": "#fbf7ea",
        "icons": icons,
    }
    return json.dumps(app, indent=1).encode()


def service_worker(script: bytes, version: str, files: Mapping[str, bytes]) -> bytes:
    digests = {name: None if name.endswith(".html") else _digest(it) for name, it in files.items()}
    return (
        f"const EXPORT = {json.dumps({'version': version, 'files': digests})};\n".encode() + script
    )


def _digest(content: bytes) -> str:
    return f"sha256-{b64encode(sha256(content).digest()).decode()}"

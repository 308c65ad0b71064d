"""join.html, a guest's page. It is one file, the same on every host, and runs no Python."""

import json
import re
from base64 import b64encode
from hashlib import sha256
from importlib.resources import files
from pathlib import Path
from urllib.parse import urlsplit

from jinja2 import Environment, FileSystemLoader

from humorcity.games.site_edition import site_edition, storage_prefix
from humorcity.site import places
from humorcity.site.naming import site_name

PAGE = "join.html"
RELAY_BESIDE_IT = "relay"  # where `humorcity serve` has its own
# Those of the widgets' that a guest's panels use, and last its own.
STYLESHEETS = ("base", "house", "joyride", "play", "race", "table", "guest")

_HERE = Path(__file__).parent
_ENTRY = "guest.js"
_START = f'run(JSON.parse(document.getElementById("modules").text), "{_ENTRY}");'
_IMPORT = re.compile(r'^import .*"\./([\w-]+\.js)', re.MULTILINE)  # as in loader.js
_templates = Environment(loader=FileSystemLoader([_HERE, places.TEMPLATES]), autoescape=True)


def join_page(relay: str | None, version: str = "") -> str:
    """`relay` is a whole address, or RELAY_BESIDE_IT. `version` is an export's."""
    script = _source("loader.js") + _START
    return _templates.get_template(PAGE).render(
        title=site_edition().title,
        name=site_name(),
        storage_prefix=storage_prefix(),
        relay=relay,
        version=version,
        policy=_policy(script, relay),
        styles="".join(_source(f"{name}.css") for name in STYLESHEETS),
        modules=json.dumps(_with_imports(_ENTRY, {})).replace("<", r"\u003c"),
        script=script,
    )


def _policy(script: str, relay: str | None) -> str:
    """Anybody can host a table, so what a host sends may run nothing and fetch nothing.

    Only a script can make a blob, and ours makes them of the page's own modules.
    """
    digest = b64encode(sha256(script.encode()).digest()).decode()
    parts = urlsplit(relay or "")
    socket = f"{parts.scheme}://{parts.netloc}" if parts.netloc else "'self'" if relay else "'none'"
    return (
        f"default-src 'none'; script-src 'sha256-{digest}' blob:; connect-src {socket}; "
        "style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'"
    )


def _with_imports(name: str, sources: dict[str, str]) -> dict[str, str]:
    if name not in sources:
        sources[name] = _source(name)
        for imported in _IMPORT.findall(sources[name]):
            _with_imports(imported, sources)
    return sources


def _source(name: str) -> str:
    """What only a guest needs is kept here, since every page is sent all the widgets' scripts."""
    own = _HERE / name
    return (own if own.exists() else files("humorcity_widgets") / "static" / name).read_text(
        "utf-8"
    )

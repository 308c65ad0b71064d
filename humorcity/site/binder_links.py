"""Writes the Binder links into a checkout's README, docs and tour. `make binder-links` runs it."""

import json
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import quote, urlsplit

from humorcity.core.errors import InvalidInput
from humorcity.files.saving import write_file
from humorcity.files.text import read_text, refusal
from humorcity.site.addresses import PAGES, launch_link

BINDER = "https://mybinder.org"
SETTING = Path("binder/repository.txt")
NOT_SET = (
    "There are no Binder links yet, as the repository's public address isn't set: "
    "put it in `binder/repository.txt` and run `make binder-links`."
)
# Each link's label, and the path that it opens below the server.
DESTINATIONS = {
    "The landing page": f"{PAGES}index.ipynb",
    "Lesson 1: Roll and drive": f"{PAGES}learn/roll-and-drive.ipynb",
    "The rules": f"{PAGES}rules.ipynb",
    "Play a game": f"{PAGES}play.ipynb",
    "Pullover: Caught in front of an empty store": f"{PAGES}playground.ipynb?case=empty-store",
    "The designer's tour, in JupyterLab": "lab/tree/tour/index.ipynb",
}
_BLOCK = re.compile(r"(?s)(?<=<!-- binder links -->\n).*?(?=<!-- end of binder links -->)")


def _tour(notebooks: Path) -> list[Path]:
    return sorted(notebooks.glob("tour/*.ipynb"))


def _in_lab(notebook: Path) -> str:
    return f"lab/tree/tour/{notebook.name}"


def launcher(repository: str) -> str:
    """Binder's address for a repository's default branch. A login in the address is left out."""
    address = re.sub(r"^[\w.-]+@([\w.-]+):/?", r"ssh://\1/", repository)
    parts = urlsplit(address if "://" in address else f"https://{address}")
    path = parts.path.strip("/").removesuffix(".git")
    if parts.scheme == "file" or "." not in (parts.hostname or "").strip(".") or not path:
        reason = "The repository's address must be public, like https://github.com/OWNER/NAME."
        raise refusal(reason, str(SETTING))
    host = str(parts.hostname).removeprefix("www.")
    if host == "github.com":
        return f"{BINDER}/v2/gh/{'/'.join(path.split('/')[:2])}/HEAD"
    if host == "gitlab.com":
        return f"{BINDER}/v2/gl/{quote(path.partition('/-/')[0], safe='')}/HEAD"
    host = parts.netloc.rpartition("@")[2] if parts.scheme == "https" else host
    return f"{BINDER}/v2/git/{quote(f'https://{host}{parts.path}', safe='')}/HEAD"


def with_links(checkout: Path, repository: str | None) -> dict[Path, str]:
    """The README, the hosting page and the tour's notebooks, as they should read."""
    if repository:
        start = launcher(repository)
        links = {label: launch_link(start, path) for label, path in DESTINATIONS.items()}
        line = f"[Open it on Binder]({links['The landing page']}), with nothing to install."
        rows = [f"- [{label}]({link})" for label, link in links.items()]
    else:
        line = NOT_SET
        rows = [NOT_SET, "", "| They will open | at |", "|---|---|"]
        rows += [f"| {label} | `{path}` |" for label, path in DESTINATIONS.items()]
    blocks = {checkout / "README.md": [line], checkout / "docs" / "hosting.md": rows}
    docs = {path: _filled(path, path.read_text("utf-8"), lines) for path, lines in blocks.items()}
    return docs | {path: _linked(path, repository) for path in _tour(checkout / "notebooks")}


def _linked(path: Path, repository: str | None) -> str:
    """With its own link in its first cell, and laid out as Jupyter saves it."""
    notebook = json.loads(path.read_bytes())
    link = repository and launch_link(launcher(repository), _in_lab(path))
    lines = [f"[Run this notebook on Binder]({link}), with nothing to install."] if link else []
    first = notebook["cells"][0]
    first["source"] = _filled(path, "".join(first["source"]), lines).splitlines(keepends=True)
    return json.dumps(notebook, indent=1, sort_keys=True, ensure_ascii=False) + "\n"


def _filled(path: Path, text: str, lines: list[str]) -> str:
    text, blocks = _BLOCK.subn(lambda _: "".join(f"{line}\n" for line in lines), text)
    if not blocks:
        raise refusal("The <!-- binder links --> marks have gone. Put them back.", str(path))
    return text


def setting(checkout: Path) -> str | None:
    lines = map(str.strip, read_text(checkout / SETTING).splitlines())
    return next((line for line in lines if line and not line.startswith("#")), None)


def _remote(checkout: Path) -> str:
    command = ["git", "remote", "get-url", "origin"]
    found = subprocess.run(command, cwd=checkout, capture_output=True, text=True, check=False)
    if found.returncode:
        raise refusal("No address is set here, and git has no remote 'origin'.", str(SETTING))
    return found.stdout.strip()


def write_links(checkout: Path) -> None:
    for path, text in with_links(checkout, setting(checkout) or _remote(checkout)).items():
        write_file(path, text.encode(), overwrite=True)
        print(f"Wrote {path}")


if __name__ == "__main__":
    try:
        write_links(Path())
    except InvalidInput as invalid:
        sys.exit(str(invalid))

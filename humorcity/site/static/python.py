"""Python for the browser: a snapshot of its memory with every page loaded, and the other files."""

import json
import os
from collections.abc import Mapping
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from shutil import unpack_archive
from tempfile import TemporaryDirectory
from typing import NamedTuple, TypedDict

from humorcity.games.site_edition import VARIABLE, site_edition, site_id
from humorcity.site.places import notebooks
from humorcity.site.static import library
from humorcity.site.static.archives import Files, compiled, in_archive, in_folder
from humorcity.site.static.parts import Parts, Say

_UNUSED = """*/__pycache__/* humorcity/__main__.py humorcity/_compiled/* humorcity/cli/*
    humorcity/data/starter/* humorcity/notebooks/* humorcity/pettingzoo/* humorcity/testing.py"""
# The rest of that folder is the servers and the export itself.
_USED_OF_SITE = ("__init__", "addresses", "embedding", "places", "sharing")


class Report(TypedDict):
    """What humorcity_widgets.worker.rehearsal learnt by running every page."""

    stylesheet: str
    static_html: dict[str, list[str]]  # by page
    rules: dict[str, str]  # by page
    pictures: dict[str, str]  # SVG, by the key that stands for it in the HTML


class Python(NamedTuple):
    memory: bytes  # the snapshot, and our own files
    extension: bytes
    library: bytes  # an archive of the modules that no page imports as it opens
    report: Report


def build(parts: Parts, cells: Mapping[str, list[str]], say: Say) -> Python:
    """`cells` has the code of each page, which is all the code that the site can be made to run."""
    libraries = library.whole(parts, say)
    say("Running every page")
    sources = package("humorcity") | package("humorcity_widgets")
    sources |= in_folder(parts.wheels / library.WITH_AN_EXTENSION, parts.wheels, "*.pyi")
    book = in_folder(notebooks() / "book", notebooks(), "*/.*")  # the printed one is made from it
    sources |= {f"humorcity/notebooks/{name}": content for name, content in book.items()}
    (name,) = (name for name in sources if name.endswith(".so"))
    # It is linked before Python starts. Importing it would read a second copy into the snapshot.
    extension, sources[name] = sources[name], b""
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        ours = compiled(parts, sources, folder, libraries)
        unpack_archive(ours, folder / "site")
        (folder / "site" / "cells.json").write_text(json.dumps(cells))
        environment = _with_the_edition(folder / "site")
        (folder / "extension.so").write_bytes(extension)
        parts.run(
            "snapshot.mjs",
            folder,
            libraries,
            json.dumps(environment),
            doing="running the pages under Pyodide",
        )
        report = json.loads((folder / "report.json").read_bytes())
        files, snapshot = in_archive(ours), (folder / "snapshot").read_bytes()
    loaded = set(report["loaded"])
    # A loaded module keeps its name, since the engine lists its own modules.
    files = {name: b"" if name in loaded else content for name, content in files.items()}
    memory = _packed(snapshot, files, report["functions"])
    return Python(memory, extension, library.without(libraries, loaded), report)


def _with_the_edition(site: Path) -> dict[str, str]:
    """The variables that name it. Visitors need no file of it, as it is read into the snapshot."""
    if not (path := os.environ.get(VARIABLE)):
        return {}
    edition = replace(site_edition(), id=site_id(site_edition(), Path(path)))
    (site / "edition.zip").write_bytes(edition.to_zip())
    return {VARIABLE: "edition.zip"}


def package(name: str) -> Files:
    """The files of one of our own packages that go to the browser."""
    spec = find_spec(name)
    assert spec and spec.origin
    top = Path(spec.origin).parent
    files = in_folder(top, top.parent, _UNUSED)
    used = [f"humorcity/site/{module}.py" for module in _USED_OF_SITE]
    return {n: it for n, it in files.items() if n in used or not n.startswith("humorcity/site/")}


def _packed(snapshot: bytes, files: Files, functions: object) -> bytes:
    """As browser/memory.js unpacks it. The snapshot comes first, as it must start on a word."""
    sizes = {"snapshot": len(snapshot), "files": {name: len(it) for name, it in files.items()}}
    index = json.dumps({**sizes, "functions": functions}).encode()
    return b"".join([snapshot, *files.values(), index, len(index).to_bytes(4, "little")])

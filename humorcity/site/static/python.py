"""Python for the browser: a snapshot of its memory with a lesson loaded, and the other files."""

import json
import os
from collections.abc import Mapping
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple, TypedDict

from humorcity.games.site_edition import VARIABLE, site_edition, site_id
from humorcity.site.places import notebooks
from humorcity.site.static import library
from humorcity.site.static.archives import Files, compiled, in_archive, in_folder, packed
from humorcity.site.static.parts import Parts, Say

_UNUSED = """*/.* */__pycache__/* humorcity/__main__.py humorcity/_compiled/* humorcity/cli/*
    humorcity/data/starter/* humorcity/notebooks/* humorcity/pettingzoo/* humorcity/testing.py"""
# The rest of that folder is the servers and the export itself.
_USED_OF_SITE = ("__init__", "addresses", "embedding", "places", "playtest_kit", "sharing")
_EDITION = "edition.zip"


class Report(TypedDict):
    """What humorcity_widgets.worker.rehearsal learnt by running every page."""

    ready: list[str]  # how the names begin of the pages that import nothing beyond the snapshot
    stylesheet: str
    static_html: dict[str, list[str]]  # by page
    rules: dict[str, str]  # by page
    pictures: dict[str, str]  # SVG, by the key that stands for it in the HTML


class Python(NamedTuple):
    """Each is a download of its own, so that a change to one leaves the others in the cache."""

    memory: bytes  # the snapshot
    pointers: bytes  # to its objects and functions: see browser/pointers.mjs and interpreter.mjs
    extension: bytes
    data: bytes  # our files, other than code
    modules: bytes  # those of ours that aren't in the snapshot
    library: bytes  # the same of the libraries'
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
        files = in_archive(compiled(parts, sources, folder, libraries))
        edition = _edition_files()
        for_the_snapshot = {"cells.json": json.dumps(cells).encode(), **edition}
        (folder / "site").write_bytes(packed(files | for_the_snapshot))
        (folder / "extension.so").write_bytes(extension)
        variables = json.dumps({VARIABLE: _EDITION} if edition else {})
        parts.run(
            "snapshot.mjs", folder, libraries, variables, doing="running the pages under Pyodide"
        )
        report = json.loads((folder / "report.json").read_bytes())
        memory = (folder / "snapshot").read_bytes()
        pointers = packed({name: (folder / name).read_bytes() for name in ("steps", "functions")})
    loaded, code = set(report["loaded"]), [name for name in files if name.endswith(".pyc")]
    # Every module's name is there from the start, since the engine lists its own modules.
    data = files | dict.fromkeys(code, b"")
    modules = {name: files[name] for name in code if name not in loaded}
    rest = library.without(libraries, loaded)
    return Python(memory, pointers, extension, packed(data), packed(modules), rest, report)


def _edition_files() -> Files:
    """Visitors need no file of the site's edition, as it is read into the snapshot."""
    if not (path := os.environ.get(VARIABLE)):
        return {}
    return {_EDITION: replace(site_edition(), id=site_id(site_edition(), Path(path))).to_zip()}


def package(name: str) -> Files:
    """The files of one of our own packages that go to the browser."""
    spec = find_spec(name)
    assert spec and spec.origin
    top = Path(spec.origin).parent
    files = in_folder(top, top.parent, _UNUSED)
    used = [f"humorcity/site/{module}.py" for module in _USED_OF_SITE]
    return {n: it for n, it in files.items() if n in used or not n.startswith("humorcity/site/")}

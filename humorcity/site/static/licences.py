"""The licence of every part that an export holds, as one text."""

import json
import re
import tomllib
from collections.abc import Iterable, Iterator
from email import message_from_bytes
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

from humorcity.files.text import refusal
from humorcity.site.static.parts import HERE, Parts

_TEXTS = HERE / "licences"
_NAMES = ("licen", "copying", "notice")
# For npm's packages that come with no licence file, by how their names begin.
_CREDITS = {
    "pyodide": "Unchanged. Its source is at https://github.com/pyodide/pyodide",
    "@jupyter-widgets/": "Copyright (c) 2015 Project Jupyter Contributors",
    "@lumino/": "Copyright (c) Jupyter Development Team, and (c) 2014-2017 PhosphorJS Contributors",
}
_ONLY_IN_THE_BUILD = ("unicode-ident",)  # used by Rust's macros, though listed as required


class Section(NamedTuple):
    title: str
    text: str
    licence: str = ""  # an SPDX expression, if `text` doesn't hold the licence itself


def licences(parts: Parts, packages: Iterable[Path]) -> bytes:
    """`packages` are the folders of npm's that went into the scripts."""
    ours = [Path(str(file.locate())) for file in distribution("humorcity").files or ()]
    sections = [
        Section("humorcity", _joined(file for file in ours if file.parent.name == "licenses")),
        *map(_npm_package, [parts.modules / "pyodide", *sorted(packages)]),
        *(one for info in sorted(parts.wheels.glob("*.dist-info")) for one in _wheel(info)),
        *_embedded(),
    ]
    cited = sorted({name for section in sections for name in _texts_for(section)})
    sections += [Section(f"Licence: {name}", _joined([_TEXTS / f"{name}.txt"])) for name in cited]
    return "\n".join(map(_written, sections)).encode("utf-8-sig")


def _npm_package(folder: Path) -> Section:
    about = json.loads((folder / "package.json").read_bytes())
    title = f"{about['name']} {about['version']}"
    if text := _joined(_licence_files(folder.iterdir())):
        return Section(title, text)
    credits = (credit for start, credit in _CREDITS.items() if title.startswith(start))
    return Section(title, next(credits, about.get("homepage", "")), about["license"])


def _wheel(info: Path) -> Iterator[Section]:
    """The wheel itself, then the Rust crates and the scripts that it says are compiled into it."""
    about = message_from_bytes((info / "METADATA").read_bytes())
    name = about["Name"]
    yield Section(f"{name} {about['Version']}", _joined(_licence_files(info.rglob("*"))))
    for listing in info.glob("sboms/*.cyclonedx.json"):
        for crate in json.loads(listing.read_bytes())["components"]:
            if crate["scope"] == "required" and crate["name"] not in _ONLY_IN_THE_BUILD:
                credit = f"Copyright (c) {crate.get('author') or 'its authors'}"
                title = f"{crate['name']} {crate['version']}, within {name}"
                yield Section(title, credit, crate["licenses"][0]["expression"])
    for listing in (info.parent / name).glob("labextension/static/third-party-licenses.json"):
        for script in json.loads(listing.read_bytes())["packages"]:
            if script["extractedText"]:  # the others are in embedded.toml
                title = f"{script['name']} {script['versionInfo']}, within {name}"
                yield Section(title, script["extractedText"])


def _embedded() -> Iterator[Section]:
    for package, inside in tomllib.loads((_TEXTS / "embedded.toml").read_text("utf-8")).items():
        for name, (credit, licence) in inside.items():
            yield Section(f"{name}, within {package}", credit, licence)


def _texts_for(section: Section) -> Iterator[str]:
    """The names of the texts that meet its licence. Of a choice, the first that we have."""
    for term in filter(None, re.split(" AND | WITH ", section.licence)):
        choices = term.strip("()").split(" OR ")
        if not (held := [name for name in choices if (_TEXTS / f"{name}.txt").is_file()]):
            raise refusal(f"{section.title} is under {term}. Add that text here.", str(_TEXTS))
        yield held[0]


def _licence_files(paths: Iterable[Path]) -> list[Path]:
    return sorted(path for path in paths if path.is_file() and path.name.lower().startswith(_NAMES))


def _joined(files: Iterable[Path]) -> str:
    return "\n".join(file.read_text("utf-8", "replace") for file in files)


def _written(section: Section) -> str:
    terms = section.licence and f"Under {section.licence}: see the licences at the end."
    return "\n".join(filter(None, ["=" * 79, section.title, "=" * 79, section.text, terms, " "]))

"""The licence of every part that an export holds, as one text."""

import json
from collections.abc import Iterable, Iterator
from email import message_from_bytes
from importlib.metadata import distribution
from pathlib import Path

from humorcity.site.static.parts import HERE, Parts

_NAMES = ("licen", "copying", "notice")


def licences(parts: Parts, packages: Iterable[Path]) -> bytes:
    ours = [Path(str(file.locate())) for file in distribution("humorcity").files or ()]
    ours = [file for file in ours if file.parent.name == "licenses"]
    sections = [("humorcity", "", ours), *_all(parts, packages)]
    return "\n".join(_section(*section) for section in sections).encode("utf-8-sig")


def _all(parts: Parts, packages: Iterable[Path]) -> Iterator[tuple[str, str, list[Path]]]:
    # Pyodide's package has none of these.
    source = "Unchanged. Its source is at https://github.com/pyodide/pyodide"
    yield _npm_title(parts.modules / "pyodide"), source, [HERE / "licences" / "pyodide.txt"]
    yield "Python 3.14, within Pyodide", "Compiled and trimmed.", [HERE / "licences" / "python.txt"]
    for info in sorted(parts.wheels.glob("*.dist-info")):
        about = message_from_bytes((info / "METADATA").read_bytes())
        scripts = (parts.wheels / about["Name"]).glob("nbextension/**/*.LICENSE.txt")
        yield f"{about['Name']} {about['Version']}", "", [*_texts(info.rglob("*")), *scripts]
    for folder in sorted(packages):
        about = json.loads((folder / "package.json").read_bytes())
        credit = f"{about['license']}. {about.get('homepage', '')}"
        yield _npm_title(folder), credit, _texts(folder.iterdir())


def _npm_title(folder: Path) -> str:
    return "{name} {version}".format_map(json.loads((folder / "package.json").read_bytes()))


def _texts(paths: Iterable[Path]) -> list[Path]:
    return sorted(path for path in paths if path.is_file() and path.name.lower().startswith(_NAMES))


def _section(title: str, note: str, files: list[Path]) -> str:
    texts = (file.read_text("utf-8", "replace") for file in files)
    return "\n".join(filter(None, ["=" * 79, title, "=" * 79, note, *texts, " "]))

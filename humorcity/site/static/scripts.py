"""The browser's scripts, bundled."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from humorcity.site.static.archives import Files, in_folder
from humorcity.site.static.parts import Parts


class Scripts(NamedTuple):
    files: Files
    packages: set[Path]  # the folders of npm's that went into them


def bundle(parts: Parts) -> Scripts:
    with TemporaryDirectory() as scratch:
        parts.run("bundle.mjs", scratch, parts.wheels, doing="bundling the scripts")
        files = in_folder(Path(scratch), Path(scratch), "")
    inputs = [(parts.modules / name) for name in json.loads(files.pop("inputs.json"))]
    packages = {_package_of(path) for path in inputs if ".." not in path.parts and path.is_file()}
    return Scripts(files, packages)


def _package_of(path: Path) -> Path:
    holders = (folder for folder in path.parents if (folder / "package.json").is_file())
    return next(f for f in holders if f.parent.name.startswith(("@", "node_modules")))

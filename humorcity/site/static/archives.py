"""Sets of files, each by its name, read from folders and archives and compiled for Pyodide."""

import json
from collections.abc import Mapping
from fnmatch import fnmatchcase
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from humorcity.site.static.parts import Parts

Files = dict[str, bytes]


def in_folder(folder: Path, top: Path, unwanted: str) -> Files:
    """Named from `top`. `unwanted` is shell patterns, parted by spaces."""
    paths = {path.relative_to(top).as_posix(): path for path in sorted(folder.rglob("*"))}
    return {
        name: path.read_bytes()
        for name, path in paths.items()
        if path.is_file() and not any(fnmatchcase(name, one) for one in unwanted.split())
    }


def in_archive(path: Path) -> Files:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def archived(files: Mapping[str, bytes]) -> bytes:
    """With no dates in it, so that a returning visitor needn't fetch the same files again."""
    with ZipFile(buffer := BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content)
    return buffer.getvalue()


def packed(files: Mapping[str, bytes]) -> bytes:
    """As browser/packs.mjs unpacks it, which unlike a zip takes no library."""
    sizes = json.dumps({name: len(content) for name, content in files.items()}).encode()
    return b"".join([*files.values(), sizes, len(sizes).to_bytes(4, "little")])


def compiled(parts: Parts, sources: Files, folder: Path, *library: Path) -> Path:
    """An archive in `folder`, with a .pyc for each .py. A compiled `library` saves seconds."""
    (folder / "sources.zip").write_bytes(archived(sources))
    parts.run("compile.mjs", folder, *library, doing="compiling Python")
    (folder / "sources.zip").unlink()
    return folder / "compiled.zip"

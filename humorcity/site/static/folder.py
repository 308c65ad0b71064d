"""The folder that an export goes in, which must hold nothing of anybody else's."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from humorcity.files.saving import write_file
from humorcity.files.text import refusal

LISTING = "humorcity-export.json"
_LITTER = (".DS_Store", "Thumbs.db", "desktop.ini")  # left by looking at a folder


def earlier_export(folder: Path) -> set[str]:
    """The files in `folder`. It is refused unless an export wrote every one of them."""
    if folder.exists() and not folder.is_dir():
        raise refusal("This is a file. Name a new or empty folder.", str(folder))
    listed, found = _listed(folder), set()
    for path in folder.rglob("*"):
        name = path.relative_to(folder).as_posix()
        if path.name in _LITTER or (path.is_dir() and not path.is_symlink()):
            continue
        if name not in listed or path.is_symlink():
            reason = f"This holds {name}, which no export wrote, so nothing has been changed."
            raise refusal(f"{reason} Name a new or empty folder.", str(folder))
        found.add(name)
    return found - {LISTING}


def replace(folder: Path, files: Mapping[str, bytes]) -> None:
    """Writes in the order given. If it is cut short, the folder still counts as an export."""
    earlier = earlier_export(folder)
    folder.mkdir(parents=True, exist_ok=True)
    _list(folder, {*earlier, *files})
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    for name in earlier - files.keys():
        (folder / name).unlink()
        with suppress(OSError):  # it is not empty yet
            (folder / name).parent.rmdir()
    _list(folder, files)


def _listed(folder: Path) -> set[str]:
    try:
        return {LISTING, *json.loads((folder / LISTING).read_bytes())["files"]}
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        return set()


def _list(folder: Path, names: Iterable[str]) -> None:
    listing = json.dumps({"files": sorted(names)}, indent=1)
    write_file(folder / LISTING, listing.encode(), overwrite=True)

"""The folder that a file's paths start from, which may be inside a zip."""

import posixpath
import zipfile
import zlib
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path
from typing import cast

from humorcity.files.limits import MAX_FILES_IN_A_ZIP, MAX_ZIP_BYTES
from humorcity.files.text import refusal

# A path in a zip can lead nowhere but into that zip, which is what makes an upload safe to follow.
AnyPath = Path | zipfile.Path


def find(folder: AnyPath, name: str) -> AnyPath | None:
    """The file or folder at this path from `folder`, if there is one."""
    name = name.replace("\\", "/")
    if isinstance(folder, zipfile.Path):
        inside = posixpath.normpath(posixpath.join(folder.at, name))
        found = zipfile.Path(folder.root) / inside if inside != "." else zipfile.Path(folder.root)
        return found if inside == "." or found.exists() else None
    try:
        return path if (path := folder / name).exists() else None
    except OSError:  # a name too long for the file system
        return None


def folder_of(path: AnyPath) -> AnyPath:
    return cast(AnyPath, path.parent)


def visible_in(folder: AnyPath) -> list[AnyPath]:
    """By name, without the hidden files that systems leave in folders and zips."""
    shown = (it for it in folder.iterdir() if not it.name.startswith((".", "__MACOSX", "~$")))
    return sorted(shown, key=lambda it: it.name)


def unzipped(content: bytes, name: str) -> zipfile.Path:
    """The top folder of a zip, once all of it is known to be readable."""
    too_big = refusal(
        f"A zip may hold {MAX_FILES_IN_A_ZIP:,} files and {MAX_ZIP_BYTES:,} bytes, "
        "and this is over that limit.",
        name,
    )
    if len(content) > MAX_ZIP_BYTES:
        raise too_big
    try:
        archive = zipfile.ZipFile(BytesIO(content))
        files = archive.infolist()
        if len(files) > MAX_FILES_IN_A_ZIP or sum(f.file_size for f in files) > MAX_ZIP_BYTES:
            raise too_big
        whole = archive.testzip() is None
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, UnicodeError):
        whole = False
    if not whole:
        raise refusal("This is no zip, or it is damaged or has a password. Zip it again.", name)
    archive.filename = name  # messages name a file by its path, which begins with this
    return zipfile.Path(archive)


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes."""
    packed = BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16  # an ordinary file that anybody may read
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()

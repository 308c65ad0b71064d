"""Writing a file whole or not at all."""

import os
import re
import shutil
from pathlib import Path
from uuid import uuid4

from humorcity.files.text import refusal


def write_file(path: Path, content: bytes, *, overwrite: bool = False) -> None:
    """A file that is already there is replaced only with `overwrite`."""
    target = Path(os.path.realpath(path))  # a symbolic link stays one
    draft = target.parent / f".{uuid4().hex}.part"
    try:
        if path.exists() and not path.is_file():
            raise refusal("This is a folder or a device. Give the name of a file.", str(path))
        if path.exists() and not overwrite:
            raise refusal("This file is already there. Use another name, or --force.", str(path))
        try:
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())  # or a power cut could leave the name with nothing in it
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise refusal(f"This can't be written: {error.strerror}.", str(path)) from None


def file_name(title: str, suffix: str) -> str:
    """A name for a download, safe on any system."""
    return ("-".join(re.findall(r"\w+", title.lower()))[:60] or "untitled") + suffix

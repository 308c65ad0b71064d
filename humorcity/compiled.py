"""The engine, compiled by mypyc as it was installed. The same source runs as it is without that.

hatch_build.py loads this file on its own, so it may import nothing from the project.
"""

import os
from hashlib import sha256
from importlib import import_module
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

PACKAGE = Path(__file__).parent
FOLDER = PACKAGE / "_compiled"
STAMP = "fingerprint.txt"
SUBPACKAGES = ("core", "city", "city/rules")


def wanted() -> bool:
    return os.environ.get("HUMORCITY_PLAIN", "") in ("", "0")


def sources() -> list[Path]:
    """The modules that are compiled, and those whose constants and types get built into them."""
    return sorted(file for name in SUBPACKAGES for file in (PACKAGE / name).glob("*.py"))


def fingerprint() -> str:
    python = EXTENSION_SUFFIXES[0].encode()
    return sha256(b"\0".join([python, *map(Path.read_bytes, sources())])).hexdigest()


def is_current() -> bool:
    """Not once a source has been edited: a changed rule must never seem to have no effect."""
    stamp = FOLDER / STAMP
    return stamp.is_file() and stamp.read_text() == fingerprint()


def use_if_current() -> None:
    if wanted() and is_current():
        for name in SUBPACKAGES:
            package = import_module(f"humorcity.{name.replace('/', '.')}")
            package.__path__.insert(0, str(FOLDER / name))


def in_use() -> bool:
    return import_module("humorcity.core.machine").__file__ != str(PACKAGE / "core" / "machine.py")

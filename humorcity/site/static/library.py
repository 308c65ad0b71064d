"""The standard library and the wheels as one archive: trimmed, compiled and cached."""

from collections.abc import Container
from pathlib import Path

from humorcity.site.static.archives import archived, compiled, in_archive, in_folder
from humorcity.site.static.parts import HERE, PINS, Parts, Say, cached

WITH_AN_EXTENSION = "pydantic_core"  # which can't be imported from an archive

_UNUSED_STANDARD = """_pydatetime _pyio _pyrepl bdb cProfile cmd ctypes dbm doctest ftplib
    http/cookiejar http/cookies http/server imaplib mailbox multiprocessing optparse pdb
    pickletools plistlib poplib profile pstats pydoc smtplib socketserver sqlite3 ssl trace
    unittest wave wsgiref xmlrpc"""
_UNUSED_IN_WHEELS = f"""bin/* etc/* share/* */tests/* *extension/* *.pyi *.so *.pxd *.h *.libs/*
    */py.typed *.dist-info/* chardet/models/*.yaml ipycanvas/offscreen_canvas/*
    pydantic/v1/* pydantic/mypy.py snowballstemmer/[!e]*_stemmer.py snowballstemmer/e[!n]*
    traitlets/config/* {WITH_AN_EXTENSION}/*"""
# These would bring into the snapshot much that a browser has no use for.
_REPLACED = {
    "snowballstemmer/__init__.py": b"",  # it imports every language, and we keep one
    # Reading packages' metadata takes the whole of `email`.
    "anywidget/_version.py": b"__version__ = _ANYWIDGET_SEMVER_VERSION = '*'",
    "pydantic/plugin/_loader.py": b"def get_plugins(): return ()",
    # There are no sockets or processes.
    "asyncio/sslproto.py": b"",
    "asyncio/streams.py": b"__all__ = ()",
    "asyncio/subprocess.py": b"__all__ = ()",
    "asyncio/unix_events.py": b"__all__ = ()\n"
    b"from .events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy",
    "subprocess.py": b"PIPE = -1",
}


def whole(parts: Parts, say: Say) -> Path:
    def fill(folder: Path) -> None:
        say("Compiling the libraries")
        standard = in_archive(parts.modules / "pyodide" / "python_stdlib.zip")
        sources = {
            name: content
            for name, content in standard.items()
            if {name.partition("/")[0], name.removesuffix(".py")}.isdisjoint(
                _UNUSED_STANDARD.split()
            )
        }
        sources |= in_folder(parts.wheels, parts.wheels, _UNUSED_IN_WHEELS)
        compiled(parts, sources | _REPLACED, folder)

    scripts = (HERE / "node" / name for name in ("compile.mjs", "compiling.py", "repeatable.mjs"))
    recipe = [*sorted(PINS.iterdir()), Path(__file__), *scripts]
    return cached("library", recipe, fill) / "compiled.zip"


def without(library: Path, loaded: Container[str]) -> bytes:
    return archived({name: it for name, it in in_archive(library).items() if name not in loaded})

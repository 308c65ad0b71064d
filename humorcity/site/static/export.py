"""Puts the export together."""

from hashlib import sha256
from pathlib import Path

from humorcity.site import join
from humorcity.site.static import folder, offline, pages, python, scripts
from humorcity.site.static.archives import Files
from humorcity.site.static.licences import licences
from humorcity.site.static.parts import HERE, Parts, Say, fetch
from humorcity.site.static.published import Entry, Published

_UNSET = "version-not-yet-known"  # it is a digest of all the files, the pages among them


def export(target: Path, launcher: str | None, say: Say, relay: str | None = None) -> Files:
    """Returns what it wrote. `launcher` is the repository's address on Binder, if it has one."""
    folder.earlier_export(target)
    parts, notebooks, published = fetch(say), pages.notebooks(), Published()
    built = python.build(parts, pages.code_of(notebooks), say)
    say("Packing")
    bundled = scripts.bundle(parts)
    styles = built.report["stylesheet"].encode() + (HERE / "browser" / "static.css").read_bytes()
    shared = {
        "parts": _publish_python(published, parts, built, bundled.files),
        "script": published.add("site.js", bundled.files["site.js"]),
        "stylesheet": published.add("site.css", styles),
        "icon": offline.icon(published, 192),
        "version": _UNSET,
        "relay": relay,
    }
    files = {
        "manifest.webmanifest": offline.manifest(published),
        join.PAGE: join.join_page(relay, _UNSET).encode(),
        "licences.txt": licences(parts, bundled.packages),
    }
    files.update(pages.rendered(notebooks, built.report, published, launcher, shared))
    files = published.files | files
    version = sha256(b"".join(files.values())).hexdigest()[:16]
    for name in filter(lambda name: name.endswith(".html"), files):
        files[name] = files[name].replace(_UNSET.encode(), version.encode())
    # Last, so that no visitor is told of a version until all of it is there.
    worker = offline.service_worker(bundled.files["service-worker.js"], version, files)
    files[offline.SERVICE_WORKER] = worker
    folder.replace(target, files)
    return files


def _publish_python(
    published: Published, parts: Parts, built: python.Python, bundled: Files
) -> dict[str, Entry]:
    pyodide = parts.modules / "pyodide"
    # As .js, since some hosts don't know .mjs for a script.
    plain = {
        "loader": ("pyodide.js", (pyodide / "pyodide.mjs").read_bytes()),
        "emscripten": ("pyodide-asm.js", (pyodide / "pyodide.asm.mjs").read_bytes()),
        "worker": ("worker.js", bundled["worker.js"]),
        "widgets": ("widgets.js", bundled["widgets.js"]),
        "controls": ("controls.css", bundled["controls.css"]),
    }
    large = {
        "interpreter": (pyodide / "pyodide.asm.wasm").read_bytes(),
        "extension": built.extension,
        "memory": built.memory,
        "pointers": built.pointers,
        "data": built.data,
        "modules": built.modules,
        "library": built.library,
    }
    entries: dict[str, Entry] = {key: {"url": published.add(*it)} for key, it in plain.items()}
    entries |= {key: published.add_compressed(key, it) for key, it in large.items()}
    entries["memory"]["ready"] = built.report["ready"]
    return entries

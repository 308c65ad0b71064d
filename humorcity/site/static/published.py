"""The files in parts/. Each is named for its content, so no cache can serve a stale one."""

from hashlib import sha256

import zstandard

FOLDER = "parts/"
_EFFORT = 19  # any higher, and expanding it takes more of a phone's memory

Entry = dict[str, str | int | list[str]]


class Published:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def add(self, name: str, content: bytes) -> str:
        """Returns its path from the top of the site."""
        stem, _, suffix = name.rpartition(".")
        path = f"{FOLDER}{stem}.{sha256(content).hexdigest()[:12]}.{suffix}"
        self.files[path] = content
        return path

    def add_compressed(self, stem: str, content: bytes) -> Entry:
        """Returns what browser/downloads.js needs to know of it."""
        packed = zstandard.compress(content, _EFFORT)
        url = self.add(f"{stem}.bin", packed)
        return {"url": url, "size": len(packed), "expandedSize": len(content)}

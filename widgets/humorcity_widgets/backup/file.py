"""The backup file: every key and its text, as gzipped JSON."""

import gzip
import json
import zlib
from collections.abc import Mapping
from io import BytesIO
from typing import Literal

from pydantic import BaseModel

from humorcity.files.text import refusal

FORMAT = 1
SUFFIX = ".humorcity"  # not .gz, which Safari would unpack
MOST_BYTES = 9_000_000  # it goes to the server in one message, which must be under 10 MiB
MOST_UNPACKED = 40_000_000  # a browser keeps 5 million characters, and JSON may take 6 for each


class _Heading(BaseModel):
    kind: Literal["humorcity-backup"]
    format: int


class _Backup(_Heading):
    entries: dict[str, str]


def pack(entries: Mapping[str, str]) -> bytes:
    backup = {"kind": "humorcity-backup", "format": FORMAT, "entries": dict(entries)}
    return gzip.compress(json.dumps(backup).encode(), compresslevel=6)


def unpack(packed: bytes, name: str) -> dict[str, str]:
    if len(packed) > MOST_BYTES:
        raise refusal(f"This is over the limit of {MOST_BYTES:,} bytes for a backup.", name)
    try:
        raw = gzip.GzipFile(fileobj=BytesIO(packed)).read(MOST_UNPACKED + 1)
        backup = json.loads(raw) if len(raw) <= MOST_UNPACKED else {}
        if len(raw) <= MOST_UNPACKED and _Heading.model_validate(backup).format == FORMAT:
            return _Backup.model_validate(backup).entries
    except (OSError, EOFError, zlib.error, ValueError, RecursionError):
        reason = f"This is no backup, or it is damaged. Pick a {SUFFIX} file from this page."
        raise refusal(reason, name) from None
    if len(raw) > MOST_UNPACKED:
        raise refusal("This holds far more than a browser can keep.", name)
    raise refusal("A newer humorcity made this. Upgrade humorcity to open it.", name)

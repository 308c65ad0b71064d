"""JSON on a comment line of a downloaded game, for what a scenario has no place for.

Other readers pass over it, and no link is made from it.
"""

import json
import re
import zlib
from base64 import b64decode, b64encode
from typing import Any

TABLE = "table"  # the seats, the settings and one's own jokes
EVIDENCE = "evidence"  # times, flags and look-ups
_MOST_UNPACKED = 40_000_000  # bytes, which is more than the largest deck of jokes


def comment(label: str, data: object, *, packed: bool = False) -> str:
    if not packed:
        return f"# {label}: {json.dumps(data)}\n"
    raw = json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()
    return f"# {label}: {b64encode(zlib.compress(raw)).decode()}\n"


def read_comment(label: str, text: str) -> Any:
    """None if the text has no such line. Raises ValueError if it is damaged."""
    if not (found := _line(label).findall(text)):
        return None
    try:
        if (written := found[-1].strip()).startswith("{"):
            return json.loads(written)
        return json.loads(zlib.decompressobj().decompress(b64decode(written), _MOST_UNPACKED))
    except (ValueError, zlib.error, RecursionError):
        raise ValueError(f"Its '# {label}:' line is cut off or damaged.") from None


def without_comment(label: str, text: str) -> str:
    return _line(label).sub("", text)


def _line(label: str) -> re.Pattern[str]:
    # A file may be indented, or have any line ending, as a scenario may.
    return re.compile(rf"(?<![^\r\n])[^\S\r\n]*#[^\S\r\n]*{label}:([^\r\n]*)")

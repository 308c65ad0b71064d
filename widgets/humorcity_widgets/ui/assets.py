"""The scripts and stylesheets in static/."""

from pathlib import Path

STATIC = Path(__file__).parent.parent / "static"


def joined(suffix: str) -> str:
    """All the files of one kind as one text. The scripts share a scope, and so import nothing."""
    return "".join(path.read_text(encoding="utf-8") for path in sorted(STATIC.glob(f"*{suffix}")))

"""The scripts and stylesheets in static/."""

from pathlib import Path

STATIC = Path(__file__).parent / "static"


def script(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")


def stylesheet() -> str:
    return "".join(script(path.name) for path in sorted(STATIC.glob("*.css")))

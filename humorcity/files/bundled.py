"""Where the files that come with humorcity are."""

from pathlib import Path

DATA = Path(__file__).parent.parent / "data"

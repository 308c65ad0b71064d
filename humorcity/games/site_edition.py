"""The edition that a site plays by. A server's kernels and an export's worker are told its path."""

import os
from functools import cache
from pathlib import Path
from urllib.parse import quote

from humorcity.games.edition import OUR_TITLE, Edition
from humorcity.games.edition_files import load_edition

VARIABLE = "HUMORCITY_EDITION"


def site_edition() -> Edition:
    """The edition that $HUMORCITY_EDITION names, or else ours."""
    return _read_once(os.environ.get(VARIABLE) or None)


def site_id(edition: Edition, path: Path) -> str:
    """What tells one edition's site from another's, however its rules are edited."""
    folder = path.parent if path.stem.lower() == "edition" and not path.is_dir() else path
    return edition.id or (edition.title if edition.title != OUR_TITLE else folder.stem)


def storage_prefix() -> str:
    """What the site's keys in a browser begin with. None is the beginning of another."""
    if not (path := os.environ.get(VARIABLE)):
        return "humorcity."
    return f"humorcity@{quote(site_id(site_edition(), Path(path)), safe='')}/"


@cache
def _read_once(path: str | None) -> Edition:
    return load_edition(path)

"""The edition that a site plays by. A server's kernels and an export's worker are told its path."""

import os
from functools import cache

from humorcity.games.edition import Edition
from humorcity.games.edition_files import load_edition

VARIABLE = "HUMORCITY_EDITION"


def site_edition() -> Edition:
    """The edition that $HUMORCITY_EDITION names, or else ours."""
    return _read_once(os.environ.get(VARIABLE) or None)


@cache
def _read_once(path: str | None) -> Edition:
    return load_edition(path)

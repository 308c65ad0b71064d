"""What the tests of files share."""

from pathlib import Path

import pytest

from humorcity import InvalidInput

CHECKOUT = Path(__file__).parents[2]
STORED = Path(__file__).parent / "stored"
TWO = "players: [Ann, Bo]\n"


def refused(read, *given):
    with pytest.raises(InvalidInput) as invalid:
        read(*given)
    return invalid.value.problems

"""The one place that makes the random numbers for a page's dice, cards, jokes and questions."""

import os
from random import Random

SEED_VARIABLE = "HUMORCITY_SEED"


def new_random(seed: int | None = None) -> Random:
    """A generator that starts from `seed`, or else from HUMORCITY_SEED, or else unpredictably.

    The tests set that variable, so that a page plays the same way whatever was opened before it.

    >>> new_random(7).random() == new_random(7).random()
    True
    """
    return Random((os.environ.get(SEED_VARIABLE) or None) if seed is None else seed)

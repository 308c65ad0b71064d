"""Handfuls of dice as options: one die is its face, and more are written `1+3`, lowest first."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import combinations, product

from humorcity.core.prompts import Option, Question

Dice = tuple[int, ...]  # sorted
FACES = (1, 2, 3)


def dice_option(dice: Dice) -> Option:
    return dice[0] if len(dice) == 1 else "+".join(map(str, dice))


def option_dice(option: Option) -> Dice:
    return tuple(map(int, str(option).split("+")))


def in_words(dice: Dice) -> str:
    *rest, last = map(str, dice)
    return f"{', '.join(rest)} and {last}" if rest else last


def together(*handfuls: Iterable[int]) -> Dice:
    return tuple(sorted(face for handful in handfuls for face in handful))


def without(dice: Dice, taken: Dice) -> Dice:
    left = list(dice)
    for face in taken:
        left.remove(face)
    return tuple(left)


@cache
def handfuls_of(dice: Dice) -> tuple[Dice, ...]:
    """Each different way to pick one or more of these."""
    sizes = range(1, len(dice) + 1)
    return tuple(dict.fromkeys(some for size in sizes for some in combinations(dice, size)))


@cache
def throw(count: int) -> Question:
    ways = Counter(together(faces) for faces in product(FACES, repeat=count))
    throws = sorted(ways, key=lambda dice: (sum(dice), dice))
    return Question("throw", tuple(map(dice_option, throws)), tuple(ways[t] for t in throws))

"""Turns a pattern into a fresh position: its blanks filled in by chance, and its board flipped."""

import re
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from humorcity.city.art.palette import FRIENDS

# No initial is one that could letter a square.
NAMES = ("Ira", "Joy", "Kai", "Lee", "Max", "Ned", "Oli", "Pam", "Rob", "Sue", "Tim", "Viv", "Zak")
FAR_CORNER = (9, 4)  # of the room that a pattern's board has

_BLANK = re.compile(r"<(\w+)>")
_SPLICE = re.compile(r"<\*(\w+)>")
_HOLDS_SQUARES = ("at", "trap", "path", "squares")
_OPPOSITES = ({"east": "west", "west": "east"}, {"north": "south", "south": "north"})


def fresh(pattern: Any, picks: Mapping[str, Sequence[Any]], rng: Random) -> Any:
    """One of each list in `picks` is chosen. A mapping that is chosen fills several blanks."""
    values: dict[str, Any] = dict(zip("ABCD", rng.sample(NAMES, 4), strict=True))
    values["colour"] = rng.choice(sorted(FRIENDS))
    for name, options in picks.items():
        chosen = rng.choice(options)
        values |= chosen if isinstance(chosen, dict) else {name: chosen}
    step = filled(pattern, values)
    for player in step["scenario"]["players"]:
        player.setdefault("heading", "east")  # spelt out, so that it can be flipped
    for axis in (0, 1):
        if rng.random() < 0.5:
            step = flipped(step, axis)
    return step


def filled(data: Any, values: Mapping[str, Any]) -> Any:
    """`<x>` alone becomes the value, and in a sentence its text. In a list, `<*x>` is spliced.

    >>> filled(["<n>", "a <n>", "<*more>"], {"n": 3, "more": [4, "<n>"]})
    [3, 'a 3', 4, 3]
    """
    if isinstance(data, dict):
        return {filled(key, values): filled(value, values) for key, value in data.items()}
    if isinstance(data, list):
        items: list[Any] = []
        for item in data:
            splice = isinstance(item, str) and _SPLICE.fullmatch(item)
            items += values[splice[1]] if splice else [item]
        return [filled(item, values) for item in items]
    if not isinstance(data, str):
        return data
    if whole := _BLANK.fullmatch(data):
        return filled(values[whole[1]], values)
    return _BLANK.sub(lambda blank: str(filled(values[blank[1]], values)), data)


def flipped(data: Any, axis: int, *, squares: bool = False) -> Any:
    """Left for right on axis 0, and top for bottom on axis 1."""
    if isinstance(data, dict):
        return {k: flipped(v, axis, squares=k in _HOLDS_SQUARES) for k, v in data.items()}
    if not isinstance(data, list):
        return _OPPOSITES[axis].get(data, data)
    if squares and isinstance(data[0], int):
        return [FAR_CORNER[axis] - n if a == axis else n for a, n in enumerate(data)]
    return [flipped(item, axis, squares=squares) for item in data]

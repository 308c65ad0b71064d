"""Fills the blanks in the rulebook's sentences and dice tables with a house's numbers."""

import re
from collections.abc import Callable
from dataclasses import asdict
from functools import lru_cache
from typing import Any

from humorcity.city.house import USUAL, HouseRules
from humorcity.city.house_catalogue import NUMBERS, TABLES, faces_of, in_words
from humorcity.city.rules.driving import MPH_PER_PIP
from humorcity.city.rules.hazards import HANDGUN
from humorcity.core.dice import DiceTable, Faces, Row, faces_in_words, runs
from humorcity.core.wording import worded

DICE_TABLES = (*TABLES.values(), HANDGUN)

_IN_LETTERS = ("no", "one", "two", "three", "four", "five", "six", "seven")
_ABOUT_A_RESULT = re.compile(r"[A-Z][^.]*\{([\w-]+)\[([\w-]+)\]\}[^.]*\.")


def filled(wording: str, house: HouseRules) -> str:
    """A sentence about a result that no face brings gives way to one that says so."""

    def if_possible(sentence: re.Match[str]) -> str:
        table, result = sentence.groups()
        if result in faces_of(house, table):
            return sentence[0]
        return f"No roll brings “{result.replace('-', ' ')}” at this table."

    if "{" not in wording:
        return wording
    return worded(_ABOUT_A_RESULT.sub(if_possible, wording), **_blanks(house))


def as_played(table: DiceTable, house: HouseRules, annotated: Callable[[Row], Row]) -> DiceTable:
    """The table to print, with the house's faces and numbers, and each row `annotated`."""
    title, rows = _in_words(table, house)
    changed = (title, rows) != _in_words(table, USUAL)
    rows = list(map(annotated, rows))
    return DiceTable(table.name, title, *rows, asks=table.question.asks, house_rule=changed)


def _in_words(table: DiceTable, house: HouseRules) -> tuple[str, list[Row]]:
    rows = [
        (row := table.results[result])._replace(low=low, high=high, label=filled(row.label, house))
        for low, high, result in runs(_faces(table, house))
    ]
    return filled(", ".join(filter(None, (table.title, table.due))), house), rows


def _faces(table: DiceTable, house: HouseRules) -> Faces:
    if table is HANDGUN:
        return tuple("panic" if roll > house.handgun_grace else "nobody" for roll in range(1, 7))
    return faces_of(house, table.name)


@lru_cache(maxsize=32)
def _blanks(house: HouseRules) -> dict[str, Any]:
    tables = {
        name: {result: faces_in_words(faces_of(house, name), result) for result in table.results}
        for name, table in TABLES.items()
    }
    times = house.store_minimum
    return {
        **asdict(house),
        **tables,
        **_load(house),
        "starting_cash": in_words(NUMBERS["starting-cash"], house),
        "too_fast_to_turn": house.turning_limit // MPH_PER_PIP + 1,
        "store_times": {1: "once", 2: "twice"}.get(times, f"{times} times"),
        "store_example": times * 100,
    }


def _load(house: HouseRules) -> dict[str, str]:
    count, goods = house.friends_needed, "groceries and beverages"
    friends, pins = f"{_IN_LETTERS[count]} friend{'s' * (count != 1)}", _IN_LETTERS[count + 2]
    which = "of any colour" if count == 1 else "of any colours"
    if count == USUAL.friends_needed:
        which = "one of each colour, each from its own neighbourhood"
    return {
        "pins": pins,
        "Pins": pins.capitalize(),
        "all_pins": f"all {pins}" if count else "both",
        "full_load": house.full_load,
        "load": f"{friends}, {goods}" if count else goods,
        "load_in_full": f"{friends} ({which}), {goods}" if count else f"{goods}, but no friends",
    }

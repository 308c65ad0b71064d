"""Fills the blanks in the rulebook's sentences and dice tables with an edition's numbers."""

from collections.abc import Callable
from dataclasses import asdict
from functools import lru_cache
from itertools import zip_longest
from typing import Any

from humorcity.city.house import USUAL, HouseRules
from humorcity.city.house_catalogue import NUMBERS, TABLES, changes, faces_of, in_words
from humorcity.city.rules.driving import MPH_PER_PIP
from humorcity.city.rules.hazards import HANDGUN
from humorcity.city.rulings import Rulings
from humorcity.core.dice import DiceTable, Faces, Row, faces_in_words, runs
from humorcity.core.events import END, JOKE
from humorcity.core.wording import capitalised, worded
from humorcity.teaching.terms import Cause, Terms

Rows = tuple[Row, ...]
DICE_TABLES = (*TABLES.values(), HANDGUN)

_IN_LETTERS = ("no", "one", "two", "three", "four", "five", "six", "seven")
_A_JOKE = "answer a joke to roll again"
_NO_JOKE = "your turn is over, unless you won a free roll on the way"


def filled(wording: str, house: HouseRules) -> str:
    return worded_for(wording, Terms("city", Rulings(), house))


def worded_for(wording: str, terms: Terms) -> str:
    return worded(wording, **_blanks(terms)) if "{" in wording else wording


def causes_in(terms: Terms) -> dict[str, Cause]:
    """All but the rulings that is changed, under the names that a condition knows it by."""
    causes: dict[str, Cause] = {}
    for change in changes(terms.house):
        if change.key in NUMBERS:
            cause = Cause("house-rule", f"{change.title}: {change.now}.")
            value = NUMBERS[change.key].values(terms.house)[0]
            causes |= {change.key: cause, f"{change.key}={value}": cause}
    for name, faces in terms.house.tables:
        for result in TABLES[name].results.keys() - set(faces):
            why = f"The table “{TABLES[name].title}” has no roll for “{result.replace('-', ' ')}”."
            causes[f"no-{name}/{result}"] = Cause("house-rule", why)
    own = {
        "own-board": terms.own_board and "The board has other roads.",
        "own-garages": terms.own_garages is not None and "The board has other garages.",
        "no-slums": terms.no_slums and "The board has no ATM in the Slums.",
        "own-deck": terms.own_deck and "The deck has other cards.",
    }
    return causes | {name: Cause("edition", why) for name, why in own.items() if why}


def as_played(table: DiceTable, terms: Terms, annotated: Callable[[Row], Row]) -> tuple[str, Rows]:
    """The title and rows to print, with the house's faces and numbers, and each row `annotated`."""
    rows = []
    for low, high, result in runs(_faces(table, terms.house)):
        row = annotated(table.results[result])
        if row.badge == JOKE and not row.endings and terms.rulings.jokes_per_turn == 0:
            row = row._replace(then=END)
        rows.append(row._replace(low=low, high=high, label=worded_for(row.label, terms)))
    return worded_for(", ".join(filter(None, (table.title, table.due))), terms), tuple(rows)


def _faces(table: DiceTable, house: HouseRules) -> Faces:
    if table is HANDGUN:
        return tuple("panic" if roll > house.handgun_grace else "nobody" for roll in range(1, 7))
    return faces_of(house, table.name)


@lru_cache(maxsize=32)
def _blanks(terms: Terms) -> dict[str, Any]:
    house, rulings = terms.house, terms.rulings
    tables = {
        name: {result: faces_in_words(faces_of(house, name), result) for result in table.results}
        for name, table in TABLES.items()
    }
    times = house.store_minimum
    then_a_joke = _NO_JOKE if rulings.jokes_per_turn == 0 else _A_JOKE
    return {
        **asdict(rulings),
        **asdict(house),
        **tables,
        **_load(house),
        **_garages(terms.own_garages),
        "then_a_joke": then_a_joke,
        "Then_a_joke": capitalised(then_a_joke),
        "then_a_chased_joke": then_a_joke if rulings.chase_jokes else _NO_JOKE,
        "starting_cash": in_words(NUMBERS["starting-cash"], house),
        "too_fast_to_turn": house.turning_limit // MPH_PER_PIP + 1,
        "store_times": {1: "once", 2: "twice"}.get(times, f"{times} times"),
        "store_example": times * 100,
    }


def _garages(own: tuple[str | None, ...] | None) -> dict[str, str]:
    names = ("Rex's", "Greasy Joe's") if own is None else own
    return {
        f"{place}_garage": f"the {place} garage" + (f" ({name})" if name else "")
        for place, name in zip_longest(("first", "second"), names)
    }


def _load(house: HouseRules) -> dict[str, str]:
    count, goods = house.friends_needed, "groceries and beverages"
    friends, pins = f"{_IN_LETTERS[count]} friend{'s' * (count != 1)}", _IN_LETTERS[count + 2]
    which = "of any colour" if count == 1 else "of any colours"
    whence = ""
    if count == USUAL.friends_needed:
        which, whence = "one of each colour", ", each from its own neighbourhood"
    in_full = f"{friends} ({which}{whence}), {goods}" if count else f"{goods}, but no friends"
    return {
        "pins": pins,
        "Pins": pins.capitalize(),
        "all_pins": f"all {pins}" if count else "both",
        "full_load": house.full_load,
        "load": f"{friends}, {goods}" if count else goods,
        "load_in_full": in_full,
        "load_anywhere": in_full.replace(whence, ""),
    }

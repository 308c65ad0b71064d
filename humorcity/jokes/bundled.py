"""The deck that comes with humorcity."""

import csv
from functools import cache

from humorcity.files.bundled import DATA
from humorcity.jokes.deck import PILES, Joke, JokeDeck

# Saved games name its ids. Reword or retire a joke freely, but never give its id to another.
FILE = DATA / "jokes.csv"
_NOTE = "A stand-in of our own writing. The printed game has other jokes."


@cache
def bundled_jokes() -> JokeDeck:
    """Every play page waits for this, so the checks that an upload gets are left to the tests."""
    piles = {str(pile): pile for pile in PILES}
    in_play: list[Joke] = []
    retired: list[Joke] = []
    with FILE.open(encoding="utf-8-sig", newline="") as file:
        for row in csv.DictReader(file):
            joke = Joke(
                row["Id"],
                row["Question"],
                row["Punch line"],
                tuple(filter(None, row["Also"].split("|"))),
                piles[row["Neighbourhood"]],
                children=bool(row["Children"]),
            )
            (retired if row["Retired"] else in_play).append(joke)
    return JokeDeck("Our own jokes", tuple(in_play), _NOTE, tuple(retired))

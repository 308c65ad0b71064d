"""All that a game of Humor City needs on paper, and how many sheets that takes."""

from collections.abc import Iterable, Iterator
from functools import cached_property

import htpy as h

from humorcity.core.errors import suggest
from humorcity.files.composer import keyword
from humorcity.files.text import refusal
from humorcity.games.city import Scenario
from humorcity.games.edition import OUR_TITLE
from humorcity.paper import city, pieces
from humorcity.paper.front_sheets import briefing_sheets, front_sheets
from humorcity.paper.parts import document
from humorcity.paper.sheets import PAPERS, USUAL_PAPER, in_pages, numbered
from humorcity.paper.tiles import Tiles

PARTS = {
    "briefing": "Briefing",
    "aid": "Key and player aid",
    "board": "Board",
    "pieces": "Cars, pins and mats",
    "cards": "Knock-Knock cards",
    "jokes": "Joke cards",
    "money": "Money",
}
FRONT = "front"  # in every kit
SMALLEST_SQUARE, LARGEST_SQUARE = 20, 60
_USUAL_SQUARE, _QUICK_SQUARE = 30, 22
_AID_MARKS_MM = 7  # above its columns


def usual_parts(table: Scenario, *, quick: bool) -> list[str]:
    """The quick game takes its jokes from a phone."""
    no_joke_cards = quick or table.edition.rulings.jokes_per_turn == 0
    return [part for part in PARTS if not (part == "jokes" and no_joke_cards)]


def usual_square(*, quick: bool) -> int:
    return _QUICK_SQUARE if quick else _USUAL_SQUARE


class Kit:
    """One HTML file to print. `humorcity.tools.playtest_kit` makes one, and explains the choices.

    `shotgun_address` is that of the Shotgun's page under this table's rules, for a QR code.
    """

    def __init__(
        self,
        table: Scenario,
        parts: Iterable[str] = PARTS,
        paper: str = USUAL_PAPER,
        square: int = _USUAL_SQUARE,
        shotgun_address: str | None = None,
    ) -> None:
        wanted = {_one_of(PARTS, part, "part") for part in parts}
        if not (type(square) is int and SMALLEST_SQUARE <= square <= LARGEST_SQUARE):
            limits = f"a whole number of millimetres from {SMALLEST_SQUARE} to {LARGEST_SQUARE}"
            raise refusal(f"The size of a square is {limits}, not {square!r}.", None)
        self._table, self._square = table, square
        self._paper = PAPERS[_one_of(PAPERS, paper, "paper")]
        board = table.board, table.edition.house
        self._tiles = Tiles(*board, square, self._paper) if "board" in wanted else None
        self._sheets = {part: list(self._sheets_of(part)) for part in PARTS if part in wanted}
        self._front = front_sheets(
            table,
            self._title,
            {PARTS[part]: len(sheets) for part, sheets in self._sheets.items()},
            self.to_bring,
            self._paper,
            self._tiles,
            shotgun_address,
        )

    @property
    def sheets_by_part(self) -> dict[str, int]:
        return {FRONT: len(self._front)} | {part: len(it) for part, it in self._sheets.items()}

    @property
    def sheets(self) -> int:
        """How many pages it prints as."""
        return sum(self.sheets_by_part.values())

    @property
    def board_size(self) -> tuple[int, int] | None:
        """In centimetres, once it is taped together."""
        return self._tiles.size_in_cm if self._tiles else None

    @property
    def needs_a_phone(self) -> bool:
        return "jokes" not in self._sheets and self._table.edition.rulings.jokes_per_turn != 0

    @cached_property
    def html(self) -> str:
        paper = self._paper
        sizes = f":root{{--width:{paper.width}mm;--height:{paper.height}mm}}"
        css = f"@page{{size:{paper.page_size}}}{sizes}"
        return document(self._title, "kit", [self._front, list(self._sheets.values())], css)

    def __repr__(self) -> str:
        return f"<Kit of {self.sheets} sheets of {self._paper.title}>"

    @property
    def _title(self) -> str:
        edition = self._table.edition
        name = edition.plan.name if edition.title == OUR_TITLE else edition.title
        return f"{name}: a playtest kit"

    def _sheets_of(self, part: str) -> Iterable[h.Node]:
        table, paper = self._table, self._paper
        match part:
            case "briefing":
                return briefing_sheets(table, paper)
            case "aid":
                return self._key_and_aid()
            case "board" if self._tiles:
                return self._tiles.sheets()
            case "pieces":
                return pieces.cars_and_pins(table, self._square, paper)
            case "cards":
                return pieces.cards(table, paper)
            case "jokes":
                return pieces.joke_cards(table, paper)
        return pieces.money(table, paper)

    def _key_and_aid(self) -> Iterator[h.Node]:
        room = self._paper.height + 10  # as these have no cut marks
        keys = in_pages(city.key_entries(self._table), room, columns=2)
        yield from numbered("Key to the board", "* our ruling or stand-in", [*map(city.key, keys)])
        aids = in_pages(city.aid_entries(self._table), room - _AID_MARKS_MM, columns=3)
        note = "Unofficial, and not in the publisher's words"
        yield from numbered("Player aid", note, [*map(city.aid, aids)])

    @property
    def to_bring(self) -> list[str]:
        """All that a game needs and this kit lacks."""
        lacking = {
            "board": "A board",
            "pieces": "A car and seven pins each, and a cruiser for each speed trap",
            "cards": "Knock-Knock cards" if self._table.edition.deck.cards else "",
            "money": "Play money",
            "jokes": "A phone, for the jokes" if self.needs_a_phone else "",
            "aid": "The player aid, or a phone to look up the rules",
        }
        missing = [words for part, words in lacking.items() if words and part not in self._sheets]
        tools = ["Scissors, tape and glue"] if self._sheets.keys() - {"briefing", "aid"} else []
        return ["Two dice", "A pencil and paper, to note slow-downs and debts", *tools, *missing]


def _one_of(known: Iterable[str], name: str, noun: str) -> str:
    if keyword(name) not in known:
        raise refusal(f"A kit has no {noun} called '{name}'. {suggest(name, list(known))}", None)
    return keyword(name)

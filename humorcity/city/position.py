"""A position as somebody sets it up: who is where, with what, and whose turn it is."""

from dataclasses import dataclass

from humorcity.city.compass import Heading
from humorcity.city.house import HouseRules
from humorcity.city.plan import Colour
from humorcity.city.state import Place
from humorcity.core.errors import Cell


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    at: Cell | None = None
    heading: Heading | None = None  # east, unless a one-way street says otherwise
    place: Place = "road"
    cash: int | None = None  # the starting cash of its seat, unless given
    friends: tuple[Colour, ...] = ()
    groceries: bool = False
    beverages: bool = False
    slowed: int = 0
    sick: bool = False
    owes: int = 0  # a fine in an ATM or at the roadside, a bill at the garage's ATM
    cards: tuple[str, ...] = ()
    used: tuple[tuple[str, int], ...] = ()  # how often each new rule has acted, sorted by id

    @property
    def fined(self) -> bool:
        return self.owes > 0 and self.place != "garage-atm"


@dataclass(frozen=True, slots=True)
class CruiserOut:
    """A cruiser that isn't waiting in its bay. With no `at`, it is about to leave it."""

    trap: Cell
    at: Cell | None = None
    chasing: str | None = None
    away: bool = False


@dataclass(frozen=True, slots=True)
class Position:
    players: tuple[Player, ...]
    cruisers: tuple[CruiserOut, ...] = ()
    turn: str | None = None

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    def cash_of(self, seat: int, house: HouseRules) -> int:
        cash = self.players[seat].cash
        return house.cash_for(seat) if cash is None else cash

    @property
    def new_game(self) -> bool:
        return all(player.at is None for player in self.players)

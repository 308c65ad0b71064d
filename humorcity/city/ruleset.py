"""All that the engine plays by, apart from the board and the position."""

from dataclasses import dataclass

from humorcity.city.deck import NO_CARDS, Deck
from humorcity.city.house import USUAL, HouseRules
from humorcity.city.new_rules import NewRule
from humorcity.city.rulings import Rulings


@dataclass(frozen=True, kw_only=True)
class Ruleset:
    """An edition is one of these, with a board, jokes and a name."""

    deck: Deck = NO_CARDS
    rulings: Rulings = Rulings()  # noqa: RUF009 (it is frozen)
    house: HouseRules = USUAL
    new_rules: tuple[NewRule, ...] = ()

"""House rules: the numbers and dice tables that a table may change. The defaults are printed."""

from dataclasses import dataclass, field, replace
from typing import Self

from humorcity.core.dice import Faces
from humorcity.core.wording import counted


@dataclass(frozen=True, slots=True)
class HouseRules:
    # By seat. Any later seats get the last sum.
    starting_cash: tuple[int, ...] = field(default=(100,), compare=False)
    friends_needed: int = 5
    texting_fine: int = 400
    speeding_fine: int = 400
    speeding_fine_per_pip: int = 100
    gas_price: int = 50
    tow_fee: int = 200
    store_minimum: int = 2  # times the store's multiplier
    turning_limit: int = 40  # mph, as are the next two
    lenient_up_to: int = 50
    curve_limit: int = 60
    most_cruisers: int = 3
    bang_slow_down: int = 1
    chase_bang_slow_down: int = 2
    handgun_grace: int = 3  # comes off the roll
    helping_price: int = 100  # to each other player
    tables: tuple[tuple[str, Faces], ...] = ()  # only those that are changed, sorted by name
    _distinct_cash: tuple[int, ...] = field(init=False, repr=False)

    def __post_init__(self) -> None:
        """Two lists that give each seat the same cash are the same rule."""
        sums = self.starting_cash
        while sums[-1:] == sums[-2:-1] != ():
            sums = sums[:-1]
        object.__setattr__(self, "_distinct_cash", sums)

    def cash_for(self, seat: int) -> int:
        return self.starting_cash[min(seat, len(self.starting_cash) - 1)]

    def listing(self, seats: int) -> Self:
        """The same rules, with a sum written out for at least this many seats."""
        seats = max(seats, len(self.starting_cash))
        return self.with_cash(tuple(map(self.cash_for, range(seats))))

    def with_cash(self, sums: tuple[int, ...]) -> Self:
        return replace(self, starting_cash=sums if len(set(sums)) > 1 else sums[:1])

    @property
    def full_load(self) -> str:
        return full_load(self.friends_needed)


USUAL = HouseRules()


def full_load(friends_needed: int) -> str:
    """What the highway asks for, ready for the middle of a sentence."""
    if friends_needed == USUAL.friends_needed:
        return "all seven pins"
    friends = f"{counted(friends_needed, 'friend')}, " if friends_needed else ""
    return f"{friends}groceries and beverages"

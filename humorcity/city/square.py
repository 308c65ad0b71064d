"""One square of road, with all that the rules ask about it worked out beforehand."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from humorcity.city.compass import HEADINGS, OPPOSITE, Heading
from humorcity.city.deck import Card
from humorcity.core.errors import Cell

if TYPE_CHECKING:
    from humorcity.city.plan import Feature
    from humorcity.city.state import State


@dataclass(slots=True, eq=False, repr=False)
class Square:
    cell: Cell
    town: bool = False
    highway: bool = False
    zone: str | None = None
    links: dict[Heading, Square] = field(default_factory=dict)  # joined, whichever way it runs
    exits: dict[Heading, Square] = field(default_factory=dict)  # joined, and legal to drive to
    townward: Heading | None = None  # on the highway

    features: tuple[Feature, ...] = ()
    feature: Feature | None = None  # the one that isn't a pothole, sickness or a mark
    kind: str | None = None  # of that feature
    side: Heading = "south"  # of the road, where it stands
    trap: int | None = None  # its place among the board's traps
    card: Card | None = None  # what a custom square does
    pothole: bool = False
    sickness: bool = False
    red_x: bool = False
    forty: bool = False
    u_turn: bool = False

    # Copied from the kinds of its features, as the rules ask at every step.
    business: bool = False
    holds_one_car: bool = False
    ignored_in_a_chase: bool = False
    enter: Callable[[State], bool] | None = None
    play_feature: Callable[[State], None] | None = None
    play_overlay: Callable[[State], None] | None = None

    # By heading, the way on where no rule has anything to choose or refuse.
    only_way: dict[Heading, Heading] = field(default_factory=dict)

    def __repr__(self) -> str:
        return f"<square {list(self.cell)}>"

    @property
    def site(self) -> Feature:
        """`feature`, for callers that know there is one. Raises LookupError if there is none."""
        if self.feature is None:
            raise LookupError(f"nothing stands at {list(self.cell)}")
        return self.feature

    @property
    def junction(self) -> bool:
        return len(self.links) > 2

    @property
    def corner(self) -> bool:
        return len(self.links) == 2 and OPPOSITE[next(iter(self.links))] not in self.links

    def full_with(self, cars: int) -> bool:
        """Whether this many cars parked in the business leave no room."""
        return cars >= (self.site.bays or 1)

    def way_back(self, heading: Heading) -> Heading:
        """The way that would be a U-turn. On a corner a car may face either of its two legs."""
        back = OPPOSITE[heading]
        if back not in self.links and heading in self.links and self.corner:
            return next(way for way in self.links if way != heading)
        return back

    def leaves_town(self, way: Heading) -> bool:
        return not self.highway and self.links[way].highway

    def headings(self) -> list[Heading]:
        """The ways a car can face here: as it arrives, or as it leaves."""
        arrivals = {OPPOSITE[way] for way, to in self.links.items() if OPPOSITE[way] in to.exits}
        return [heading for heading in HEADINGS if heading in arrivals or heading in self.exits]

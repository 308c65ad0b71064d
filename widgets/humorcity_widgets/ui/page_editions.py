"""Which edition of each game a page follows, and what its links must carry."""

from contextlib import suppress

from humorcity.core.errors import InvalidInput
from humorcity.games import AnyEdition, spec_of
from humorcity.games.settings import has_same_rules
from humorcity_widgets.storage.our_table import Editions, OurTable, site_editions
from humorcity_widgets.ui.edition_links import (
    Carried,
    carried_by,
    carrying,
    editions_carried,
    shortened,
)


class PageEditions:
    """The first that there is: a notebook's argument, the address's, Our table's, the site's."""

    def __init__(self, table: OurTable) -> None:
        self.table = table
        self.given: AnyEdition | None = None
        self.in_address = Carried()
        self.now = site_editions()
        self._onward: dict[AnyEdition | None, Carried] = {}

    def follow(self, address: str) -> None:
        """Raises InvalidInput if its rules can't be read, and then goes by the visitor's."""
        self.in_address = Carried()
        editions_carried(carried := carried_by(address), self.table.editions)
        self.in_address = carried

    def refresh(self) -> bool:
        """Whether they have changed."""
        before, self._onward = self.now, {}
        self.now = self.linked.having(self.given) if self.given else self.linked
        return self.now != before

    @property
    def linked(self) -> Editions:
        """The address's, or else the visitor's."""
        visitors = self.table.editions
        return editions_carried(self.in_address, visitors) if any(self.in_address) else visitors

    def onward(self, shown: AnyEdition | None = None) -> Carried:
        """What a link adds so that its page follows these too: nothing if it would anyway.

        `shown` is the edition of a scenario on show. Its rules are carried, but not its board.
        """
        if shown not in self._onward:
            self._onward[shown] = shortened(self._to_carry(shown), self.table.editions)
        return self._onward[shown]

    def _to_carry(self, shown: AnyEdition | None) -> Carried:
        editions = self.now
        if shown and not has_same_rules(shown, editions.of(spec_of(shown))):
            return carrying(editions.having(shown), with_board=False)
        if editions == self.table.editions:
            return Carried()
        with suppress(InvalidInput):  # the board is too big for a link
            return carrying(editions)
        return carrying(editions, with_board=False)

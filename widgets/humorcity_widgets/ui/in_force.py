"""The rules that the page being drawn plays by, so that no line of it states any others."""

from collections.abc import Sequence
from contextvars import ContextVar
from typing import NamedTuple

from humorcity.core.events import Event
from humorcity.games import SPECS, AnyEdition, spec_of
from humorcity.games.settings import house_rules_behind
from humorcity.teaching.rulebook import Rule, game_with, rule_called
from humorcity_widgets.storage.our_table import site_editions
from humorcity_widgets.ui.edition_links import Carried, carrying, shortened
from humorcity_widgets.ui.page_editions import PageEditions

page_editions: ContextVar[PageEditions | None] = ContextVar("page_editions", default=None)


class InForce(NamedTuple):
    """A page that shows a scenario says `InForce(scenario.edition)` in its `rules_in_force`."""

    edition: AnyEdition | None = None  # None for the page's own, of either game

    def rule(self, rule_id: str) -> Rule:
        spec, page = SPECS[game_with(rule_id)], page_editions.get()
        if self.edition and spec_of(self.edition) is spec:
            return rule_called(rule_id, self.edition)
        return rule_called(rule_id, (page.now if page else site_editions()).of(spec))

    def at_work(self, event: Event) -> Sequence[str]:
        """The house rules behind it."""
        return house_rules_behind(event, self.edition)

    def carried(self) -> Carried:
        """What a link adds so that its page states these rules."""
        page = page_editions.get()
        return page.onward(self.edition) if page else Carried()

    def for_others(self) -> Carried:
        """The same for a link that is passed on, to somebody whose own table is unknown."""
        site = site_editions()
        editions = site.having(self.edition) if self.edition else site
        return shortened(carrying(editions, with_board=False), site)


PAGES_OWN = InForce()
in_force: ContextVar[InForce] = ContextVar("in_force", default=PAGES_OWN)

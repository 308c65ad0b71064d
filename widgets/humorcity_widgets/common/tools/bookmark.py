"""A tool's address follows what it shows, so that a reload, or Back from another page, keeps it."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import NamedTuple, TypeVar
from urllib.parse import parse_qsl, urlencode

from humorcity.core.errors import InvalidInput, suggest
from humorcity.files import links
from humorcity.files.text import refusal
from humorcity.games import AnyScenario
from humorcity_widgets.common.arrivals import query_of
from humorcity_widgets.ui.edition_links import without_editions
from humorcity_widgets.ui.page import Page

T = TypeVar("T")
Query = Mapping[str, str]
_MORE = "&more="  # in the fragment, packed as the scenario is


class Place(NamedTuple):
    query: Mapping[str, object]
    scenario: AnyScenario | None = None  # None for the page's own example
    more: str = ""  # text that is too long for a query

    def address(self) -> str:
        address = "?" + urlencode(self.query, safe=",:/")
        with suppress(InvalidInput):  # too big for a link, as the row of tools says
            address += links.fragment(self.scenario.to_yaml()) if self.scenario else "#"
            address += _MORE + links.fragment(self.more).partition("=")[2] if self.more else ""
        return address.removesuffix("#")


class Bookmark:
    """Make it after whatever opens the address's scenario, since `recall` gets the rest."""

    def __init__(self, page: Page, recall: Callable[[Query], object]) -> None:
        self._browser, self._recall = page.browser, recall
        self._name = type(page).__name__
        self._is_address_stale = False
        self._kept: Place | None = None
        page.browser.when_addressed(self._arrive)

    @property
    def more(self) -> str | None:
        packed = self._browser.address.partition(_MORE)[2]
        return links.unpack(f"#s1={packed}") if packed else None

    def keep(self, place: Place, settings: Iterable[str] = ()) -> None:
        """The address that the visitor came by is left until something changes.

        `settings` name the parts of the query that suit any position. The tab remembers them,
        for when a link from another tool comes back with a position and no query.
        """
        if self._browser.ready:
            if self._kept not in (None, place) or self._is_address_stale:
                self._browser.set_address(place.address())
            if query_of(without_editions(self._browser.address)):
                self._browser.remember(self._name, urlencode({n: place.query[n] for n in settings}))
            self._kept, self._is_address_stale = place, False

    def _arrive(self) -> None:
        query = query_of(without_editions(self._browser.address))
        remembered = self._browser.remembered
        settings = {} if query else dict(parse_qsl(remembered.get(self._name, ""), True))
        self._kept, self._is_address_stale = None, bool(settings)
        self._recall(query or settings)


def asked(query: Query, name: str, options: Iterable[T], otherwise: T) -> T:
    """The option that the address names, if it names any."""
    by_text = {str(option): option for option in options}
    if name in query and query[name] not in by_text:
        reason = f"'{query[name][:60]}' can't be its {name}. {suggest(query[name], by_text)}"
        raise refusal(reason, "The address")
    return by_text[query[name]] if name in query else otherwise

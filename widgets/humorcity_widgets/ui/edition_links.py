"""Editions in an address, as what they change of the site's.

The query has each ruling and house rule (`texting-fine=200`), with `edition=TITLE` to say that
these are all, even if there are none. New rules, a board and cards are packed into the fragment,
as `e1`.
"""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode, urlsplit

from humorcity.core.errors import InvalidInput
from humorcity.files.mappings import document_of
from humorcity.games import SPECS
from humorcity.games.edition import Edition
from humorcity.games.edition_addresses import (
    CATCHES,
    MAKER,
    PACKED,
    PRINTED_ON_AIDS,
    TITLE,
    packed,
    with_packed,
)
from humorcity.games.edition_files import read_edition
from humorcity.games.settings import changed_settings, is_setting, with_settings
from humorcity_widgets.storage.our_table import Editions, site_editions


class Carried(NamedTuple):
    """The part of an address that gives its editions."""

    query: str = ""
    fragment: str = ""

    def onto(self, address: str) -> str:
        """Unless that has its own."""
        if not any(self) or any(carried_by(address)):
            return address
        rest, _, fragment = address.partition("#")
        path, _, query = rest.partition("?")
        if "catch=" in query:  # the page reads the last of two
            query = "&".join(filter(None, (self.query, query)))
        else:
            query = "&".join(filter(None, (query, self.query)))
        fragment = "&".join(filter(None, (self.fragment, fragment)))
        return path + (query and f"?{query}") + (fragment and f"#{fragment}")


def carrying(editions: Editions, *, with_board: bool = True) -> Carried:
    """Raises InvalidInput if it is all too big for a link.

    Without the board and cards it never does, and new rules that are too big stay behind.
    """
    site, edition = site_editions(), editions.city
    pairs = {TITLE: edition.title}
    if edition.by != site.city.by:
        pairs[MAKER] = edition.by or "-"
    for spec in SPECS.values():
        pairs |= changed_settings(editions.of(spec), site.of(spec))
    if with_board:
        fragment = packed(edition.as_in_a_link(), site.city)
    else:
        fragment = ""
        with suppress(InvalidInput):
            fragment = packed(
                replace(site.city.as_in_a_link(), new_rules=edition.new_rules), site.city
            )
    return Carried(urlencode(pairs, safe="/"), fragment)


def shortened(carried: Carried, visitors: Editions) -> Carried:
    """Without the title, if this visitor would get the same without it."""
    short = carried._replace(query=carried.query.partition("&")[2])
    same = editions_carried(short, visitors) == editions_carried(carried, visitors)
    return short if same and any(short) else carried


def carried_by(address: str) -> Carried:
    pairs = [pair for pair in parse_qsl(urlsplit(address).query) if _is_carried(*pair)]
    found = [it for it in address.partition("#")[2].split("&") if it.startswith(PACKED)]
    return Carried(urlencode(pairs, safe="/"), found[0] if found else "")


def without_editions(address: str) -> str:
    """Its query and fragment, less what `carried_by` finds."""
    asked = parse_qsl(urlsplit(address).query, keep_blank_values=True)
    query = urlencode([pair for pair in asked if not _is_carried(*pair)], safe=",:/")
    fragment = "&".join(
        it for it in address.partition("#")[2].split("&") if not it.startswith(PACKED)
    )
    return (query and f"?{query}") + (fragment and f"#{fragment}")


@lru_cache(maxsize=8)  # asked at every redraw
def editions_carried(carried: Carried, visitors: Editions) -> Editions:
    """The visitor's stands for a game of which the address says nothing, and has the jokes.

    Raises InvalidInput for a value that no rule can take.
    """
    pairs, editions = parse_qsl(carried.query), visitors
    is_whole = any(pair[0] == TITLE or pair in PRINTED_ON_AIDS for pair in pairs)
    for usual in site_editions():
        settings = [(key, value) for key, value in pairs if is_setting(usual, key)]
        if settings or is_whole or (carried.fragment and isinstance(usual, Edition)):
            editions = editions.having(with_settings(usual, settings))
    if editions.city is visitors.city and not is_whole and not carried.fragment:
        return editions
    edition = with_packed(_named(editions.city, dict(pairs)), carried.fragment)
    if edition.as_in_a_link() == visitors.city.as_in_a_link():
        return editions.having(visitors.city)
    return editions.having(edition.with_extras_of(visitors.city))


def _is_carried(key: str, value: str) -> bool:
    if key == "catch":
        return value in CATCHES
    is_a_rule = any(is_setting(edition, key) for edition in site_editions())
    return is_a_rule or key in (TITLE, MAKER) or (key, value) in PRINTED_ON_AIDS


def _named(edition: Edition, asked: dict[str, str]) -> Edition:
    title, by = asked.get(TITLE, edition.title), asked.get(MAKER, edition.by)
    if (title, by) == (edition.title, edition.by):
        return edition
    named = read_edition(document_of({"title": title, "by": None if by == "-" else by}), None)
    return replace(edition, title=named.title, by=named.by)

"""An edition as part of an address, which gives only what it changes of the site's."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from urllib.parse import urlencode

from humorcity.core.errors import InvalidInput
from humorcity.files import links
from humorcity.files.city import decks
from humorcity.files.document import only_document
from humorcity.files.writing import to_yaml
from humorcity.games import SPECS
from humorcity.games.edition import Edition
from humorcity.games.edition_files import keys_of, read_edition
from humorcity.games.settings import changed_settings, settings_of

TITLE, MAKER, PACKED = "edition", "by", "e1="
# The QR codes of released aids say this in place of a title. Any other `rules` is the hunter's.
PRINTED_ON_AIDS = (("rules", "printed"), ("rules", "house"))
CATCHES = ("pass", "draw-level")  # any other `catch` is the pullover map's own


def query_pattern() -> str:
    """Matches each `key=value` that is part of an edition. It is for the site's own script."""
    settings = [key for spec in SPECS.values() for key in settings_of(spec.edition())]
    any_value = "|".join(key for key in (TITLE, MAKER, *settings) if key != "catch")
    pairs = (*PRINTED_ON_AIDS, *(("catch", value) for value in CATCHES))
    return f"^(({any_value})=.*|{'|'.join(map('='.join, pairs))})$"


def endings_for(edition: Edition, site: Edition) -> list[str]:
    """Queries and fragments that bring a page to this edition, each shorter than the last.

    The first has all that a link can hold. The board and cards go next, and then the new rules.
    """
    query = urlencode({TITLE: edition.title} | changed_settings(edition, site), safe="/")
    endings = []
    for held in (edition, replace(site, new_rules=edition.new_rules), site):
        with suppress(InvalidInput):  # it is too big for a link
            fragment = packed(held.as_in_a_link(), site)
            endings.append(f"?{query}" + (fragment and f"#{fragment}"))
    return endings


@lru_cache(maxsize=4)
def packed(edition: Edition, site: Edition) -> str:
    """The fragment with its board, cards and new rules, where those aren't the site's."""
    site, wanted = site.as_in_a_link(), []
    if (edition.plan, edition.features) != (site.plan, site.features):
        wanted += ["board", "features"]
    if edition.deck != site.deck:
        wanted += ["deck"]
    if edition.new_rules != site.new_rules:
        wanted += ["new-rules"]
    if not wanted:
        return ""
    keys = {"deck": next(iter(decks.BUNDLED)), "new-rules": [], **keys_of(edition)}
    # These parts are read apart from the rest, which they may need in order to fit.
    text = to_yaml({key: keys[key] for key in wanted if key in keys} | {"allow-misfits": True})
    return PACKED + links.fragment(text).partition("=")[2]


@lru_cache(maxsize=4)
def with_packed(edition: Edition, fragment: str) -> Edition:
    if not fragment:
        return edition
    text = links.unpack("#s1=" + fragment.removeprefix(PACKED)) or ""
    document = only_document(text, links.SOURCE, "edition")
    given = read_edition(document, None)
    if document.has("board"):
        edition = replace(edition, plan=given.plan, features=given.features)
    if document.has("new-rules"):
        edition = replace(edition, new_rules=given.new_rules)
    return replace(edition, deck=given.deck) if document.has("deck") else edition

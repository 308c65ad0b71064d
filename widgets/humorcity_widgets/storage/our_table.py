"""Our table: what the visitor has changed of the site's edition, for every page of the browser.

Only the changes are kept, so a later version of the site's edition reaches all the rest.
"""

from base64 import b64decode, b64encode
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, JsonValue

from humorcity.core.errors import InvalidInput, Problem
from humorcity.files.city.new_rules import new_rule_data, read_new_rules
from humorcity.files.text import refusal
from humorcity.games import SPECS, AnyEdition, RaceEdition
from humorcity.games.edition import Edition, Enclosed, our_edition
from humorcity.games.edition_files import edition_from_upload
from humorcity.games.settings import changed_settings, with_settings
from humorcity.games.site_edition import site_edition
from humorcity.games.spec import AnySpec
from humorcity_widgets.storage.store import Store

KEY = "our-table"
MOST_CHARACTERS = 4_000_000  # a browser keeps about 5,000,000 for a whole site
_NAME = "Our table"
_UNREADABLE = (
    "What this browser keeps is damaged, or from a newer humorcity. "
    "To change it, first start afresh on the Our table page."
)
Part = Literal["board", "deck", "jokes"]
_FIELDS: dict[Part, tuple[str, ...]] = {
    "board": ("plan", "features"),
    "deck": ("deck",),
    "jokes": ("jokes",),
}


class Editions(NamedTuple):
    """One for each game, under the game's name."""

    city: Edition
    joyride: RaceEdition

    def of(self, spec: AnySpec) -> AnyEdition:
        edition: AnyEdition = getattr(self, spec.name)
        return edition

    def having(self, edition: AnyEdition) -> "Editions":
        if isinstance(edition, Edition):
            return self._replace(city=edition)
        return self._replace(joyride=edition)


@lru_cache(maxsize=1)
def _our_race() -> RaceEdition:
    return RaceEdition()


def site_editions() -> Editions:
    return Editions(site_edition(), _our_race())


class _Record(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: Literal[1]
    title: str | None = None
    by: str | None = None  # "" takes the site's maker away
    id: str | None = None  # that of an uploaded edition, which its download must still have
    city: dict[str, str] = {}
    joyride: dict[str, str] = {}
    new_rules: list[JsonValue] | None = None  # all of them, as they have an order
    parts: list[Part] = []  # that come from `files`
    files: str = ""  # an edition's zip, in base64. Its FAQ and lessons are added to the site's
    dropped_faq: list[str] = []
    dropped_lessons: list[str] = []
    aside: list[str] = []  # the records that were replaced whole, newest first

    def text(self) -> str:
        return self.model_dump_json(exclude_defaults=True)


_USUAL = _Record(format=1)


class OurTable:
    """Every page has one, as `page.our_table`. Until the store arrives, it is the site's edition.

    A change is a function, such as `lambda edition: edition.replace(title="Ours")`, because it
    is made again if another tab got there first. The page's own edition follows by itself.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        store.wants(KEY)

    @property
    def editions(self) -> Editions:
        return editions_in(self._store.get(KEY)) or site_editions()

    @property
    def edition(self) -> Edition:
        """Humor City's."""
        return self.editions.city

    def edition_of(self, spec: AnySpec) -> AnyEdition:
        return self.editions.of(spec)

    @property
    def is_unreadable(self) -> bool:
        return editions_in(self._store.get(KEY)) is None

    @property
    def set_aside(self) -> dict[str, Editions | None]:
        """The tables that were replaced whole, newest first, by their text."""
        return {text: editions_in(text) for text in _aside_in(self._store.get(KEY))}

    def change(self, changed: Callable[[Edition], Edition]) -> None:
        """Humor City's edition. Raises InvalidInput, and keeps nothing, if it can't be kept."""
        self.change_both(lambda editions: editions.having(changed(editions.city)))

    def choose(self, spec: AnySpec, setting: str, value: object) -> None:
        """One ruling or house rule of either game, as in `choose(CITY, "plain-square", "end")`."""
        self.change_both(lambda it: it.having(with_settings(it.of(spec), [(setting, value)])))

    def change_both(self, changed: Callable[[Editions], Editions]) -> None:
        def with_it(text: str | None) -> str | None:
            if (editions := editions_in(text)) is None:
                raise refusal(_UNREADABLE, _NAME)
            return as_text(changed(editions), _aside_in(text))

        self._store.merge(KEY, with_it)

    def replace_with(self, editions: Editions) -> None:
        """All at once. What was there is set aside, so that it can be brought back."""

        def replaced(text: str | None) -> str | None:
            kept = [it for it in _tables_in(text) if editions_in(it) != editions]
            return as_text(editions, kept)

        self._store.merge(KEY, replaced)

    def change_aside(self, changed: Callable[[list[str]], list[str]]) -> None:
        def with_them(text: str | None) -> str | None:
            return _with_aside(text, changed(_aside_in(text)))

        self._store.merge(KEY, with_them)


def joined(mine: str, theirs: str) -> str | None:
    """For a backup. Its tables are set aside beside this browser's, which stays in force."""
    known = [editions_in(text) or text for text in _tables_in(mine)]
    new = [text for text in _tables_in(theirs) if (editions_in(text) or text) not in known]
    return _with_aside(mine, [*new, *_aside_in(mine)]) if new else mine


def editions_in(text: str | None) -> Editions | None:
    """None if it is damaged, or from a newer version."""
    return site_editions() if text is None else _read(text, site_editions())


def as_text(editions: Editions, aside: Sequence[str] = ()) -> str | None:
    """None if there is nothing to keep."""
    site, edition = site_editions(), editions.city
    parts = own_parts(edition)
    if edition.jokes and {"board", "jokes"} & {*parts}:
        _check_jokes(with_parts(our_edition(), edition, ["board", "jokes"]))
    record = _Record(
        format=1,
        title=None if edition.title == site.city.title else edition.title,
        by=None if edition.by == site.city.by else edition.by or "",
        id=None if edition.id == site.city.id else edition.id,
        city=changed_settings(edition, site.city),
        joyride=changed_settings(editions.joyride, site.joyride),
        new_rules=None if edition.new_rules == site.city.new_rules else _rules_data(edition),
        parts=parts,
        files=_packed(_own_files(edition, site.city, parts)),
        dropped_faq=_dropped(site.city.faq, edition.faq),
        dropped_lessons=_dropped(site.city.lessons, edition.lessons),
        aside=list(aside),
    )
    if len(text := record.text()) > MOST_CHARACTERS:
        reason = f"It would take {len(text):,} characters, and the limit is {MOST_CHARACTERS:,}."
        fix = "Delete a table that is set aside, or use a smaller picture or fewer jokes."
        raise refusal(f"{reason} {fix}", _NAME)
    return None if record == _USUAL else text


def _rules_data(edition: Edition) -> list[JsonValue]:
    return [new_rule_data(rule) for rule in edition.new_rules]


def own_parts(edition: Edition) -> list[Part]:
    """Those that aren't the site's."""
    return [part for part in _FIELDS if with_parts(edition, site_edition(), [part]) != edition]


def differences(editions: Editions) -> int:
    """How many things it changes of the site's. A name is no change."""
    site, edition = site_editions(), editions.city
    rules = sum(len(changed_settings(editions.of(it), site.of(it))) for it in SPECS.values())
    new_rules = {rule.id for rule in {*edition.new_rules} ^ {*site.city.new_rules}}
    rules += len(new_rules) or edition.new_rules != site.city.new_rules  # or just their order
    entries = {*edition.faq, *edition.lessons} ^ {*site.city.faq, *site.city.lessons}
    return rules + len(own_parts(edition)) + len({entry.name for entry in entries})


@lru_cache(maxsize=16)
def _read(text: str, site: Editions) -> Editions | None:
    try:
        record = _Record.model_validate_json(text)
        own = _unpacked(record.files)
        edition = replace(
            with_parts(site.city, own, record.parts),
            title=record.title or site.city.title,
            by=site.city.by if record.by is None else record.by or None,
            id=record.id or site.city.id,
            faq=_joined(site.city.faq, own.faq, record.dropped_faq),
            lessons=_joined(site.city.lessons, own.lessons, record.dropped_lessons),
        )
        if record.new_rules is not None:
            edition = replace(edition, new_rules=read_new_rules(record.new_rules))
        return Editions(
            with_settings(edition, record.city.items()),
            with_settings(site.joyride, record.joyride.items()),
        )
    except (ValueError, InvalidInput):
        return None


@lru_cache(maxsize=4)
def _record_in(text: str | None) -> _Record | None:
    try:
        return _Record.model_validate_json(text) if text is not None else _USUAL
    except ValueError:
        return None


def _aside_in(text: str | None) -> list[str]:
    return (_record_in(text) or _USUAL).aside


def _with_aside(text: str | None, aside: list[str]) -> str | None:
    """One that can't be read joins them, as it is."""
    if (record := _record_in(text)) is None:
        record, aside = _USUAL, [*aside, text or ""]
    record = record.model_copy(update={"aside": aside})
    return None if record == _USUAL else record.text()


def _tables_in(text: str | None) -> list[str]:
    """The one in force, unless it changes nothing, and then those set aside."""
    own = _with_aside(text, []) if _record_in(text) else text
    return [*filter(None, [own]), *_aside_in(text)]


def with_parts(edition: Edition, source: Edition, parts: list[Part]) -> Edition:
    return replace(edition, **{it: getattr(source, it) for part in parts for it in _FIELDS[part]})


def _own_files(edition: Edition, site: Edition, parts: list[Part]) -> Edition:
    """Jokes are read against a board, so theirs goes with them."""
    return replace(
        with_parts(our_edition(), edition, [*parts, "board"] if "jokes" in parts else parts),
        faq=tuple(entry for entry in edition.faq if entry not in site.faq),
        lessons=tuple(lesson for lesson in edition.lessons if lesson not in site.lessons),
    )


@lru_cache(maxsize=2)
def _check_jokes(edition: Edition) -> None:
    """They name neighbourhoods, which the board must have."""
    from humorcity.jokes.files import jokes_file, read_jokes  # most pages read no jokes

    assert edition.jokes
    name, content = jokes_file(edition.jokes)
    try:
        read_jokes(content, name, edition.board)
    except InvalidInput as invalid:
        reason = "Our table's jokes don't fit that board. Change them first, on its page."
        raise InvalidInput([Problem(reason), *invalid.problems[:5]]) from None


@lru_cache(maxsize=2)
def _packed(own: Edition) -> str:
    if own == our_edition():
        return ""
    _unpacked(packed := b64encode(own.to_zip()).decode())  # keep nothing that wouldn't open
    return packed


@lru_cache(maxsize=8)
def _unpacked(files: str) -> Edition:
    return edition_from_upload(b64decode(files), _NAME) if files else our_edition()


def _dropped(sites: tuple[Enclosed, ...], kept: tuple[Enclosed, ...]) -> list[str]:
    return sorted({it.name for it in sites} - {it.name for it in kept})


def _joined(
    sites: tuple[Enclosed, ...], own: tuple[Enclosed, ...], dropped: list[str]
) -> tuple[Enclosed, ...]:
    by_name: Mapping[str, Enclosed] = {it.name: it for it in (*sites, *own)}
    return tuple(it for name, it in by_name.items() if name not in dropped)

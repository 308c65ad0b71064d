"""An edition's rulings and house rules, one by one as text: `texting-fine=200`."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, fields, replace
from typing import TypeVar

from humorcity.city.house_catalogue import NUMBERS, TABLES, as_setting, at_work, faces_of
from humorcity.core.events import Event
from humorcity.files.city.house import is_house_setting, with_setting
from humorcity.files.composer import keyword
from humorcity.files.document import Document
from humorcity.files.schema import validate
from humorcity.games import AnyEdition, spec_of
from humorcity.games.edition import Edition

E = TypeVar("E", bound=AnyEdition)


def settings_of(edition: AnyEdition) -> dict[str, str]:
    found = {keyword(name): str(value).lower() for name, value in asdict(edition.rulings).items()}
    if isinstance(edition, Edition):
        house = edition.house
        found |= {key: "/".join(map(str, it.values(house))) for key, it in NUMBERS.items()}
        found |= {name: as_setting(name, faces_of(house, name)) for name in TABLES}
    return found


def changed_settings(edition: AnyEdition, base: AnyEdition) -> dict[str, str]:
    if (edition.rulings, edition.house) == (base.rulings, base.house):  # asked at every redraw
        return {}
    before = settings_of(base)
    return {key: value for key, value in settings_of(edition).items() if value != before[key]}


def has_same_rules(edition: AnyEdition, other: AnyEdition) -> bool:
    """In its rulings, its house rules and its new rules."""
    if isinstance(edition, Edition) and isinstance(other, Edition):
        return edition.new_rules == other.new_rules and not changed_settings(edition, other)
    return not changed_settings(edition, other)


def with_rules_of(other: AnyEdition, edition: E) -> E:
    """`edition`'s board, cards and jokes, with the other's rulings, house rules and new rules."""
    changed = with_settings(edition, settings_of(other).items())
    if isinstance(changed, Edition) and isinstance(other, Edition):
        return replace(changed, new_rules=other.new_rules)
    return changed


def is_setting(edition: AnyEdition, key: str) -> bool:
    """Whether this edition's game has a switch or a house rule of that name."""
    switches = (keyword(field.name) for field in fields(edition.rulings))
    return keyword(key) in switches or (isinstance(edition, Edition) and is_house_setting(key))


def with_settings(edition: E, settings: Iterable[tuple[str, object]]) -> E:
    """Raises InvalidInput for a name that is no setting, or a value that it can't take."""
    changed: AnyEdition = edition
    for key, value in settings:
        if isinstance(changed, Edition) and is_house_setting(key):
            changed = replace(changed, house=with_setting(changed.house, key, value))
        else:
            given = validate(spec_of(changed).rulings_schema, Document({key: value})).given()
            changed = replace(changed, rulings=replace(changed.rulings, **given))  # type: ignore[arg-type]
    return changed  # type: ignore[return-value]


def house_rules_behind(event: Event, edition: AnyEdition | None) -> Sequence[str]:
    return at_work(edition.house, event) if isinstance(edition, Edition) else ()

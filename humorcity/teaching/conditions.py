"""What an edition changes, by name, and which words hold under it.

A setting is a switch, a house rule, a dice table, `board`, `deck`, `new-rules` or `no-jokes`. Words
that take one to be as usual list it under `relies-on`, or give another wording `under` its name.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import fields
from functools import cache
from typing import Any, NamedTuple

from humorcity.city.house_catalogue import NUMBERS, TABLES, changes
from humorcity.city.new_rules import NewRule
from humorcity.core.wording import listed
from humorcity.files.composer import keyword
from humorcity.files.document import Document
from humorcity.games import SPECS, AnyEdition, spec_of
from humorcity.games.edition import Edition, our_edition
from humorcity.games.joyride import RaceEdition
from humorcity.games.settings import E, changed_settings, settings_of, with_settings
from humorcity.teaching.rulebook import rulebook

_OTHERS = ("board", "deck", "new-rules", "no-jokes")


class NoLongerHolds(Exception):
    """Its message says why, as a sentence."""


class LeftOut(NamedTuple):
    kind: str  # such as "edge case"
    what: str
    why: str

    def __str__(self) -> str:
        return f"{self.kind.capitalize()} “{self.what}”: {self.why}"


@cache
def setting_names() -> tuple[str, ...]:
    switches = (keyword(field.name) for spec in SPECS.values() for field in fields(spec.rulings))
    return (*switches, *NUMBERS, *TABLES, *_OTHERS)


def changed_rules(edition: AnyEdition, usual: AnyEdition | None = None) -> dict[str, str]:
    """Each switch and house rule that isn't as `usual` has it, or as we do, with its value."""
    usual = usual or ours_like(edition)
    alike = (edition.rulings, edition.house) == (usual.rulings, usual.house)
    return {} if alike else changed_settings(edition, usual)


def new_rules_of(edition: AnyEdition) -> tuple[NewRule, ...]:
    return edition.new_rules if isinstance(edition, Edition) else ()


def plays_otherwise(edition: AnyEdition, usual: AnyEdition | None = None) -> bool:
    """By a switch, a house rule or a new rule."""
    usual = usual or ours_like(edition)
    return bool(changed_rules(edition, usual)) or new_rules_of(edition) != new_rules_of(usual)


def changed_from(usual: AnyEdition, edition: AnyEdition) -> dict[str, str]:
    """`changed_rules`, and the board, the deck and the new rules."""
    found = changed_rules(edition, usual)
    if isinstance(edition, Edition) and isinstance(usual, Edition):
        if (edition.plan, edition.features) != (usual.plan, usual.features):
            found["board"] = edition.plan.name
        if edition.deck != usual.deck:
            found["deck"] = "its own"
        if edition.new_rules != usual.new_rules:
            found["new-rules"] = "its own"
        if edition.rulings.jokes_per_turn == 0 != usual.rulings.jokes_per_turn:
            found["no-jokes"] = "true"
    return found


def ours_like(edition: AnyEdition) -> AnyEdition:
    """Our own edition of the same game."""
    return our_edition() if isinstance(edition, Edition) else RaceEdition()


def bearing_on(rules: Collection[str], edition: AnyEdition) -> list[str]:
    """The changed switches and house rules that any of these rules depends on."""
    book, changed = rulebook(spec_of(edition).name).rules, changed_rules(edition)
    switches = [name for rule in rules for name in book[rule].switches if name in changed]
    house = changes(edition.house) if edition.house else ()
    return [*switches, *(it.key for it in house if not set(it.rules).isdisjoint(rules))]


def with_rules_of(base: E, source: AnyEdition, names: Collection[str]) -> E:
    """`base`, with these switches and house rules as `source` has them."""
    settings = settings_of(source).items() if names else ()
    return with_settings(base, (setting for setting in settings if setting[0] in names))


def require_usual(relied_on: Iterable[str], changed: Collection[str]) -> None:
    if broken := [name for name in relied_on if name in changed]:
        raise NoLongerHolds(f"It relies on what these rules change: {listed(broken)}.")


def require_jokes_if_told_of(words: str, edition: AnyEdition) -> None:
    if "no-jokes" in changed_from(ours_like(edition), edition) and "joke" in words.lower():
        raise NoLongerHolds("It tells of jokes, and these rules have none.")


def reworded(item: Any, changed: Mapping[str, str]) -> tuple[Any, list[str]]:
    """An unread step or line, with the keys that it has `under` each changed setting, and which.

    >>> line = {"text": "Ten", "under": {"escape-gap=8": "Eight"}}
    >>> reworded(line, {"escape-gap": "8"})[0]["text"]
    'Eight'
    """
    wordings, used = Document(item).get("under"), []
    for condition, other in wordings.items() if isinstance(wordings, dict) else ():
        name, _, value = map(keyword, condition.partition("="))
        if name in changed and value in ("", changed[name]):
            keys = other if isinstance(other, dict) else {"text": other}
            item = {keyword(key): it for key, it in (*item.items(), *keys.items())}
            used.append(name)
    return item, used

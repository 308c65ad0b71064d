"""All that an edition changes, each thing against what was printed or ours."""

from collections.abc import Iterator
from typing import NamedTuple

from humorcity.city import house_catalogue
from humorcity.core.wording import counted
from humorcity.games import AnyEdition, spec_of
from humorcity.games.edition import Edition, our_edition
from humorcity.teaching.conditions import new_rules_of
from humorcity.teaching.rulebook import Basis, rulebook


class Change(NamedTuple):
    section: str  # such as "Rulings"
    what: str
    now: str
    before: str
    rules: tuple[str, ...]  # where it is stated
    before_basis: Basis
    basis: Basis = "edition"


def changes_of(edition: AnyEdition) -> list[Change]:
    """By section, and empty for our own edition.

    >>> changes_of(our_edition().replace(rulings={"escape-gap": 7}))[0][1:4]
    ('How far ahead must you be to get away?', '7 squares.', 'Ten squares.')
    """
    pieces = _pieces(edition) if isinstance(edition, Edition) else ()
    return [*_rulings(edition), *_house_rules(edition), *_new_rules(edition), *pieces]


def _rulings(edition: AnyEdition) -> Iterator[Change]:
    book, usual = rulebook(edition), rulebook(spec_of(edition).name)
    for switch in book.switches.values():
        if switch.played != (ours := switch.readings[0]).value:
            rules = tuple(rule.id for rule in usual.rules.values() if switch.name in rule.switches)
            now = switch.answer(switch.played)
            yield Change("Rulings", switch.question, now, ours.text, rules, switch.basis)


def _house_rules(edition: AnyEdition) -> Iterator[Change]:
    for it in house_catalogue.changes(edition.house) if edition.house else ():
        now, before = f"{it.now}.", f"{it.usually}."
        yield Change("House rules", f"{it.title}:", now, before, it.rules, "printed", "house-rule")


def _new_rules(edition: AnyEdition) -> Iterator[Change]:
    for it in new_rules_of(edition):
        yield Change(
            "New rules", f"{it.title}:", it.sentence, "No such rule.", (it.rule_id,), "printed"
        )


def _pieces(edition: Edition) -> Iterator[Change]:
    ours, section = our_edition(), "Board, cards and jokes"
    if (edition.plan, edition.features) != (ours.plan, ours.features):
        now, before = (_board(it) for it in (edition, ours))
        now = f"{now} It isn't laid out or drawn as ours is." if now == before else now
        custom = any(it.kind == "custom" for it in edition.plan.adding(edition.features).features)
        yield Change(section, "Board:", now, before, ("house.square",) * custom, "stand-in")
    if edition.deck.cards != ours.deck.cards:
        now, before = (_cards(it) for it in (edition, ours))
        new = len(set(edition.deck.cards) - set(ours.deck.cards))
        now += f" {counted(new, 'kind')} of card {'is' if new == 1 else 'are'} new or changed."
        yield Change(section, "Cards:", now, before, ("card.effects",), "stand-in")
    if edition.jokes is not None:
        now = f"{counted(len(edition.jokes.jokes), 'joke')} of its own."
        yield Change(section, "Jokes:", now, "Our jokes.", ("joke.ask",), "stand-in")


def _board(edition: Edition) -> str:
    plan = edition.plan.adding(edition.features)
    roads, signs = counted(len(plan.roads), "road"), counted(len(plan.features), "sign")
    return f"“{plan.name}”, with {roads} and {signs}."


def _cards(edition: Edition) -> str:
    cards = edition.deck.size
    return f"“{edition.deck.name}”, with {counted(cards, 'card')}."

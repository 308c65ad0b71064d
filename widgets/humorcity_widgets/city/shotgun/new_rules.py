"""An edition's new rules, as they can be played on the little board of one situation.

That board knows neither the driver's purse nor the neighbourhood, so the table says whether a
rule's conditions hold. The engine then plays it at its moment, among the others in their order.
"""

from collections.abc import Collection
from dataclasses import replace

from humorcity.city.deck import Effect
from humorcity.city.kinds import KINDS
from humorcity.city.new_rules import Conditions, Moment, NewRule
from humorcity.city.plan import Feature
from humorcity.core.events import Event, Outcome
from humorcity.core.wording import counted, listed
from humorcity.games.edition import Edition
from humorcity.teaching.city.new_rule_words import in_brief

_SOMEWHERE = (1, 0)  # where a go-to leads on the little board


def rules_at(
    moments: Collection[Moment], signs: Collection[Feature], edition: Edition
) -> list[NewRule]:
    """Those that may act at these moments, on a square with these signs."""
    kinds = {sign.kind for sign in signs} - {"custom"}
    alike = [it for it in edition.plan.adding(edition.features).features if it.kind in kinds]
    return [
        rule
        for rule in edition.new_rules
        if rule.when in moments and (not rule.square or any(map(rule.names, (*signs, *alike))))
    ]


def to_be_confirmed(rule: NewRule, signs: Collection[Feature]) -> str:
    """What the table must say is so before the rule applies. Blank if there is nothing."""
    elsewhere = rule.square and rule.square not in KINDS and not any(map(rule.names, signs))
    times = rule.times and not rule.optional
    parts = (
        f"this is {rule.square}" if elsewhere else "",
        rule.conditions.in_words(),
        f"you have had it fewer than {counted(rule.times or 0, 'time')}" if times else "",
    )
    return listed([part for part in parts if part])


def confirmed(rule: NewRule, *, pursued: bool, sick: bool) -> NewRule:
    """With no condition left to meet, and in the words that it had."""
    wants = rule.conditions
    return replace(
        rule,
        text=rule.text or in_brief(rule),
        square=None,
        # Unless a rule asks for such a driver, the engine decides as it always does.
        conditions=Conditions(
            pursued=pursued if wants.pursued else wants.pursued,
            sick=sick if wants.sick else wants.sick,
        ),
        times=1 if rule.when == "turn" else rule.times,
        effects=on_the_little_board(rule.effects),
        table=tuple(replace(row, effects=on_the_little_board(row.effects)) for row in rule.table),
    )


def on_the_little_board(effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
    return tuple(replace(effect, to=_SOMEWHERE) if effect.to else effect for effect in effects)


def for_the_table(event: Event) -> Event:
    """Without the little board's address."""
    if event.outcome != "go-to":
        return event
    told = Outcome(event.rule, event.outcome, "{who} goes straight to the roadside that is named.")
    return Event(told, event.who, event.at, {})

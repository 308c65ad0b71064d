"""An example or an edge case played again under an edition's rules, and told in words."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from humorcity.core.events import Event
from humorcity.games import AnyEdition, spec_of
from humorcity.teaching.conditions import (
    NoLongerHolds,
    bearing_on,
    changed_rules,
    new_rules_of,
    with_rules_of,
)
from humorcity.teaching.examples import AnyExample, Example, examples_of
from humorcity.teaching.replay import S, is_routine, placed_under, replay_of, same_rules
from humorcity.teaching.rulebook import rulebook

_MOST_TOLD = 8


def retold(example: Example[S], edition: AnyEdition) -> Example[S]:
    """Raises NoLongerHolds if it can't show its rule. A caption that may be untrue is blanked."""
    written = example.scenario
    if same_rules(written, changed := placed_under(written, edition)) and not _shares_a_ruling(
        written, edition
    ):
        return Example(changed, example.caption)
    replay = replay_of(written, changed)
    about = {cited.partition(":")[0] for cited in written.expect["rules"]}
    ruled_on = bearing_on(about, edition)
    with suppress(NoLongerHolds):
        replay.require_same_story()
        replay.require_true(example.caption)
        if not ruled_on and not _shares_a_ruling(written, edition):
            return Example(replace(changed, moves=tuple(replay.moves)), example.caption)
    if own := changed_rules(written.edition):
        # Only its caption said that it has a ruling of its own, so it plays by the edition's.
        changed = changed.with_edition(with_rules_of(changed.edition, edition, own))
        replay = replay_of(written, changed)
    cited = {event.rule for event in replay.now.events}
    _require_no_trip(replay.now.events, edition)
    # A ruling may answer an edge case's very question, by another rule.
    answered = written.question and not set(ruled_on).isdisjoint(rulebook(edition).switches)
    if example.rule not in cited and not answered:
        title = rulebook(edition).rules[example.rule].title
        raise NoLongerHolds(f"The rule that it shows, “{title}”, no longer comes into it.")
    expect = {"rules": [example.rule]} if example.rule in cited else {}
    return Example(replace(changed, moves=tuple(replay.moves), expect=expect), "")


def _require_no_trip(events: Iterable[Event], edition: AnyEdition) -> None:
    """A go-to names a square of the edition's board, and our examples have boards of their own."""
    acted = {event.rule for event in events if not is_routine(event)}
    for rule in new_rules_of(edition):
        if rule.rule_id in acted and any(effect.to for effect in rule.all_effects):
            raise NoLongerHolds(f"“{rule.title}” may take a car off its small board.")


def still_holding(example: Example[S], edition: AnyEdition) -> Example[S] | None:
    try:
        return retold(example, edition)
    except NoLongerHolds:
        return None


def example_under(rule_id: str, edition: AnyEdition) -> Example[Any] | None:
    """The first of the rule's examples that holds."""
    examples = examples_of(spec_of(edition)).examples(rule_id)
    return next(filter(None, (still_holding(it, edition) for it in examples)), None)


def _shares_a_ruling(scenario: S, edition: AnyEdition) -> bool:
    """Then its caption mustn't set its own ruling against the usual one."""
    return not changed_rules(scenario.edition).keys().isdisjoint(changed_rules(edition))


def story(example: AnyExample) -> str:
    """What the engine says happened, without the routine."""
    events, rule = example.scenario.game().events, example.rule
    told = [event for event in events if event.rule == rule or not is_routine(event)]
    # A new rule recites itself as it acts, and here it stands right above.
    recited = [it.wording for it in new_rules_of(example.scenario.edition) if it.rule_id == rule]
    lines = (event.text.removesuffix("".join(recited)).strip() for event in told[-_MOST_TOLD:])
    return " ".join(lines)


def upshot(example: AnyExample) -> str:
    """The last that the engine says by the example's own rule."""
    events = example.scenario.game().events
    return " ".join(list(dict.fromkeys(e.text for e in events if e.rule == example.rule))[-2:])

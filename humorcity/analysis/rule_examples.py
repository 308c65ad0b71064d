"""The example that is shown with a rule: ours, or for a new rule its author's or the hunter's."""

from dataclasses import replace
from typing import Any

from humorcity.city.new_rules import NewRule
from humorcity.city.rules_in_play import ACTS
from humorcity.games import AnyEdition
from humorcity.games.city import Scenario
from humorcity.games.edition import Edition
from humorcity.teaching.examples import Example
from humorcity.teaching.faq.finding import citing
from humorcity.teaching.retelling import example_under
from humorcity.teaching.rulebook import Rule

NONE_FOUND = (
    "No example was found: a short search met no position in which this rule acts. "
    "A FAQ entry that shows it would stand here."
)


def example_for(rule: Rule, edition: AnyEdition) -> Example[Any] | None:
    if not (rule.new and isinstance(edition, Edition)):
        return example_under(rule.id, edition)
    found = _from_the_faq(rule.new, edition) or _hunted(rule.new, edition)
    return Example(replace(found, expect={"rules": [rule.id]}), "") if found else None


def _from_the_faq(rule: NewRule, edition: Edition) -> Scenario | None:
    """Not one in which the rule is only passed on, or is another of the same id."""
    for entry in citing(edition, rule.rule_id):
        told = ((event.rule, event.outcome) for event in entry.scenario.game().events)
        if rule in entry.scenario.edition.new_rules and (rule.rule_id, ACTS) in told:
            return entry.scenario
    return None


def _hunted(rule: NewRule, edition: Edition) -> Scenario | None:
    from humorcity.analysis.hunt.examples import example_of  # few readers need wait for the hunter

    return example_of(edition, rule)

"""Whether new rules, cards and custom squares fit the board that they are played on."""

from collections.abc import Iterator
from functools import cache

from humorcity.city.deck import Effect
from humorcity.city.kinds import KINDS
from humorcity.city.new_rules import NewRule
from humorcity.city.plan import Feature, Plan
from humorcity.city.ruleset import Ruleset
from humorcity.core.errors import Cell, KeyPath, Problem, suggest
from humorcity.core.events import JOKE


def misfits(plan: Plan, rules: Ruleset) -> list[Problem]:
    """Each path starts with `new-rules`, `deck` or `features`, which are all the plan's."""
    problems = [
        problem
        for number, rule in enumerate(rules.new_rules)
        for problem in _unknown_names(plan, rule, ("new-rules", number))
    ]
    problems += [
        Problem(
            f"The custom square at {list(feature.at)} needs 'effects', such as {{pay: 50}}, "
            "or a new rule that names it.",
            ("features", number),
        )
        for number, feature in enumerate(plan.features)
        if _does_nothing(feature) and not any(rule.names(feature) for rule in rules.new_rules)
    ]
    return [*problems, *_trips_off_the_road(plan, rules)]


def _does_nothing(feature: Feature) -> bool:
    return feature.kind == "custom" and not feature.effects and feature.then == JOKE


def _unknown_names(plan: Plan, rule: NewRule, path: KeyPath) -> Iterator[Problem]:
    if rule.square and rule.square not in KINDS and not any(map(rule.names, plan.features)):
        known = dict.fromkeys([*(f.name for f in plan.features if f.name), *KINDS])
        reason = f"'{rule.square}' is no kind of square, and none on this board has that name."
        yield Problem(f"{reason} {suggest(rule.square, known)}", (*path, "square"))
    if zone := rule.conditions.zone:
        zones = dict.fromkeys(road.zone for road in plan.roads if road.zone)
        if zone not in zones:
            reason = f"This board has no zone '{zone}'. {suggest(zone, zones)}"
            yield Problem(reason, (*path, "if", "zone"))


def _all_effects(plan: Plan, rules: Ruleset) -> Iterator[tuple[str, KeyPath, tuple[Effect, ...]]]:
    for number, rule in enumerate(rules.new_rules):
        yield rule.title, ("new-rules", number, "effects"), rule.effects
        for place, row in enumerate(rule.table):
            yield rule.title, ("new-rules", number, "table", place, "effects"), row.effects
    for number, card in enumerate(rules.deck.cards):
        yield card.title, ("deck", "cards", number, "effects"), card.effects
    for number, feature in enumerate(plan.features):
        if feature.effects:
            yield feature.title, ("features", number, "effects"), feature.effects


def _trips_off_the_road(plan: Plan, rules: Ruleset) -> Iterator[Problem]:
    @cache
    def cells() -> set[Cell]:
        return {cell for road in plan.roads for a, _, b in road.steps() for cell in (a, b)}

    for title, path, effects in _all_effects(plan, rules):
        for number, effect in enumerate(effects):
            if effect.to is not None and effect.to not in cells():
                x, y = effect.to
                near = sorted(cells(), key=lambda cell: (abs(cell[0] - x) + abs(cell[1] - y), cell))
                reason = f"'{title}' has a go-to of {[x, y]}, which is off the road."
                if near:  # a board that is being drawn may have no roads yet
                    reason += f" The nearest square is {list(near[0])}."
                yield Problem(reason, (*path, number))

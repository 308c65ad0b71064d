"""What Humor City adds to its book. The kit has the same key to the board, and the same aid."""

import htpy as h

from humorcity.city.art.icons import icon
from humorcity.city.deck import Card
from humorcity.city.kinds import KINDS
from humorcity.city.plan import BUSINESSES, Feature, kind_title
from humorcity.core.events import END, FREE_ROLL, JOKE, Badge
from humorcity.core.wording import capitalised, counted
from humorcity.games.city import Scenario
from humorcity.games.edition import our_edition
from humorcity.paper.parts import badge, dice_table, emblem, mark
from humorcity.teaching.city.aid import player_aid
from humorcity.teaching.city.new_rule_words import in_brief
from humorcity.teaching.rulebook import Basis, rulebook

AFTERWARDS: dict[Badge, str] = {
    FREE_ROLL: "roll again",
    JOKE: "answer a joke to roll again",
    END: "your turn is over",
}


def appendices(table: Scenario) -> dict[str, h.Node]:
    return {"Key to the board": key(table), "Player aid": aid(table)}


def key(scenario: Scenario) -> h.Node:
    """A line for each kind of sign, and for each garage and custom square that differs."""
    features = scenario.board.plan.features
    entries = {
        (kind, *_entry_with_new_rules(feature, scenario)): feature
        for kind in KINDS
        for feature in reversed(features)
        if feature.kind == kind
    }
    house = scenario.edition.house
    return h.ul(".key")[
        [
            h.li[
                emblem(icon(feature, house), 52 if kind in (*BUSINESSES, "custom") else 44),
                h.p[h.strong[title, "."], " ", words, mark(basis)],
            ]
            for (kind, title, words, basis), feature in entries.items()
        ]
    ]


def _entry_with_new_rules(feature: Feature, scenario: Scenario) -> tuple[str, str, Basis]:
    title, words, basis = _entry(feature, scenario)
    named = [rule for rule in scenario.edition.new_rules if rule.names(feature)]
    if feature.kind == "custom" and named:
        said = [f"{rule.title}. {in_brief(rule)}" for rule in named]
        idle = not feature.effects and feature.then == JOKE
        return title, " ".join(said if idle else [*said, "The square itself:", words]), "edition"
    book = rulebook(scenario.edition).rules
    cited = {clause.see for clause in book[KINDS[feature.kind].rule].clauses}
    for rule in scenario.edition.new_rules:
        # The line stands for every sign of its kind.
        if rule.rule_id in cited and feature.kind != "custom" and f"“{rule.title}”" not in words:
            words += f" See also “{rule.title}”."
    return title, words, basis


def _entry(feature: Feature, scenario: Scenario) -> tuple[str, str, Basis]:
    house = scenario.edition.house
    if feature.kind == "garage":
        words = (
            f"{counted(feature.bays, 'bay')}. A repair costs ${feature.inspection:,} + roll × "
            f"${feature.multiplier:,}. Its own ATM pays roll × ${feature.atm:,}."
        )
        ours = feature in our_edition().plan.features
        return capitalised(feature.title), words, "stand-in" if ours else "edition"
    if feature.kind == "custom":
        when = "Each time you drive onto it:" if feature.when == "pass" else "When you land on it:"
        does = Card("", "", "red", feature.effects).summary
        no_joke = feature.then == JOKE and scenario.edition.rulings.jokes_per_turn == 0
        then = f"If you stop here, {AFTERWARDS[END if no_joke else feature.then]}."
        return capitalised(feature.title), f"{when} {does} {then}", "house-rule"
    rule = rulebook(scenario.edition).rules[KINDS[feature.kind].rule]
    title, first = capitalised(kind_title(feature.kind, house)), rule.clauses[0]
    if rule.aid and rule.aid.basis != "printed":  # the first clause would leave out what we add
        return title, rule.aid.text, rule.aid.basis
    if rule.table and not rule.aid:
        return title, f"Land here, and roll on the aid's table “{rule.table.title}”.", "printed"
    return title, first.text, first.basis


def aid(scenario: Scenario) -> h.Node:
    sheet = player_aid(scenario.edition)
    sections = [
        h.section[
            h.h3[section.title], h.ul[[h.li[line.text, mark(line.basis)] for line in section.lines]]
        ]
        for section in sheet.sections
    ]
    return h.div(".aid")[
        h.p(".marks")[
            [h.span[badge(kind), " ", words] for kind, words in AFTERWARDS.items()],
            h.span["* our ruling"],
        ],
        h.div(".columns")[sections],
        h.div(".columns")[[dice_table(table) for table in sheet.tables]],
    ]

"""How often each rule fires, and how often each of our rulings decides something."""

from functools import partial

import htpy as h

from humorcity.analysis.balance.city.sensitivity import other_reading
from humorcity.analysis.balance.city.trial import AUDIT_EVERY, CityTrial
from humorcity.analysis.balance.trial import Variant
from humorcity.teaching.rulebook import Rule, Switch, rulebook
from humorcity_widgets.city.lab.charts import Bar, bars, card
from humorcity_widgets.city.lab.plots import Opener
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.links import rule_link

# Bots are honest, and take a player's word.
NEED_PEOPLE = ("table.cheat", "table.helping", "joke.challenge")
_NEEDS_A_CUSTOM_SQUARE = "house.square"


def _bar(label: h.Node, times: int, games_with: int, games: int) -> Bar:
    portion, each = games_with / games, times / games
    in_games = "<1%" if 0 < portion < 0.01 else ">99%" if 0.99 < portion < 1 else f"{portion:.0%}"
    a_game = f"{each:,.0f}" if each >= 10 else f"{each:.2g}"
    return Bar(label, portion, [in_games, " ", h.small[f"{a_game}×"]] if times else "not seen")


def _rule_bar(ui: Controls, variant: Variant, opener: Opener, rule: Rule) -> Bar:
    totals = variant.totals
    label: h.Node = rule.title
    if totals.rules[rule.id]:
        label = ui.button(
            rule.title, partial(opener, rule.id, rule.title), f"open:{rule.id}", "link"
        )
    partly = any(clause.basis == "ruling" for clause in rule.clauses)
    basis = "our ruling" if rule.basis == "ruling" else "partly ours" if partly else None
    return _bar(
        [label, basis and [" ", h.small[basis]]],
        totals.rules[rule.id],
        totals.games_with_rule[rule.id],
        totals.games,
    )


def never_fired(variant: Variant) -> h.Node:
    silent = [
        rule for rule in variant.never_fired() if rule not in (*NEED_PEOPLE, _NEEDS_A_CUSTOM_SQUARE)
    ]
    links = [[", " if n else "", rule_link(rule)] for n, rule in enumerate(silent)]
    return [
        h.p[h.strong["Never fired: "], links, "."]
        if silent
        else h.p["Every rule that can fire did."],
        h.p(".hc-hint")[
            "This leaves out cheating, hinting and challenging, which bots never do. "
            "They also pass up fewer stops than people do."
        ],
    ]


def rules(ui: Controls, variant: Variant, opener: Opener) -> h.Node:
    chapters = [
        bars(chapter.title, [_rule_bar(ui, variant, opener, r) for r in chapter.rules], top=1)
        for chapter in rulebook().chapters
    ]
    return card(
        "How often each rule fires",
        never_fired(variant),
        h.details(".hc-more")[
            h.summary["Every rule"],
            h.p(".hc-hint")[
                "The share of games in which it fires, then the times a game. "
                "Choose a rule to open a game at that moment."
            ],
            h.div(".hc-lab-flow")[chapters],
        ],
        style="wordy",
    )


def rulings(ui: Controls, variant: Variant, opener: Opener) -> h.Node:
    counts, trial = variant.totals.counts, variant.trial
    if not (checked := counts["audited"]["games"]) or not isinstance(trial, CityTrial):
        return None
    readings, in_force = trial.readings, trial.scenario.position.rulings

    def bar(switch: Switch) -> Bar:
        value = other_reading(in_force, switch.field, readings)
        other = next(reading.text for reading in switch.readings if reading.value == value)
        label: h.Node = switch.question
        if times := counts["decided"][switch.name]:
            opening = partial(opener, switch.name, switch.question)
            label = ui.button(switch.question, opening, f"open:{switch.name}", "link")
        label = [label, h.small(".hc-lab-aside")[f"Other reading: {other}"]]
        return _bar(label, times, counts["games_decided"][switch.name], checked)

    switches = sorted(
        rulebook().switches.values(),
        key=lambda s: (-counts["games_decided"][s.name], -counts["decided"][s.name]),
    )
    half = (len(switches) + 1) // 2
    return card(
        "How often our rulings decide",
        h.p(".hc-hint")[
            f"One game in {AUDIT_EVERY} ({checked:,} of them) is checked move by move against the "
            "other reading. Each bar is the share of those in which a move would have turned out "
            "differently, then the times a game. Choose one to see such a move."
        ],
        h.div(".hc-lab-flow")[
            bars("Most often", [bar(switch) for switch in switches[:half]], top=1),
            bars("Least often", [bar(switch) for switch in switches[half:]], top=1),
        ],
        style="wordy",
    )

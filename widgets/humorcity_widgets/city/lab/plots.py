"""One card for each question that a designer asks of a game."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial

import htpy as h

from humorcity.analysis.balance.city.sensitivity import other_reading
from humorcity.analysis.balance.city.trial import (
    AUDIT_EVERY,
    REMATCH_EVERY,
    CityTrial,
    wins_by_skill,
)
from humorcity.analysis.balance.intervals import Estimate, quantile, share
from humorcity.analysis.balance.trial import Variant
from humorcity.analysis.balance.verdicts import bounds, figure
from humorcity.teaching.rulebook import Rule, Switch, rulebook
from humorcity_widgets.city.lab.charts import Bar, bars, card, histogram
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.links import rule_link

Opener = Callable[[str, str], object]  # gets the name of a moment, and what to call it

_OUTLIERS = {
    "shortest-game": "Shortest game: {:,} rounds",
    "longest-game": "Longest game: {:,} rounds",
    "most-lead-changes": "Most lead changes: {:,}",
    "longest-wait": "Longest wait: {:,} turns",
    "longest-chase": "Longest chase: {:,} police rolls",
}
_WAITING = {
    "garage": "At a garage",
    "police": "Paying a fine",
    "sickness": "Carsick",
    "jam": "In a jam",
    "slowed": "Slowed to a stop",
    "shopping": "In a shop or ATM",
    "new-rules": "Held by a new rule",
}
_MONEY = {
    "atm": "ATMs",
    "atm-in-debt": "ATMs, in debt",
    "wallets": "Lost wallets",
    "squares": "Custom squares",
    "new-rules": "New rules",
}
_CHASES = {
    "escaped": "Got away",
    "red-x": "The red X",
    "off-the-road": "Towed or arrived",
    "card": "A card",
    "square": "A custom square",
    "new-rule": "A new rule",
    "unfinished": "Still on at the cap",
}
# Bots are honest, and take a player's word.
NEED_PEOPLE = ("table.cheat", "table.helping", "joke.challenge")
_NEEDS_A_CUSTOM_SQUARE = "house.square"


def _outliers(ui: Controls, variant: Variant, opener: Opener, *names: str) -> h.Node:
    found = {**variant.totals.highs, **variant.totals.lows}
    labels = {name: _OUTLIERS[name].format(found[name].value) for name in names if name in found}
    if "capped" in names and variant.totals.capped:
        labels["capped"] = "A game that hit the cap"
    return h.div(".hc-row")[
        [
            ui.button(["▶ ", label], partial(opener, name, label), f"open:{name}", "chip")
            for name, label in labels.items()
        ]
    ]


def _average(variant: Variant, name: str) -> h.Node:
    measure, average = variant.trial.measures[name], variant.average(name)
    interval = average.bounded and f" ({bounds(average, measure)})"
    return [h.strong[figure(average.value, measure)], interval]


def _share_in_words(estimate: Estimate) -> h.Node:
    value, low, high = estimate
    return [h.strong[f"{value:.0%}"], f" ({low:.0%} to {high:.0%})"]


def _share_bar(label: str, estimate: Estimate) -> Bar:
    value, low, high = estimate
    return Bar(label, value, [f"{value:.0%} ", h.small[f"{low * 100:.0f}–{high:.0%}"]], estimate)


def _by_size(table: Counter[str], names: Mapping[str, str]) -> list[tuple[str, int]]:
    ranked = sorted(table.items(), key=lambda row: (-row[1], row[0]))
    return [(names.get(name, name.capitalize()), count) for name, count in ranked]


def length(ui: Controls, variant: Variant, opener: Opener) -> h.Node:
    rounds, capped = variant.totals.measures["rounds"], variant.totals.capped
    low, middle, high = (quantile(rounds, fraction) for fraction in (0.1, 0.5, 0.9))
    return card(
        "Game length",
        h.p[
            "A typical game lasts ",
            h.strong[f"{middle:,} rounds"],
            f" to the win, and eight in ten last {low:,} to {high:,}. ",
            capped > 0 and f"Games that hit the cap ({capped:,}) count as far as they got.",
        ],
        h.p[
            "With people, that is about ",
            _average(variant, "minutes"),
            " minutes, and ",
            _average(variant, "jokes"),
            " jokes. The minutes are an estimate.",
        ],
        histogram(rounds, "Rounds"),
        _outliers(ui, variant, opener, "shortest-game", "longest-game", "capped"),
    )


def seats(ui: Controls, variant: Variant, opener: Opener) -> h.Node:
    totals, names = variant.totals, variant.trial.names
    rows = [
        _share_bar(f"{seat}. {name}", wins)
        for seat, (name, wins) in enumerate(zip(names, variant.win_shares(), strict=True), start=1)
    ]
    unwon = totals.games - totals.wins.total()
    return card(
        "Wins by seat",
        bars("Share of the wins", rows, mark=1 / len(names)),
        unwon > 0 and h.p[f"Nobody had won {unwon:,} of the games when the cap stopped them."],
        h.p(".hc-hint")[
            "The dashed line is a fair share. The intervals hold for all seats at once."
        ],
    )


def skill(ui: Controls, variant: Variant, opener: Opener) -> h.Node:
    if not (wins := wins_by_skill(variant.totals)):
        return None
    rows = [_share_bar(f"Knows {level:.0%}", estimate) for level, estimate in wins.items()]
    worst, best = min(wins), max(wins)
    return card(
        "Joke skill against luck",
        best > worst
        and h.p[
            f"A player who knows {best:.0%} of the punch lines wins ",
            _share_in_words(wins[best]),
            f" of games. One who knows {worst:.0%} wins ",
            _share_in_words(wins[worst]),
            ".",
        ],
        bars("That player's wins", rows, mark=1 / len(variant.trial.names), top=1),
        h.p(".hc-hint")[
            f"One game in {REMATCH_EVERY} is played again with one player's skill changed. "
            "If only luck mattered, every bar would end at the dashed line. "
            "For a finer picture, sweep one player's joke skill."
        ],
    )


def lead(ui: Controls, variant: Variant, opener: Opener) -> h.Node:
    halfway = variant.totals.counts["halfway_leader"]
    held = _share_in_words(share(halfway["won"], halfway.total()))
    return card(
        "Lead changes",
        h.p[
            "The lead changes hands ",
            _average(variant, "lead_changes"),
            " times a game. ",
            halfway.total() > 0 and ["The leader at halfway wins ", held, "."],
        ],
        histogram(variant.totals.measures["lead_changes"], "Lead changes"),
        _outliers(ui, variant, opener, "most-lead-changes"),
    )


def waiting(ui: Controls, variant: Variant, opener: Opener) -> h.Node:
    totals = variant.totals
    rows = [
        Bar(why, turns, f"{turns / totals.games:,.2f}")
        for why, turns in _by_size(totals.counts["waiting"], _WAITING)
    ]
    return card(
        "Turns spent waiting",
        h.p[
            "Of a game's ",
            f"{variant.average('turns').value:,.0f} turns, ",
            _average(variant, "waiting"),
            " go by with no driving.",
        ],
        bars("Turns a game", rows),
        _outliers(ui, variant, opener, "longest-wait"),
    )


def money(ui: Controls, variant: Variant, opener: Opener) -> h.Node:
    totals = variant.totals
    tables = {
        "Comes from": totals.counts["money_in"],
        "Goes on": totals.counts["money_out"],
        "Passes between players": totals.counts["money_between"],
    }
    top = max((dollars for table in tables.values() for dollars in table.values()), default=0)
    charts = [
        bars(
            f"{caption} (${table.total() / totals.games:,.0f} a game)",
            [Bar(name, n, f"${n / totals.games:,.0f}") for name, n in _by_size(table, _MONEY)],
            top=top,
        )
        for caption, table in tables.items()
    ]
    return card("Money", h.div(".hc-lab-trio")[charts], style="money")


def chases(ui: Controls, variant: Variant, opener: Opener) -> h.Node:
    endings = variant.totals.counts["chases"]
    rows = [_share_bar(how, share(n, endings.total())) for how, n in _by_size(endings, _CHASES)]
    return card(
        "How chases end",
        h.p["A game has ", _average(variant, "chases"), " chases."],
        bars("Share of chases", rows, top=1),
        _outliers(ui, variant, opener, "longest-chase"),
    )


ALL = (length, lead, seats, skill, waiting, chases, money)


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
        for chapter in rulebook(variant.trial.scenario.edition).chapters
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
    readings, in_force = trial.readings, trial.scenario.edition.rulings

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

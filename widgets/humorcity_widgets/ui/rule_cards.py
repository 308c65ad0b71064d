"""Rules, badges and dice tables as they look on every page."""

from collections.abc import Callable

import htpy as h

from humorcity.core.dice import DiceTable, Row
from humorcity.core.events import Badge
from humorcity.core.prompts import Option, Prompt
from humorcity.teaching.rulebook import BASES, THEIRS, Basis, Clause, Rule
from humorcity_widgets.ui.links import rule_link

BADGES: dict[Badge, str] = {"free-roll": "free roll", "joke": "joke", "end": "end"}
STAR = h.abbr(title="Our ruling")["*"]


def badge(kind: Badge | None) -> h.Node:
    return kind and h.span(class_=f"hc-badge {kind}")[BADGES[kind]]


def basis_tag(basis: Basis) -> h.Node:
    return h.span(class_=f"hc-basis {basis}")[BASES[basis]]


def marked(text: str, basis: Basis) -> h.Node:
    """For where there is no room for a tag on all that is printed."""
    return [text, " ", basis_tag(basis)] if basis in THEIRS else [text, basis != "printed" and STAR]


def clause(part: Clause) -> h.Node:
    link = bool(part.see) and [rule_link(part.see, "Read it"), " "]
    return [
        part.text,
        " ",
        link,
        basis_tag(part.basis),
        bool(part.heading) and _citation(part.heading),
    ]


def _citation(heading: str) -> h.Node:
    return [" ", h.cite(".hc-heading", title="The heading in the publisher's rules")[heading]]


def clauses(parts: tuple[Clause, ...]) -> h.Node:
    return h.ul(".hc-clauses")[[h.li[clause(part)] for part in parts]]


def dice_table(table: DiceTable, *, odds: bool = False, stars: bool = False) -> h.Node:
    rows = [
        h.tr[
            h.th(scope="row")[row.low if row.low == row.high else f"{row.low}–{row.high}"],
            h.td[row.label, stars and row.ruled and STAR, " ", _endings(row)],
            odds and h.td(".odds")[f"{row.high - row.low + 1} in {len(table.question.options)}"],
        ]
        for row in table.rows
    ]
    return h.table(".hc-dice-table")[
        h.caption[table.title, table.changed_by and [" ", basis_tag(table.changed_by)]],
        h.tbody[rows],
    ]


def _endings(row: Row) -> h.Node:
    ways = [
        [n > 0 and "; ", badge(kind), when and f" {when}"]
        for n, (kind, when) in enumerate(row.endings)
    ]
    return ways or badge(row.badge)


def refusals(prompt: Prompt, label: Callable[[Option], str] | None = None) -> h.Node:
    """Why each struck-out option can't be chosen. Those with one reason share a line."""
    reasons: dict[tuple[str, str], list[Option]] = {}
    for option, event in prompt.refused:
        reasons.setdefault((event.text, event.rule), []).append(option)
    return [
        h.p(".hc-hint")[
            label and [h.s[", ".join(dict.fromkeys(map(label, options)))], ": "],
            text,
            " ",
            rule_link(rule),
        ]
        for (text, rule), options in reasons.items()
    ]


def rule_card(rule: Rule) -> h.Node:
    return h.div(".hc-rule-card")[
        h.strong[rule_link(rule.id)],
        clauses(rule.clauses),
        dice_table(rule.table) if rule.table else None,
    ]

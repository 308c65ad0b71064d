"""New rules as the players of a game see them."""

from collections.abc import Sequence

import htpy as h

from humorcity.city.new_rules import NewRule
from humorcity_widgets.ui.links import rule_link


def new_rules_list(rules: Sequence[NewRule]) -> h.Node:
    lines = [h.li[h.strong[rule.title], ": ", h.bdi[rule.wording]] for rule in rules]
    return (
        bool(lines) and h.div(".hc-house-list.new")[h.span(".hc-label")["New rules"], h.ul[lines]]
    )


def rule_on_offer(rule: NewRule) -> h.Node:
    return h.div(".hc-new-rule")[
        h.strong[rule_link(rule.rule_id, rule.title)], h.p(dir="auto")[rule.wording]
    ]

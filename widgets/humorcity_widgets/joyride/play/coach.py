"""A word for a newcomer on each question, and what a sensible bot would answer."""

from functools import lru_cache

import htpy as h

from humorcity.bots.racing.sensible import sensible_choice
from humorcity.core.game import state_of
from humorcity.joyride.narration import answer_in_words
from humorcity.race import Race
from humorcity.teaching.rulebook import rule_called
from humorcity_widgets.links import rule_link
from humorcity_widgets.rule_cards import basis_tag

_RULE_BEHIND = {
    "lock": "race.lock",
    "steer": "race.steer",
    "hard-turn": "race.hard-turn",
    "shift": "race.shift",
    "roll": "race.roll",
    "end": "race.play-item",
    "damage": "race.damage",
    "recharge": "race.recharge",
    "item": "race.items",
    "flip": "trash.flip",
    "bag": "trash.bag",
    "next-trashcan": "trash.damage",
}


@lru_cache(maxsize=1)
def coaching(race: Race) -> h.Node:
    s, prompt = state_of(race), race.prompt
    if prompt is None:
        return None
    rule = _RULE_BEHIND.get(prompt.asks) if s.round else "race.start"
    if rule is None and prompt.weights:
        return None
    clause = rule and rule_called(rule).clauses[0]
    return h.div(".hc-coach-note")[
        h.p[clause.text, " ", basis_tag(clause.basis), " ", rule_link(rule)]
        if rule and clause
        else None,
        not prompt.weights
        and h.p["The coach would choose: ", h.strong[answer_in_words(s, sensible_choice(race))]],
    ]

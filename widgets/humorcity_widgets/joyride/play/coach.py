"""A word for a newcomer on each question, and what a sensible bot would answer."""

from functools import lru_cache

import htpy as h

from humorcity.games.base import state_of
from humorcity.games.joyride import Race
from humorcity.joyride.narration import answer_in_words
from humorcity.joyride.strategy.sensible import sensible_choice
from humorcity.teaching.rulebook import THEIRS
from humorcity_widgets.ui.in_force import in_force
from humorcity_widgets.ui.links import rule_link
from humorcity_widgets.ui.rule_cards import clause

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
_CLAUSE = {"race.start": 1}  # where the first isn't the one that matters


def coaching(race: Race) -> h.Node:
    s, prompt = state_of(race), race.prompt
    if prompt is None:
        return None
    rule = _RULE_BEHIND.get(prompt.asks) if s.round else "race.start"
    if rule is None and prompt.weights:
        return None
    return h.div(".hc-coach-note")[
        _explained(rule) if rule else None, not prompt.weights and _advice(race)
    ]


def _explained(rule: str) -> h.Node:
    """With whatever else of the rule the edition has changed."""
    parts = in_force.get().rule(rule).clauses
    told = [it for n, it in enumerate(parts) if n == _CLAUSE.get(rule, 0) or it.basis in THEIRS]
    return h.p[[[clause(part), " "] for part in told], rule_link(rule)]


@lru_cache(maxsize=1)
def _advice(race: Race) -> h.Node:
    """A lock is previewed straight ahead, so the steer that the coach has in mind is told too."""
    choice, after = sensible_choice(state_of(race)), race.copy()
    after.apply(choice)
    steers = after.prompt is not None and after.prompt.asks == "steer"
    then = steers and answer_in_words(state_of(after), sensible_choice(state_of(after))).lower()
    words = answer_in_words(state_of(race), choice)
    return h.p["The coach would choose: ", h.strong[words], then and f", then {then}"]

"""The coach explains one rule at a time, when it first comes up."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import htpy as h

from humorcity.city.narration import pins_of, prompt_in_words
from humorcity.city.rules.cards import DRAWS_PURPLE
from humorcity.city.rules.jokes import SECONDS
from humorcity.city.rules.moments import being_played
from humorcity.city.state import State
from humorcity.core.events import Event
from humorcity.core.wording import listed
from humorcity.games.city_match import CitySeat
from humorcity.games.edition import Edition
from humorcity.teaching.rulebook import THEIRS, Rule, rulebook
from humorcity_widgets.common.table.viewer import Viewer
from humorcity_widgets.ui.controls import Action, Controls
from humorcity_widgets.ui.in_force import in_force
from humorcity_widgets.ui.links import rule_link
from humorcity_widgets.ui.rule_cards import basis_tag

GOAL = "table.goal"
LETTERS_IN_A_TIP = 190


class Tip(NamedTuple):
    rule: str
    occasion: str  # what brought it up


class Coach:
    def __init__(self) -> None:
        self.taught: set[str] = set()
        self.tips: list[Tip] = []

    def notice(self, s: State, events: Iterable[Event]) -> None:
        """Tips that were never reached don't pile up. Each waits for its rule to come again."""
        occasions = {GOAL: ""}
        refused = [event for _, event in s.prompt.refused] if s.prompt else []
        for event in (*events, *refused):
            occasions.setdefault(event.rule, event.text)
        if offered := being_played(s):
            occasions.setdefault(offered.rule_id, prompt_in_words(s))
        self.tips = [Tip(*tip) for tip in occasions.items() if tip[0] not in self.taught]

    def resume(self, taught: Iterable[str], tips: Iterable[Tip], edition: Edition) -> None:
        self.taught = set(taught)
        self.tips = [tip for tip in tips if tip.rule in rulebook(edition).rules]

    def move_on(self) -> None:
        if self.tips:
            self.taught.add(self.tips.pop(0).rule)

    def draw(
        self, ui: Controls, dismiss: Action, countdown: int, greeting: str, viewer: Viewer
    ) -> h.Node:
        tip, more = self.tips[0], len(self.tips) - 1
        rule, occasion = in_force.get().rule(tip.rule), tip.occasion or greeting
        if tip.rule == DRAWS_PURPLE.rule and not viewer.plays_all:
            occasion = ""  # it may name another screen's card
        text = gist(rule)
        occasion = occasion.removesuffix(text)  # a new rule says what it does as it acts
        if f"{SECONDS} seconds" in text and countdown != SECONDS:
            text += (
                f" This table allows {countdown}." if countdown else " This table doesn't count."
            )
        return h.div(".hc-card.hc-coaching", role="status")[
            h.h2[h.span(".hc-label")["Coach"], " ", rule.title],
            h.p[
                occasion and [h.em[occasion], " "],
                text,
                rule.theirs and [" ", basis_tag(rule.theirs)],
            ],
            h.div(".hc-row")[
                ui.button("Next tip" if more else "Got it", self.move_on, "got it", "small"),
                rule_link(rule.id, "Whole rule"),
                viewer.is_host
                and ui.button("No more tips", dismiss, "No more tips", style="small quiet"),
            ],
        ]


def gist(rule: Rule) -> str:
    """Its first clauses. It goes on to the last that the edition has changed, however long."""
    if rule.new:
        return rule.new.sentence
    clauses = [clause for clause in rule.clauses if not clause.see]
    changed = [n for n, clause in enumerate(clauses) if clause.basis in THEIRS]
    text = clauses[0].text
    for n, clause in enumerate(clauses[1:], 1):
        if len(text + clause.text) > LETTERS_IN_A_TIP and n > max(changed, default=0):
            break
        text += f" {clause.text}"
    return " ".join([text, *(clause.text for clause in rule.clauses if clause.see)])


def welcome(s: State, seats: Sequence[CitySeat]) -> str:
    """Who drives which car. A head start needs saying too, as the goal names every pin."""
    people = [seat for seat in seats if not seat.is_bot]
    if len(people) != 1:
        cars = (
            listed([f"{seat.name} has the {seat.colour} car" for seat in people]) if people else ""
        )
        return cars and f"{cars}. Pass the screen to whoever is named below."
    you = people[0]
    held = len(pins_of(s.cars[s.names.index(you.name)]))
    aboard = f", with {held} of your pins already aboard" if held else ""
    return f"You are {you.name}, in the {you.colour} car{aboard}."

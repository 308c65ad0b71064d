"""A joke of any colour, with its countdown and a hidden punch line."""

from collections.abc import Callable
from functools import partial

import htpy as h

from humorcity.city.rules.jokes import SECONDS
from humorcity.jokes.bundled import bundled_jokes
from humorcity.jokes.deck import PILES, Pile
from humorcity_widgets.city.joke_parts import LETTERS_READ_A_SECOND, joke_card, pile_colour, timer
from humorcity_widgets.city.shotgun.notes import Notes
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.links import rule_link


def joke_tab(ui: Controls, notes: Notes, read: Callable[[Pile], object]) -> h.Node:
    piles = [
        ui.button(
            h.span(style=pile_colour(pile))[pile.capitalize()],
            partial(read, pile),
            f"joke:{pile}",
            "pile",
        )
        for pile in PILES
    ]
    children = partial(setattr, notes, "children", not notes.children)
    return [
        h.div(".hc-card.reading", aria_live="polite")[_reading(ui, notes)],
        h.h2(".hc-label")["Read a joke"],
        h.div(".hc-piles")[piles],
        ui.toggle("Only jokes for children", children, on=notes.children, key="children", style=""),
    ]


def _reading(ui: Controls, notes: Notes) -> h.Node:
    joke = bundled_jokes().find(notes.joke or "")
    if joke is None:
        return [
            h.p[
                "Tap the colour of the neighbourhood that the driver is in, and read the joke out."
            ],
            h.p(".hc-hint")["These jokes are our own. Those in your box are different."],
        ]
    if notes.revealed:
        return [
            joke_card(joke, revealed=True),
            bool(joke.also) and h.p(".hc-hint")["Also right: ", " · ".join(joke.also)],
            h.p(".hc-hint")[rule_link("joke.hit"), " · ", rule_link("joke.challenge")],
        ]
    reveal = partial(setattr, notes, "revealed", True)
    return [
        joke_card(joke, revealed=False),
        timer(SECONDS, joke.id, len(joke.question) / LETTERS_READ_A_SECOND),
        ui.asking(joke.id).button("Reveal the punch line", reveal, "reveal", "primary wide"),
    ]

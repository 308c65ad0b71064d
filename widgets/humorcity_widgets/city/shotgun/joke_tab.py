"""A joke of any colour, with its countdown and a hidden punch line."""

from collections.abc import Callable
from functools import partial

import htpy as h

from humorcity.city.board import Board
from humorcity.city.rules.jokes import SECONDS
from humorcity.games.edition import Edition
from humorcity.jokes.bundled import bundled_jokes
from humorcity.jokes.deck import HIGHWAY, PILES, JokeDeck, Pile
from humorcity.teaching.rulebook import THEIRS, rulebook
from humorcity_widgets.city.joke_parts import LETTERS_READ_A_SECOND, joke_card, pile_colour, timer
from humorcity_widgets.city.shotgun.notes import Notes
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.links import rule_link
from humorcity_widgets.ui.rule_cards import clause

_OUR_JOKES = "These jokes are our own. Those in your box are different."


def jokes_of(edition: Edition) -> JokeDeck:
    return bundled_jokes() if edition.jokes is None else edition.jokes


def _piles_on(board: Board) -> list[Pile]:
    """All of them, for a board whose neighbourhoods have no colours."""
    used = {zone.colour for zone in board.plan.zones}.intersection(PILES)
    if used and any(road.kind == "highway" for road in board.plan.roads):
        used.add(HIGHWAY)
    return [pile for pile in PILES if pile in used or not used]


def joke_tab(
    ui: Controls, notes: Notes, edition: Edition, read: Callable[[Pile], object]
) -> h.Node:
    piles = [
        ui.button(
            h.span(style=pile_colour(pile))[pile.capitalize()],
            partial(read, pile),
            f"joke:{pile}",
            "pile",
        )
        for pile in _piles_on(edition.board)
    ]
    children = partial(setattr, notes, "children", not notes.children)
    return [
        h.div(".hc-card.reading", aria_live="polite")[_reading(ui, notes, edition)],
        h.h2(".hc-label")["Read a joke"],
        h.div(".hc-piles")[piles],
        ui.toggle("Only jokes for children", children, on=notes.children, key="children", style=""),
    ]


def _reading(ui: Controls, notes: Notes, edition: Edition) -> h.Node:
    joke = jokes_of(edition).find(notes.joke or "")
    if joke is None:
        return [
            h.p[
                "Tap the colour of the neighbourhood that the driver is in, and read the joke out."
            ],
            h.p(".hc-hint")[
                _OUR_JOKES if edition.jokes is None else "These jokes are this edition's own."
            ],
            [
                h.p[clause(it)]
                for it in rulebook(edition).rules["turn.plain"].clauses
                if it.basis in THEIRS
            ],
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

"""A joke's card, the countdown for answering it, and a sample of a deck."""

import htpy as h

from humorcity.city.art.palette import FRIENDS, HIGHWAY
from humorcity.jokes.deck import Joke, JokeDeck, Pile

LETTERS_READ_A_SECOND = 20
JOKES_SHOWN = 3


def pile_colour(pile: Pile | None) -> str:
    """As a style, for the stylesheet to use."""
    return f"--pile:{FRIENDS.get(pile or '', HIGHWAY)}"


def joke_card(joke: Joke, *, revealed: bool) -> h.Node:
    return h.div(".hc-joke", style=pile_colour(joke.pile))[
        h.p(dir="auto")[joke.question], revealed and h.p(".punch", dir="auto")[joke.punch_line]
    ]


def timer(seconds: int, key: object, wait: float = 0, *, held: bool = False) -> h.Node:
    """Counted by the stylesheet, after `wait` seconds for reading. A new `key` restarts it."""
    return h.div(
        class_={"hc-countdown": True, "held": held},
        role="timer",
        aria_label=f"{seconds} seconds to answer",
        style=f"--seconds:{seconds};--wait:{wait:.1f}s",
        data_key=f"countdown:{key}:{seconds}",
    )[
        h.span(".digits", aria_hidden="true")[h.span["\n".join(map(str, range(seconds, -1, -1)))]],
        h.span(".bar")[h.i, h.b["Time's up"]],
    ]


def first_jokes(deck: JokeDeck) -> h.Node:
    """So that a sheet which was misread is noticed before the game, and not during it."""
    return h.div(".hc-stack.hc-first-jokes", role="status")[
        h.ul[
            [
                h.li[h.span(dir="auto")[joke.question], " ", h.b(dir="auto")[joke.punch_line]]
                for joke in deck.jokes[:JOKES_SHOWN]
            ]
        ],
        deck.note and h.p(".hc-hint")[deck.note],
        bool(deck.warnings) and h.div(".hc-faults")[h.ul[[h.li[line] for line in deck.warnings]]],
    ]

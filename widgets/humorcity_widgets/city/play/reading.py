"""Which joke is being read."""

from humorcity.city.rules import jokes
from humorcity.city.state import State
from humorcity.jokes.deck import Joke, JokeDeck


def open_joke(s: State, deck: JokeDeck) -> Joke | None:
    """None if no joke is open, or if nobody has said which it is."""
    for entry in s.newest_first() if jokes.is_open(s) else ():
        if isinstance(entry.move, dict) and "joke" in entry.move:
            return deck.find(entry.move["joke"])
        if any(event.kind is jokes.ASKED for event in entry.events):
            break
    return None

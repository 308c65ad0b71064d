"""Which joke is being read, and which have been heard in this browser."""

import json
from random import Random

from pydantic import BaseModel, ValidationError

from humorcity.city.rules import jokes
from humorcity.city.state import State
from humorcity.jokes.deck import Joke, JokeDeck, next_joke, pile_at
from humorcity_widgets.storage.saved_games import FORMAT, SavedGames

MOST_REMEMBERED = 20_000


class _Kept(BaseModel):
    jokes: list[str]


def open_joke(s: State, deck: JokeDeck) -> Joke | None:
    """None if no joke is open, or if nobody has said which it is."""
    for entry in s.newest_first() if jokes.is_open(s) else ():
        if isinstance(entry.move, dict) and "joke" in entry.move:
            return deck.find(entry.move["joke"])
        if any(event.kind is jokes.ASKED for event in entry.events):
            break
    return None


class Heard:
    """The ids of jokes heard, longest ago first. Neither undo nor a new game forgets one."""

    def __init__(self, saved: SavedGames) -> None:
        self._saved = saved

    @property
    def ids(self) -> list[str]:
        try:
            return _Kept.model_validate_json(self._saved.recall("heard") or "").jokes
        except ValidationError:
            return []

    def add(self, *ids: str) -> None:
        """Those already heard keep their places."""
        if ids:
            self._keep([*self.ids, *ids])

    def draw(self, deck: JokeDeck, s: State, rng: Random) -> Joke:
        """A joke never heard; or, once the pile is used up, the one heard longest ago."""
        heard, square = self.ids, s.car.at
        pile = {joke.id for joke in deck.jokes_for(pile_at(s.board, square))}
        if pile <= set(heard):
            heard.remove(next(joke for joke in heard if joke in pile))
        joke = next_joke(deck, s.board, square, heard, rng)
        self._keep([*heard, joke.id])
        return joke

    def _keep(self, ids: list[str]) -> None:
        kept = list(dict.fromkeys(ids))[-MOST_REMEMBERED:]
        self._saved.remember("heard", json.dumps({"format": FORMAT, "jokes": kept}))

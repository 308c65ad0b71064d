"""Which joke is being read, and which have been heard in this browser."""

import json
from collections.abc import Callable
from random import Random

from pydantic import BaseModel, ValidationError

from humorcity.city.rules import jokes
from humorcity.city.state import State
from humorcity.jokes.deck import Joke, JokeDeck, next_joke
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
        return _ids_in(self._saved.recall("heard"))

    def add(self, *ids: str) -> None:
        """Those already heard keep their places."""
        if ids:
            self._change(lambda heard: [*heard, *ids])

    def draw(self, deck: JokeDeck, s: State, rng: Random) -> Joke:
        joke = next_joke(deck, s.board, s.car.at, self.ids, rng)
        self._change(lambda heard: [*(other for other in heard if other != joke.id), joke.id])
        return joke

    def _change(self, change: Callable[[list[str]], list[str]]) -> None:
        """On top of whatever another tab has heard meanwhile."""

        def rewritten(text: str | None) -> str:
            kept = list(dict.fromkeys(change(_ids_in(text))))[-MOST_REMEMBERED:]
            return json.dumps({"format": FORMAT, "jokes": kept})

        self._saved.merge("heard", rewritten)


def _ids_in(text: str | None) -> list[str]:
    try:
        return _Kept.model_validate_json(text or "").jokes
    except ValidationError:
        return []

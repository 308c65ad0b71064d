"""The jokes that this browser has heard, in a game or on the Shotgun's page."""

import json
from collections.abc import Callable
from random import Random

from pydantic import BaseModel, ValidationError

from humorcity.jokes.deck import Joke, JokeDeck, Pile
from humorcity_widgets.storage.store import Store

KEY = "play.heard"
MOST_REMEMBERED = 20_000


class _Stored(BaseModel):
    jokes: list[str]


class Heard:
    """Their ids, longest ago first. Neither undo nor a new game forgets one."""

    def __init__(self, store: Store) -> None:
        store.wants(KEY)
        self._store = store

    @property
    def ids(self) -> list[str]:
        return ids_in(self._store.get(KEY)) or []

    def add(self, *ids: str) -> None:
        """Those already heard keep their places."""
        if ids:
            self._change(lambda heard: [*heard, *ids])

    def draw(self, deck: JokeDeck, pile: Pile | None, rng: Random) -> Joke:
        joke = deck.draw(pile, self.ids, rng)
        self._change(lambda heard: [*(other for other in heard if other != joke.id), joke.id])
        return joke

    def _change(self, change: Callable[[list[str]], list[str]]) -> None:
        self._store.merge(KEY, lambda text: as_text(change(ids_in(text) or [])))


def as_text(ids: list[str]) -> str:
    return json.dumps({"format": 1, "jokes": list(dict.fromkeys(ids))[-MOST_REMEMBERED:]})


def ids_in(text: str | None) -> list[str] | None:
    """None if the text is missing or damaged."""
    try:
        return _Stored.model_validate_json(text or "").jokes
    except ValidationError:
        return None

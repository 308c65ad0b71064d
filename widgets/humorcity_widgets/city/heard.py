"""The jokes that this browser has heard, in a game or on the Shotgun's page."""

import json
from collections.abc import Callable
from random import Random

from pydantic import BaseModel, ValidationError

from humorcity.jokes.deck import Joke, JokeDeck, Pile
from humorcity_widgets.storage.store import Store

KEY = "play.heard"
MOST_REMEMBERED = 20_000


class _Kept(BaseModel):
    jokes: list[str]


class Heard:
    """Their ids, longest ago first. Neither undo nor a new game forgets one."""

    def __init__(self, store: Store) -> None:
        store.wants(KEY)
        self._store = store

    @property
    def ids(self) -> list[str]:
        return _ids_in(self._store.get(KEY))

    def add(self, *ids: str) -> None:
        """Those already heard keep their places."""
        if ids:
            self._change(lambda heard: [*heard, *ids])

    def draw(self, deck: JokeDeck, pile: Pile | None, rng: Random) -> Joke:
        joke = deck.draw(pile, self.ids, rng)
        self._change(lambda heard: [*(other for other in heard if other != joke.id), joke.id])
        return joke

    def _change(self, change: Callable[[list[str]], list[str]]) -> None:
        def changed(text: str | None) -> str:
            kept = list(dict.fromkeys(change(_ids_in(text))))[-MOST_REMEMBERED:]
            return json.dumps({"format": 1, "jokes": kept})

        self._store.merge(KEY, changed)


def _ids_in(text: str | None) -> list[str]:
    try:
        return _Kept.model_validate_json(text or "").jokes
    except ValidationError:
        return []

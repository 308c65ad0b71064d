"""What keeps two variants on the same luck, where a card is left out or a seat decides by lot."""

from collections import Counter
from collections.abc import Set
from dataclasses import dataclass

from humorcity.analysis.balance.trial import RandomStreams
from humorcity.city.deck import Deck
from humorcity.city.rules import moments
from humorcity.city.state import State
from humorcity.core.prompts import Option
from humorcity.games.base import state_of
from humorcity.games.bots import Bot
from humorcity.games.city import Game


def stream_for(s: State, seat: int, asks: str) -> tuple[object, ...]:
    """Each new rule has its own, so that leaving one out doesn't shift another's rolls."""
    rule = moments.being_played(s) if asks in ("rule-roll", "use-rule") else None
    return (seat, asks) if rule is None else (seat, asks, rule.id)


class Dealer:
    """Deals one game's cards from a deck that lacks some, as the whole deck would have fallen.

    It draws from the pile as it would be. Only a card that isn't really there is drawn again,
    so every card that is there stays as likely as any other.
    """

    def __init__(self, whole: Deck, streams: RandomStreams) -> None:
        self._whole, self._streams = whole, streams
        self._would_be: list[str] = []
        self._dealt = 0

    def deal(self, s: State, seat: int) -> str:
        there, self._dealt = Counter(s.pile), self._dealt + 1
        if not there <= Counter(self._would_be):  # the first draw, or a reshuffle
            self._would_be = [
                card.id
                for card in self._whole.cards
                for _ in range(there[card.id] if card.id in s.deck.by_id else card.copies)
            ]
        place = int(self._streams[seat, "card"].random() * len(self._would_be))
        drawn = self._would_be.pop(place)
        copy = self._would_be[:place].count(drawn)
        while copy >= there[drawn]:
            every = [(card.id, n) for card in self._whole.cards for n in range(card.copies)]
            drawn, copy = self._streams["card-again", self._dealt].choice(every)
        return drawn


@dataclass(frozen=True)
class ByLot:
    """A bot that makes these kinds of decision at random, and leaves the rest to another."""

    bot: Bot[Game]
    seat: int
    kinds: Set[str]
    streams: RandomStreams

    def choose(self, game: Game) -> Option:
        s = state_of(game)
        if s.prompt and s.prompt.asks in self.kinds:
            return self.streams[stream_for(s, self.seat, s.prompt.asks)].choice(s.prompt.options)
        return self.bot.choose(game)

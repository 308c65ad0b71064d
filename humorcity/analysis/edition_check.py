"""Whether an edition's board, jokes and cards suit each other."""

from collections import Counter
from collections.abc import Iterator

from humorcity.city.board import Board
from humorcity.core.wording import counted, listed
from humorcity.files.city import decks
from humorcity.games.edition import Edition
from humorcity.jokes.deck import HIGHWAY, PILES, JokeDeck, Pile


def joke_warnings(deck: JokeDeck, board: Board) -> Iterator[str]:
    """Piles that the board has no place for, and places that the deck has no pile for."""
    places: dict[Pile, list[str]] = {
        pile: titles
        for pile in PILES
        if (titles := [zone.title for zone in board.plan.zones if zone.colour == pile])
    }
    if any(square.highway for square in board.squares.values()):
        places[HIGHWAY] = ["the highway"]
    sizes = Counter(joke.pile for joke in deck.jokes)
    for pile in PILES:
        if pile in places and not sizes[pile] and not sizes[None]:
            where = listed(places[pile], "or")
            yield f"No joke is for {where}, so those of other piles will be read there."
        # With no coloured neighbourhood at all, the town's jokes are one pile.
        elif pile not in places and sizes[pile] and (pile == HIGHWAY or places.keys() - {HIGHWAY}):
            place = HIGHWAY if pile == HIGHWAY else f"{pile} neighbourhood"
            jokes = counted(sizes[pile], "joke")
            yield f"The board has no {place}, so its {jokes} will be read only once others run out."


def card_warnings(edition: Edition) -> Iterator[str]:
    """Cards of its own that can never matter on its board."""
    if edition.deck == decks.bundled():
        return
    if not any(feature.kind == "knock-knock" for feature in edition.board.plan.features):
        yield "The board has no Knock-Knock square, so no card will ever be drawn."
    elif not edition.board.traps:
        for card in edition.deck.cards:
            if any(effect.kind == "clear" and effect.what == "chase" for effect in card.effects):
                yield f"The card '{card.title}' ends a chase, but the board has no speed trap."

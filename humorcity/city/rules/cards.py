"""Knock-Knock cards: drawing one, keeping it, and playing it."""

from collections import Counter

from humorcity.city.deck import KEEP, Card
from humorcity.city.rules import driving, effects, turn
from humorcity.city.state import State
from humorcity.core.events import END, FREE_ROLL, JOKE, Outcome
from humorcity.core.prompts import Question

DRAWS_RED = Outcome("card.draw", "red", "{who} draws a red card, “{title}”. {text}")
DRAWS_PURPLE = Outcome(
    "card.draw", "purple", "{who} draws a purple card to keep, “{title}”. {text}", JOKE
)
NONE_LEFT = Outcome("card.draw", "none-left", "There is no card left for {who} to draw.", JOKE)
REAL_DECK = Outcome(
    "card.draw", "real-deck", "{who}, draw from the real deck, and do as the card says.", JOKE
)
AFTERWARDS = {
    JOKE: Outcome("card.draw", "joke", "After the card, {who} plays on for a joke.", JOKE),
    FREE_ROLL: Outcome("card.draw", "free-roll", "The card lets {who} roll again.", FREE_ROLL),
    END: Outcome("card.draw", "end", "The card ends {who}'s turn.", END),
}
RESHUFFLED = Outcome("card.play", "reshuffled", "The deck is empty, so the discards are shuffled.")
PLAYS = Outcome("card.play", "played", "{who} plays “{title}”. {text}")


def draw(s: State) -> None:
    if not s.pile:
        s.pile = s.deck.without([card for car in s.cars for card in car.cards])
        if not s.pile:
            turn.conclude(s, NONE_LEFT if s.deck.cards else REAL_DECK)
            return
        s.tell(RESHUFFLED)
    copies = Counter(s.pile)
    s.ask(s.turn, Question("card", tuple(copies), tuple(copies.values())), _drawn)


def _drawn(s: State, drawn: str) -> None:
    card = s.deck[drawn]
    s.pile = _without_one(s.pile, drawn)
    if card.colour == "purple":
        s.car.cards = tuple(sorted((*s.car.cards, drawn)))
        turn.conclude(s, DRAWS_PURPLE, **_facts(card))
    else:
        s.tell(DRAWS_RED, **_facts(card))
        s.then(turn.conclude, AFTERWARDS[card.then])
        aim(s, card)


def _without_one(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


def _facts(card: Card) -> dict[str, str]:
    return {"card": card.id, "title": card.title, "text": card.text or card.summary}


def targets(s: State, card: Card) -> list[int]:
    """The seats that the driver may aim this card at: within reach, and with something at stake."""
    seats = []
    for seat in effects.within_reach(s):
        for effect in card.effects:
            if effect.who == "target" and effects.matters(s, effect, seat):
                seats.append(seat)
                break
    return seats


def playable(s: State, card: Card) -> bool:
    if card.aimed:
        return bool(targets(s, card))
    for effect in card.effects:
        for seat in effects.falls_on(s, card, effect):
            if effects.matters(s, effect, seat):
                return True
    return False


def offer(s: State) -> None:
    """Before a movement roll."""
    if hand := [card for card in dict.fromkeys(s.car.cards) if playable(s, s.deck.by_id[card])]:
        s.ask(s.turn, Question("play-card", (KEEP, *hand)), _chosen)
    else:
        driving.roll(s, cards_kept=True)


def _chosen(s: State, choice: str) -> None:
    if choice == KEEP:
        driving.roll(s, cards_kept=True)
        return
    s.car.cards = _without_one(s.car.cards, choice)
    s.tell(PLAYS, **_facts(s.deck[choice]))
    s.then(driving.roll)
    aim(s, s.deck[choice])


def aim(s: State, card: Card, cop: int | None = None) -> None:
    """Carry out the effects, once any target is chosen. `cop` has just caught the driver."""
    if card.aimed and (seats := targets(s, card)):
        names = tuple(s.names[seat] for seat in seats)
        s.ask(s.turn, Question("target", names), _aimed, card, cop)
    else:
        effects.carry_out(s, card, None, cop)


def _aimed(s: State, name: str, card: Card, cop: int | None) -> None:
    effects.carry_out(s, card, s.names.index(name), cop)


def being_aimed(s: State) -> Card | None:
    """The card, custom square or new rule that a `target` prompt is about."""
    return s.steps[1][0] if s.steps and s.steps[0] is _aimed else None

"""Custom squares: a designer's own, which act as a red card does."""

from humorcity.city.deck import Card
from humorcity.city.rules import cards, driving, effects, turn
from humorcity.city.state import State
from humorcity.core.events import END, FREE_ROLL, JOKE, Outcome

RULE = "house.square"

LANDS = Outcome(RULE, "lands", "{who} lands on {what}.")
DRIVES_ONTO = Outcome(RULE, "drives-onto", "{who} drives onto {what}.")
AFTERWARDS = {
    JOKE: Outcome(RULE, "joke", "After {what}, {who} plays on for a joke.", JOKE),
    FREE_ROLL: Outcome(RULE, "free-roll", "After {what}, {who} rolls again.", FREE_ROLL),
    END: Outcome(RULE, "end", "{who}'s turn ends at {what}.", END),
}


def drive_onto(s: State) -> bool:
    """Play the square if it acts in passing. True if it does."""
    if s.car.at.site.when != "pass" or s.car.pursuers:
        return False
    card = _card(s)
    if any(effects.moves_the_driver(s, effect) for effect in card.effects):
        driving.come_to_rest(s, s.move)  # the move ends here, with no landing
        s.then(_conclude, card)
    else:
        s.move.acted_on_arrival = not s.move.pips
        s.then(driving.drive_on)
    _act(s, DRIVES_ONTO, card)
    return True


def land(s: State) -> None:
    card = _card(s)
    s.then(_conclude, card)
    if not s.move.acted_on_arrival:
        _act(s, LANDS, card)


def _card(s: State) -> Card:
    if (card := s.car.at.card) is None:
        raise LookupError("the driver is on no custom square")
    return card


def _act(s: State, outcome: Outcome, card: Card) -> None:
    s.tell(outcome, what=card.title)
    cards.aim(s, card)


def _conclude(s: State, card: Card) -> None:
    turn.conclude(s, AFTERWARDS[card.then], what=card.title)

"""Putting a decision to the driver, along with whatever else may be done at that moment."""

from humorcity.core.machine import Step
from humorcity.core.prompts import Option, Question
from humorcity.joyride.hooks import Moment, Offer, Offers, Refusal
from humorcity.joyride.state import State


def from_modules(s: State, moment: Moment) -> list[Offer | Refusal]:
    return [offer for module in s.modules for offer in module.offers(s, moment)]


def decide(
    s: State, asks: str, answers: Offers, extras: Offers = (), again: Step | None = None
) -> None:
    """One of the `answers` settles it. After one of the `extras`, `again` puts it once more."""
    offers: list[Offer] = []
    refused = []
    settling = 0
    for group in (answers, extras):
        settling = len(offers)
        for offer in group:
            if isinstance(offer, Offer):
                offers.append(offer)
            else:
                refused.append(offer)
    options = tuple(offer.option for offer in offers)
    question = Question(asks, options, None, tuple(refused))
    s.ask(s.turn, question, _decided, options, tuple(offers), settling, again)


def _decided(
    s: State,
    option: Option,
    options: tuple[Option, ...],
    offers: tuple[Offer, ...],
    settling: int,
    again: Step | None,
) -> None:
    number = options.index(option)
    if again and number >= settling:
        s.then(again)
    offers[number].take(s, *offers[number].args)


def carry_on(s: State) -> None:
    """The step for an option that declines."""

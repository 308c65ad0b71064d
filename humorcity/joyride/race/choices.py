"""Asking the driver to decide, with any items or abilities usable then as extra options."""

from humorcity.core.machine import Step
from humorcity.core.prompts import Option, Question
from humorcity.joyride.hooks import Moment, Offer, Offers, Refusal
from humorcity.joyride.state import State


def from_modules(s: State, moment: Moment) -> list[Offer | Refusal]:
    return [offer for module in s.modules for offer in module.offers(s, moment)]


def decide(
    s: State, asks: str, answers: Offers, extras: Offers = (), again: Step | None = None
) -> None:
    """One of the `answers` ends the decision. After one of the `extras`, `again` repeats it."""
    offers: list[Offer] = []
    refused = []
    answer_count = 0
    for group in (answers, extras):
        answer_count = len(offers)
        for offer in group:
            if isinstance(offer, Offer):
                offers.append(offer)
            else:
                refused.append(offer)
    options = tuple(offer.option for offer in offers)
    question = Question(asks, options, None, tuple(refused))
    s.ask(s.turn, question, _decided, options, tuple(offers), answer_count, again)


def _decided(
    s: State,
    option: Option,
    options: tuple[Option, ...],
    offers: tuple[Offer, ...],
    answer_count: int,
    again: Step | None,
) -> None:
    number = options.index(option)
    if again and number >= answer_count:
        s.then(again)
    offers[number].take(s, *offers[number].args)


def carry_on(s: State) -> None:
    """The step for an option that declines."""

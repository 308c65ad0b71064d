"""The card beside the board during a game: who is asked what, and the controls that answer."""

from collections.abc import Sequence

import htpy as h

from humorcity.city.deck import Card
from humorcity.city.narration import answer_in_words, pins_of
from humorcity.city.rules import cards, jokes
from humorcity.city.rules.turn import BEGINS
from humorcity.city.state import State
from humorcity.city.strategy.sensible import sensible_choice
from humorcity.core.events import Event
from humorcity.core.prompts import Prompt
from humorcity.core.wording import counted
from humorcity_widgets.city.joke_parts import joke_card
from humorcity_widgets.city.play.joke_card import answered_card, countdown, joke_prompt
from humorcity_widgets.city.play.match import CoachedMatch, paints
from humorcity_widgets.city.table import answers
from humorcity_widgets.city.table.players import PINS, pins
from humorcity_widgets.common.play.controls import pace_controls
from humorcity_widgets.common.play.flow import AnyFlow
from humorcity_widgets.common.table.board import answering
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.figures import token

MOST_LINES_IN_BRIEF = 4


def turn_card(
    ui: Controls, flow: AnyFlow, match: CoachedMatch, prompt: Prompt, news: Sequence[Event]
) -> h.Node:
    s, colours = match.state, paints(match.seats)
    if match.is_bots_turn:
        driver = s.names[s.turn]
        doing = "is driving" if prompt.who == driver else f"is dealing with {driver}"
        question: h.Node = [
            token(prompt.who, colours[s.names.index(prompt.who)]),
            h.span[prompt.who, f" {doing}…"],
        ]
    else:
        question = answers.asked(s, colours)
    answered = None if match.joke else match.answered
    return [
        h.h2(".hc-question")[question],
        h.div(".hc-stack")[
            _watching(ui, flow, match) if match.is_bots_turn else _deciding(ui, flow, match, prompt)
        ],
        _in_brief([event for event in news if not answered or event != answered.verdict]),
        [card_face(card) for card in _cards_in_play(s)],
        answered_card(answered) if answered else None,
        not match.is_bots_turn
        and not jokes.is_open(s)
        and prompt.who == s.names[s.turn]
        and _errands(s),
    ]


def _watching(ui: Controls, flow: AnyFlow, match: CoachedMatch) -> h.Node:
    if match.coaching:
        return h.p(".hc-hint")["The bots are waiting while you read."]
    return pace_controls(ui, flow, match)


def _deciding(ui: Controls, flow: AnyFlow, match: CoachedMatch, prompt: Prompt) -> h.Node:
    s = match.state
    ui, submit = answering(ui, match)
    if prompt.asks == jokes.ANSWER.asks:
        return joke_prompt(ui, match, submit)
    if match.options.real_dice and prompt.weights:
        return answers.answers(ui, s, submit, flow.rng if prompt.asks == "card" else None)
    buttons = answers.fair_answers(ui, s, submit, flow.rng)
    if jokes.is_open(s):
        return [
            joke_card(match.joke, revealed=True) if match.joke else None,
            bool(match.attempt.typed) and h.p[f"The answer given was “{match.attempt.typed}”."],
            prompt.asks == jokes.CHALLENGE.asks and countdown(match),
            buttons,
        ]
    advised = match.options.coach and not prompt.weights
    advice = advised and answer_in_words(s, sensible_choice(s))
    return [
        prompt.asks == "direction" and s.drive is not None and _still_to_drive(s),
        buttons,
        advice and h.p(".hc-hint")["The coach would choose: ", h.strong[advice]],
    ]


def _in_brief(news: Sequence[Event]) -> h.Node:
    """For a phone, where the story is out of sight."""
    lines = [e.text for e in news if "card" not in e.facts and e.kind not in (BEGINS, jokes.ASKED)]
    return h.p(".hc-in-brief", aria_hidden="true")[" ".join(lines[-MOST_LINES_IN_BRIEF:])]


def _still_to_drive(s: State) -> h.Node:
    return h.p[h.strong[s.move.pips], f" still to drive, at {s.move.speed} mph."]


def _errands(s: State) -> h.Node:
    car = s.car
    missing = [pin for pin in PINS if pin not in pins_of(car)]
    goods = [pin for pin in missing if not pin.endswith("friend")]
    friends = max(s.house.friends_needed - len(car.friends), 0)
    if friends < len(missing) - len(goods):  # any colours will do
        missing = [counted(friends, "friend")] * bool(friends) + goods
    if car.at.highway:
        goal = "Race for the cottages."
    elif len(missing) > 3:
        goal = f"{len(missing)} pins to collect."
    else:
        goal = f"Still to get: {', '.join(missing)}." if missing else "Head for the highway!"
    return h.div(".hc-errands")[pins(car), h.b[f"${car.cash:,}"], h.span[goal]]


def _cards_in_play(s: State) -> list[Card]:
    """Those on offer, the one being aimed, or the one that has just been drawn or played."""
    if s.prompt and s.prompt.asks == "play-card":
        return [s.deck[card] for card in dict.fromkeys(s.car.cards) if card in s.prompt.options]
    if aimed := cards.being_aimed(s):
        return [aimed]
    events = next((entry.events for entry in s.newest_first() if entry.events), ())
    return [s.deck[event.facts["card"]] for event in events if "card" in event.facts][:1]


def card_face(card: Card) -> h.Node:
    return h.div(class_=f"hc-knock {card.colour}")[
        h.p[h.strong[card.title], " ", h.small[f"{card.colour} Knock-Knock card"]],
        h.p(dir="auto")[card.text or card.summary],
    ]

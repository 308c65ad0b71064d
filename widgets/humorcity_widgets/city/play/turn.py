"""The card beside the board during a game: who is asked what, and the controls that answer."""

from collections.abc import Sequence

import htpy as h

from humorcity.analysis.signposts import Signpost, signposts
from humorcity.city.deck import Card
from humorcity.city.narration import answer_in_words
from humorcity.city.rules import cards, jokes
from humorcity.city.rules.turn import BEGINS
from humorcity.city.state import State
from humorcity.city.strategy.sensible import sensible_choice
from humorcity.core.events import Event
from humorcity.core.prompts import Prompt
from humorcity.core.wording import listed
from humorcity_widgets.city.play.joke_card import (
    answered_card,
    disputed_joke,
    joke_for_onlookers,
    joke_prompt,
    who_settles,
)
from humorcity_widgets.city.play.match import CoachedMatch, paints
from humorcity_widgets.city.table import answers
from humorcity_widgets.city.table.hidden_cards import event_seen_by
from humorcity_widgets.city.table.players import card_face, errands
from humorcity_widgets.common.play.controls import pace_controls
from humorcity_widgets.common.play.flow import AnyFlow
from humorcity_widgets.common.table.board import answering
from humorcity_widgets.common.table.story import in_brief
from humorcity_widgets.common.table.view import Submit
from humorcity_widgets.common.table.viewer import Viewer
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.figures import token
from humorcity_widgets.ui.rule_cards import dice_table

MOST_LINES_IN_BRIEF = 4
MOST_SIGNPOSTED = 2


def turn_card(
    ui: Controls,
    flow: AnyFlow,
    match: CoachedMatch,
    prompt: Prompt,
    news: Sequence[Event],
    viewer: Viewer,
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
    if match.is_bots_turn:
        controls = viewer.is_host and _watching(ui, flow, match)
    elif viewer.plays(answerer(match, prompt, viewer)):
        controls = _deciding(ui, flow, match, prompt, viewer)
    else:
        controls = _looking_on(ui, match, prompt, viewer)
    answered = None if match.joke else match.answered
    return [
        h.h2(".hc-question")[question],
        h.div(".hc-stack")[controls],
        _in_brief([event for event in news if not answered or event != answered.verdict]),
        [card_face(card) for card in _cards_in_play(s, viewer)],
        answered_card(answered) if answered else None,
        viewer.is_host
        and not match.is_bots_turn
        and not jokes.is_open(s)
        and prompt.who == s.names[s.turn]
        and errands(s, s.turn),
    ]


def answerer(match: CoachedMatch, prompt: Prompt, viewer: Viewer) -> str:
    """The person whose screen has the controls."""
    return who_settles(match, prompt, viewer) if jokes.is_open(match.state) else prompt.who


def _looking_on(ui: Controls, match: CoachedMatch, prompt: Prompt, viewer: Viewer) -> h.Node:
    if jokes.is_open(match.state):
        return joke_for_onlookers(ui, match, prompt, viewer)
    is_roll = prompt.weights and isinstance(prompt.options[0], int)
    table = answers.table_for(match.state, prompt) if is_roll else None
    return [h.p(".hc-hint")[viewer.waiting_for(prompt.who)], dice_table(table) if table else None]


def _watching(ui: Controls, flow: AnyFlow, match: CoachedMatch) -> h.Node:
    if match.coaching:
        return h.p(".hc-hint")["The bots are waiting while you read."]
    return pace_controls(ui, flow, match)


def _deciding(
    ui: Controls, flow: AnyFlow, match: CoachedMatch, prompt: Prompt, viewer: Viewer
) -> h.Node:
    s = match.state
    ui, submit = answering(ui, match)
    if prompt.asks == jokes.ANSWER.asks:
        return joke_prompt(ui, match, submit, viewer)
    # A list of the cards that are left would tell which ones the others hold.
    may_choose = prompt.asks != "card" or viewer.plays_all
    if match.options.real_dice and prompt.weights and may_choose:
        return answers.answers(ui, s, submit, flow.rng if prompt.asks == "card" else None)
    if prompt.asks == "direction":
        buttons = _junction(ui, match, prompt, submit)
    else:
        buttons = answers.fair_answers(ui, s, submit, flow.rng)
    if jokes.is_open(s):
        return [disputed_joke(match, prompt), buttons]
    advised = match.options.coach and not prompt.weights
    advice = advised and answer_in_words(s, sensible_choice(s))
    return [buttons, advice and h.p(".hc-hint")["The coach would choose: ", h.strong[advice]]]


def _in_brief(news: Sequence[Event]) -> h.Node:
    lines = [e.text for e in news if "card" not in e.facts and e.kind not in (BEGINS, jokes.ASKED)]
    return in_brief(lines[-MOST_LINES_IN_BRIEF:])


def _junction(ui: Controls, match: CoachedMatch, prompt: Prompt, submit: Submit) -> h.Node:
    s = match.state
    notes = {way: _signpost_in_words(post) for way, post in signposts(match.game).items()}
    return [
        s.drive is not None
        and h.p[h.strong[s.move.pips], f" still to drive, at {s.move.speed} mph."],
        answers.decision(ui, s, prompt, submit, notes),
    ]


def _signpost_in_words(post: Signpost) -> str:
    if post.reached:
        return f"This roll reaches {' or '.join(post.reached[:MOST_SIGNPOSTED])}"
    if post.quickest:
        return f"To {listed(post.quickest[:MOST_SIGNPOSTED])}"
    return f"A slower way to {post.slower[0]}" if post.slower else "To nothing that you need"


def _cards_in_play(s: State, viewer: Viewer) -> list[Card]:
    """Those on offer, the one being aimed, or the one that has just been drawn or played."""
    if s.prompt and s.prompt.asks == "play-card":
        hand = dict.fromkeys(s.car.cards if viewer.plays(s.prompt.who) else ())
        return [s.deck[card] for card in hand if card in s.prompt.options]
    if aimed := cards.being_aimed(s):
        return [aimed]
    events = next((entry.events for entry in s.newest_first() if entry.events), ())
    seen = (event_seen_by(viewer, event) for event in events)
    return [s.deck[event.facts["card"]] for event in seen if "card" in event.facts][:1]

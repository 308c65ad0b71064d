"""The prompt in a sentence, and the buttons that answer it."""

import random
from collections.abc import Mapping, Sequence
from functools import partial

import htpy as h

from humorcity.city.narration import answer_in_words, prompt_in_words
from humorcity.city.rules import moments
from humorcity.city.state import State
from humorcity.core.dice import DiceTable
from humorcity.core.prompts import Option, Prompt
from humorcity_widgets.city.new_rules.showing import rule_on_offer
from humorcity_widgets.common.table.dice import dice_buttons, throw
from humorcity_widgets.common.table.view import Submit
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.figures import token
from humorcity_widgets.ui.in_force import in_force
from humorcity_widgets.ui.rule_cards import dice_table, refusals

_ARROWS: dict[Option, str] = {"north": "↑ ", "east": "→ ", "south": "↓ ", "west": "← "}


def asked(s: State, colours: Sequence[str]) -> h.Node:
    who = s.prompt and token(s.prompt.who, colours[s.names.index(s.prompt.who)])
    return [who, h.span[prompt_in_words(s)]]


def answers(ui: Controls, s: State, play: Submit, rng: random.Random | None) -> h.Node:
    """Without an `rng`, chance can only be set by hand."""
    prompt = s.prompt
    if prompt is None:
        return None
    if prompt.weights is None:
        return decision(ui, s, prompt, play)
    if isinstance(prompt.options[0], int):
        table = table_for(s, prompt)
        return [dice_buttons(ui, prompt, play, rng), dice_table(table) if table else None]
    cards: dict[Option, str] = {option: answer_in_words(s, option) for option in prompt.options}
    return [
        rng is not None
        and ui.button("Draw a card", lambda: play(throw(prompt, rng)), "roll", "primary wide"),
        ui.select("Pick the card yourself", {"": "…", **cards}, "", play),
    ]


def fair_answers(ui: Controls, s: State, play: Submit, rng: random.Random) -> h.Node:
    """For a game in earnest, where the dice can't be set nor a card picked."""
    prompt = s.prompt
    if prompt is None or prompt.weights is None:
        return answers(ui, s, play, rng)
    if isinstance(prompt.options[0], int):
        label, table = f"Roll the {'die' if 1 in prompt.options else 'dice'}", table_for(s, prompt)
    else:
        label, table = "Draw a card", None
    return [
        ui.button(label, lambda: play(throw(prompt, rng)), "roll", "primary wide"),
        dice_table(table) if table else None,
    ]


def decision(
    ui: Controls, s: State, prompt: Prompt, play: Submit, notes: Mapping[Option, str] = {}
) -> h.Node:
    """`notes` go in small print on their options' buttons."""
    buttons = [
        ui.button(
            [
                option in notes and h.small[notes[option], h.span(".hc-unseen")[": "]],
                h.span[h.span(aria_hidden="true")[_ARROWS.get(option)], answer_in_words(s, option)],
            ],
            partial(play, option),
            f"{prompt.asks}:{option}",
        )
        for option in prompt.options
    ]
    rule = moments.being_played(s)
    return [
        rule_on_offer(rule) if rule else None,
        h.div(class_=f"hc-answers {prompt.asks}")[buttons],
        refusals(prompt),
    ]


def table_for(s: State, prompt: Prompt) -> DiceTable | None:
    """Two tables can share a prompt, so the engine is asked which rule a roll would call on."""
    tables = (in_force.get().rule(event.rule).table for event in s.copy().apply(prompt.options[0]))
    return next((table for table in tables if table and table.question.asks == prompt.asks), None)

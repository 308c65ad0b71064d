"""The race's prompt in a sentence, and the buttons that answer it."""

import random
from functools import partial

import htpy as h

from humorcity.core.events import Event
from humorcity.core.prompts import Option, Prompt
from humorcity.games.base import state_of
from humorcity.joyride.art import icons
from humorcity.joyride.art.cars import colour_of
from humorcity.joyride.dice import option_dice
from humorcity.joyride.downtown import taxi
from humorcity.joyride.narration import answer_in_words, name_of, prompt_in_words
from humorcity.joyride.race.moves import RETHROW
from humorcity.joyride.state import State
from humorcity_widgets.common.table.dice import throw
from humorcity_widgets.common.table.view import Submit
from humorcity_widgets.joyride.table.dashboard import dice, icon
from humorcity_widgets.joyride.table.outlook import Outlook
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.figures import token
from humorcity_widgets.ui.rule_cards import refusals

SECRET = "hidden-item"  # the table answers this prompt, and shows nobody
_CHANCES = {"throw": "Throw the dice", "flip": "Flip it", "item": "Draw an item", "order": "Draw"}
_STEPS = ("lock", "shift", "roll", "end")
_MOST_EXTRAS = 4  # any more are folded away


def asked(s: State) -> h.Node:
    seat = s.names.index(s.prompt.who) if s.prompt else s.winner or 0
    drawing_lots = s.prompt is not None and s.prompt.asks == "order"
    return [
        not drawing_lots and token(s.names[seat], colour_of(s, seat)),
        h.span[prompt_in_words(s)],
    ]


def turn_steps(s: State) -> h.Node:
    if s.prompt is None or not s.round:
        return None
    return h.ol(".hc-turn-steps", aria_label="The steps of this turn")[
        [h.li(aria_current=step == s.step and "step")[step.title()] for step in _STEPS]
    ]


def answers(
    ui: Controls, outlook: Outlook, play: Submit, rng: random.Random | None, *, fair: bool = False
) -> h.Node:
    """Without an `rng`, chance can only be set by hand. In a `fair` race it can't be set."""
    s = state_of(outlook.race)
    prompt = s.prompt
    if prompt is None:
        return None
    if prompt.asks == SECRET:
        return _face_down(ui, prompt, play, rng)
    if prompt.weights is None:
        return _decision(ui, outlook, prompt, play)
    label = _CHANCES[prompt.asks]
    return [
        rng is not None
        and ui.button(label, lambda: play(throw(prompt, rng)), "roll", "primary wide"),
        not fair and h.p(".hc-hint")[f"{'Or choose' if rng else 'Choose'} how it turns out:"],
        not fair and _outcomes(ui, s, prompt, play),
    ]


def _face_down(ui: Controls, prompt: Prompt, play: Submit, rng: random.Random | None) -> h.Node:
    """Only a builder asks, as a designer may dictate it like any other chance."""
    items = {"": "…", **{str(item): name_of(str(item)) for item in prompt.options}}
    return [
        rng is not None
        and ui.button("Draw it unseen", lambda: play(throw(prompt, rng)), "roll", "primary wide"),
        ui.select("Or choose it", items, "", lambda item: item and play(item)),
    ]


def _outcomes(ui: Controls, s: State, prompt: Prompt, play: Submit) -> h.Node:
    def button(option: Option) -> h.Node:
        words, key = answer_in_words(s, option), f"{prompt.asks}:{option}"
        if prompt.asks != "throw":
            return ui.button([icon(option), words], partial(play, option), key)
        faces = dice(option_dice(option), 22)
        return ui.button(faces, partial(play, option), key, "small", aria_label=f"Throw {words}")

    style = "hc-row hc-throws" if prompt.asks == "throw" else "hc-answers"
    return h.div(class_=style)[[button(option) for option in prompt.options]]


def _decision(ui: Controls, outlook: Outlook, prompt: Prompt, play: Submit) -> h.Node:
    s = state_of(outlook.race)

    def button(option: Option) -> h.Node:
        letter, note = outlook.letters.get(option), outlook.in_words(option)
        pictured = option in icons.ICONS and icon(option)
        label = [
            h.span(".hc-letter")[letter] if letter else pictured,
            h.span[answer_in_words(s, option), note and [" ", h.small[note]]],
        ]
        key = f"{prompt.asks}:{option}"
        return ui.button(label, partial(play, option), key, data_peek=str(option))

    extras = [option for option in prompt.options if str(option).startswith((RETHROW, taxi.CHANGE))]
    extras = extras if len(extras) > _MOST_EXTRAS else []
    # A Taxi with no fares isn't told, under every question, of all that it can't buy.
    refused = tuple(it for it in prompt.refused if not _is_for_want_of_any_fare(it[1]))
    return [
        h.div(".hc-answers.race")[[button(o) for o in prompt.options if o not in extras]],
        bool(extras)
        and h.details(".hc-more")[
            h.summary[f"Change the dice first ({len(extras)} ways)"],
            h.div(".hc-answers.race")[[button(option) for option in extras]],
        ],
        refusals(prompt._replace(refused=refused), partial(_refused_in_words, s)),
    ]


def _is_for_want_of_any_fare(why: Event) -> bool:
    return why.outcome == "too-dear" and not why.facts["fares"]


def _refused_in_words(s: State, option: Option) -> str:
    return "Change a die" if str(option).startswith(taxi.CHANGE) else answer_in_words(s, option)

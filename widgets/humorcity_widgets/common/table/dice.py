"""The buttons that answer a roll: throw the dice, or set them."""

import random
from collections.abc import Callable
from functools import partial

import htpy as h

from humorcity.core.prompts import Option, Prompt
from humorcity_widgets.ui.controls import Controls

# Which cells of a three-by-three grid carry a pip.
_PIPS: dict[Option, str] = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}


def throw(prompt: Prompt, rng: random.Random) -> Option:
    return rng.choices(prompt.options, prompt.weights)[0]


def face(value: Option) -> h.Node:
    pips = [h.i(class_={"pip": str(cell) in _PIPS[value]}) for cell in range(9)]
    return h.span(".hc-face", aria_hidden="true")[pips]


def dice_buttons(
    ui: Controls, prompt: Prompt, play: Callable[[Option], object], rng: random.Random | None
) -> h.Node:
    """Without an `rng` the dice can only be set."""
    one_die = all(option in _PIPS for option in prompt.options)
    dice = "the die" if one_die else "the dice"
    faces = [
        ui.button(
            face(value) if one_die else str(value),
            partial(play, value),
            f"{prompt.asks}:{value}",
            "die",
            aria_label=f"Set {dice} to {value}",
        )
        for value in prompt.options
    ]
    return [
        rng is not None
        and ui.button(f"Roll {dice}", lambda: play(throw(prompt, rng)), "roll", "primary wide"),
        h.p(".hc-hint")[f"{'Or set' if rng else 'Set'} {dice} yourself:"],
        h.div(".hc-dice")[faces],
    ]

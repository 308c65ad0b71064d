"""The one move that a walk offers next, or a joke's punch lines."""

from collections.abc import Callable
from functools import partial

import htpy as h

from humorcity.core.prompts import Move, Prompt
from humorcity.teaching.punch_lines import quiz
from humorcity.teaching.tasks import Beat
from humorcity_widgets.ui.controls import Controls


def offer(
    ui: Controls, beat: Beat, prompt: Prompt, label: str, make: Callable[[Move], object]
) -> h.Node:
    if beat.joke and (asked := quiz(beat.joke)):
        buttons = [
            ui.button(line, partial(make, move), f"joke:{move if move == beat.move else line}")
            for line, move in asked.answers.items()
        ]
        return [
            h.blockquote(".hc-gag")[asked.joke.question],
            h.div(".hc-guesses.choice")[buttons],
            h.p(".hc-hint")["At the table there is no list, and you have 10 seconds."],
        ]
    if prompt.weights and isinstance(beat.move, int):
        label = "Roll the die" if 1 in prompt.options else "Roll the dice"
    return ui.button(label, partial(make, beat.move), f"{prompt.asks}:{beat.move}", "primary wide")

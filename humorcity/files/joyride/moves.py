"""Joyride's moves as people type them. Dice may come in any order: `3+2`, `3, 2` or `[3, 2]`."""

import re
from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import ValidationInfo

from humorcity.core.prompts import Move, Option, Prompt
from humorcity.files.composer import keyword
from humorcity.files.options import read_option
from humorcity.files.schema import also_as
from humorcity.joyride.dice import dice_option, together
from humorcity.joyride.narration import HEX_PROMPTS
from humorcity.joyride.race.moves import RETHROW

_DICE = re.compile(rf"({RETHROW})?(\d(?:[-+,]+\d)+)")


def meant(prompt: Prompt | None, move: Move | Sequence[int]) -> Move:
    """Two numbers may be a hex or a pair of dice, and only the prompt can tell which."""
    if not isinstance(move, str) and isinstance(move, Sequence):
        move = move[0] if len(move) == 1 else ",".join(map(str, move))
    if prompt is None or move in prompt.options or prompt.asks in (*HEX_PROMPTS, "order"):
        return move
    return _tidy_dice(move) if isinstance(move, str) else move


def _tidy_dice(text: str) -> Option:
    if not (found := _DICE.fullmatch(keyword(text))):
        return text
    dice = dice_option(together(map(int, re.findall(r"\d", found[2]))))
    return f"{found[1] or ''}{dice}"


def _move(value: Any, info: ValidationInfo) -> Option:
    names = info.context or ()
    if isinstance(value, list) and len(value) != 2 and all(isinstance(v, str) for v in value):
        value = "+".join(value)
    if isinstance(value, str) and "+" in value and value.strip() not in names:
        value = _tidy_dice(value)
    if isinstance(value, dict):
        raise ValueError("each move is one number or word, such as 2+3 or left.")
    return read_option(value, names)


TypedMove = Annotated[Option, also_as(_move, str | list[int])]

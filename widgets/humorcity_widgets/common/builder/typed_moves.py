"""Moves typed in a row, such as `1, wrong, 6`."""

import re
from typing import Any

from humorcity.core.errors import IllegalMove
from humorcity.core.prompts import Move
from humorcity.files.options import read_option
from humorcity.games.base import BaseGame, state_of


def typed_moves(text: str, game: BaseGame[Any]) -> list[Move]:
    """The moves that this text plays from here. Raises IllegalMove if one does not fit."""
    names, twin = state_of(game).names, game.copy()
    parts = (part.strip() for part in re.split(r"[,;](?![^\[]*\])", text))
    words = [word for part in parts for word in ([part] if part in names else _words(part))]
    for number, word in enumerate(words, start=1):
        try:
            twin.apply(read_option(word, names))
        except IllegalMove as illegal:
            raise IllegalMove(f"Move {number} of those typed: {illegal}") from None
    return twin.moves[len(game.moves) :]


def _words(part: str) -> list[str]:
    """Spaces part moves too, but for those in a square in `no idea` or in `1 + 3`."""
    joined = re.sub(r"(?i)\b(no|pick|drive) +(?=idea|up|on)", r"\1-", re.sub(r" *\+ *", "+", part))
    return [word.strip("[]") for word in re.findall(r"\[.*?\]|\S+", joined)]

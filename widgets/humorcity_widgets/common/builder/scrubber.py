"""The timeline under a board: a slider, the moves, and the other lines. It knows no game."""

from collections.abc import Callable
from functools import partial

import htpy as h

from humorcity.core.branches import Branches, Line
from humorcity.core.prompts import Move
from humorcity.games.base import state_of
from humorcity.games.spec import G
from humorcity_widgets.common.builder.draft import SC, S, ScenarioDraft
from humorcity_widgets.common.table.view import move_in_words
from humorcity_widgets.ui.controls import Controls

MOST_CHIPS = 24
Words = Callable[[G, Move], str]  # for a move, given the game that it was played in


def scrubber(
    ui: Controls, draft: ScenarioDraft[SC, S], seek: Callable[[int], object], words: Words[G]
) -> h.Node:
    branches = draft.branches
    line, cursor = branches.line, branches.timeline.cursor
    places = range(len(line.played) + 1)
    first = max(0, min(cursor - MOST_CHIPS // 2, len(places) - MOST_CHIPS))
    chips = [
        ui.button(
            [h.small[asked], played],
            partial(seek, number),
            f"seek:{number}",
            "move later" if number > cursor else "move",
            aria_pressed=str(number == cursor).lower(),
        )
        for number in places[first : first + MOST_CHIPS + 1]
        for asked, played in [_label(line, number, words)]
    ]
    slider = ui.entry(
        "Timeline",
        cursor,
        lambda text: seek(int(text)) if text.isdecimal() else None,
        type="range",
        max=str(len(line.played)),
        disabled=not line.played,
        data_live=True,
        aria_label="Timeline",
        aria_valuetext=f"Move {cursor} of {len(line.played)}",
    )
    return h.div(".hc-card.hc-scrubber")[
        h.div(".hc-slider")[slider, h.span[f"Move {cursor} of {len(line.played)}"]],
        h.div(".hc-row", role="group", aria_label="Moves")[chips],
        _advice(branches),
        _lines(ui, draft, words) if len(branches.lines) > 1 else None,
    ]


def _label(line: Line[G], number: int, words: Words[G]) -> tuple[str, str]:
    """Who was asked what, and their answer. Number 0 is the set-up."""
    if number == 0:
        return "Opening", "Start"
    before, move = line.timeline.game_at(number - 1), line.played[number - 1]
    if isinstance(move, dict) or before.prompt is None:
        return "The table", words(before, move)
    return f"{before.prompt.who}: {move_in_words(before.prompt.asks)}", words(before, move)


def _advice(branches: Branches[G]) -> h.Node:
    line = branches.line
    if line.left_over:
        rest = ", ".join(map(move_in_words, line.left_over[:MOST_CHIPS]))
        return h.p(".hc-hint")[f"Play now goes another way, so these moves no longer fit: {rest}."]
    if line.played and len(branches.lines) == 1:
        return h.p(".hc-hint")["Go back to any move and play it differently. Both lines are kept."]
    return None


def _lines(ui: Controls, draft: ScenarioDraft[SC, S], words: Words[G]) -> h.Node:
    branches = draft.branches

    def summary(number: int, line: Line[G]) -> h.Node:
        others = [other for other in branches.lines if other is not line]
        fork = max(line.moves_shared_with(other.played) for other in others) + 1
        origin = fork <= len(line.played) and " ".join(_label(line, fork, words))
        news = [event for event in state_of(line.end).events if event.outcome != "turn"]
        return [
            h.b[f"Line {number + 1}"],
            h.span[
                origin and h.i[f"Move {fork}, {origin}. "], "… ", news[-1].text if news else None
            ],
        ]

    return [
        h.div(".hc-lines", role="group", aria_label="Lines of play")[
            [
                ui.toggle(
                    summary(number, line),
                    partial(draft.follow, number),
                    on=number == branches.current,
                    key=f"line:{number + 1}",
                )
                for number, line in enumerate(branches.lines)
            ]
        ],
        h.div(".hc-row")[
            ui.button(f"Delete line {branches.current + 1}", draft.drop_line, "drop-line", "small")
        ],
    ]

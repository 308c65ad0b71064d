"""The controls that every whole game has: undo, the bots' pace, awards and replay."""

import json
from collections import Counter
from functools import lru_cache, partial
from typing import Any

import htpy as h

from humorcity.core.errors import InvalidInput
from humorcity.core.timeline import Timeline
from humorcity.files import links
from humorcity_widgets.arrivals import PLAYGROUNDS
from humorcity_widgets.links import page_link
from humorcity_widgets.matches.match import BaseMatch
from humorcity_widgets.matches.pacing import SPEEDS
from humorcity_widgets.matches.room import AnyRoom
from humorcity_widgets.panel import Action, Controls

AnyMatch = BaseMatch[Any]


@lru_cache(maxsize=1)
def opening_text(match: AnyMatch) -> str:
    return str(match.opening.to_yaml())


def history(ui: Controls, room: AnyRoom, match: AnyMatch) -> h.Node:
    leave, stays = f"{room.noun.capitalize()}s", f"This {room.noun} stays saved"
    return h.div(".hc-row.hc-history")[
        ui.button("Undo", partial(room.undo, match), style="small", disabled=not match.can_undo),
        ui.button("Redo", match.redo, style="small", disabled=not match.can_redo),
        ui.button(leave, room.leave, style="small quiet", title=stays),
    ]


def pace(ui: Controls, room: AnyRoom, match: AnyMatch) -> h.Node:
    paused = room.pacer.paused
    return [
        h.div(".hc-answers")[
            ui.button("Skip ahead", room.pacer.hurry, title="To the next move by a person"),
            ui.button(
                "Carry on" if paused else "Pause",
                partial(room.pause, not paused),
                "pause",
                "primary" if paused else "",
            ),
        ],
        ui.choices("Pace", SPEEDS.items(), match.options.speed, lambda s: room.choose(speed=s)),
    ]


def keepsakes(ui: Controls, room: AnyRoom, match: AnyMatch, style: str) -> h.Node:
    return [
        ui.button("Replay", partial(room.start_replay, match), style=style),
        ui.button("Download", partial(room.download, match), style=style),
    ]


def award(wording: str, counts: Counter[str]) -> h.Node:
    """For whoever has the most. The `wording` takes `who`, `n` and the plural `s`."""
    best = max(counts.values(), default=0)
    who = " and ".join(name for name, n in counts.items() if n == best)
    return bool(best) and h.li[wording.format(who=who, n=best, s="s" * (best != 1))]


def transport(
    ui: Controls, room: AnyRoom, match: AnyMatch, replay: Timeline[Any], branch: Action
) -> h.Node:
    """Goes over a game and leaves it where it is. `branch` plays on as a separate one."""
    at, last = replay.cursor, match.timeline.cursor
    watching = not room.pacer.paused and at < last

    def go(to: int) -> None:
        room.pause(True)
        replay.seek(min(to, last))

    def step(sign: str, label: str, to: int) -> h.Node:
        return ui.button(
            sign, partial(go, to), aria_label=label, disabled=to == at or not 0 <= to <= last
        )

    return [
        h.h2(".hc-label")[f"Replay: move {at:,} of {last:,}"],
        ui.entry(
            "Go to move", at, lambda text: go(int(text)), type="range", min="0", max=str(last)
        ),
        h.div(".hc-transport")[
            step("|←", "First move", 0),
            step("←", "Previous move", at - 1),
            ui.button(
                "Pause" if watching else "Watch",
                partial(room.pause, watching),
                "watch",
                "primary",
                disabled=at == last,
            ),
            step("→", "Next move", at + 1),
            step("→|", "Last move", last),
        ],
        h.div(".hc-row")[
            ui.button(f"Back to the {room.noun}", partial(room.end_replay, match), style="small"),
            ui.button(
                "Play on from here",
                branch,
                style="small",
                title=f"As a separate {room.noun}",
                disabled=replay.game.prompt is None,
            ),
            builder_link(room, match, replay),
        ],
    ]


def builder_link(room: AnyRoom, match: AnyMatch, upto: Timeline[Any]) -> h.Node:
    # JSON is YAML too, and is written a hundred times as fast, which a long game would show.
    text = f"{opening_text(match)}moves: {json.dumps(upto.moves, ensure_ascii=False)}\n"
    try:
        address = PLAYGROUNDS[room.game] + links.fragment(text)
    except InvalidInput as too_big:
        return h.p(".hc-hint")[str(too_big)]
    return page_link(address, "Open in the builder", "hc-button small", target="_blank")

"""The controls that every whole game has: undo, the bots' pace, awards, replay and warnings."""

import json
from collections import Counter
from functools import partial

import htpy as h

from humorcity.core.errors import InvalidInput
from humorcity.core.timeline import Timeline
from humorcity.files import links
from humorcity.files.limits import MAX_MOVES
from humorcity.games.match import AnyMatch, PlayedBy
from humorcity.games.spec import G
from humorcity_widgets.common.play.flow import AnyFlow
from humorcity_widgets.common.play.pacing import SPEEDS
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.links import page_link

MOST_MOVES_LINKED_UNASKED = 2_000
DRIVERS: dict[PlayedBy, str] = {
    "person": "Person",
    "sensible": "Sensible bot",
    "random": "Random bot",
}


def undo_buttons(ui: Controls, flow: AnyFlow, match: AnyMatch) -> h.Node:
    return [
        ui.stepper("Undo", partial(flow.undo, match), "Undo", disabled=not match.can_undo),
        ui.stepper("Redo", match.redo, "Redo", disabled=not match.can_redo),
    ]


def leave_button(ui: Controls, flow: AnyFlow) -> h.Node:
    label, stays = f"{flow.noun.capitalize()}s", f"This {flow.noun} stays saved"
    return ui.button(label, flow.leave, "leave", "small quiet hc-in-menu", title=stays)


def pace_controls(ui: Controls, flow: AnyFlow, match: AnyMatch) -> h.Node:
    paused = flow.pacer.paused
    return [
        h.div(".hc-answers")[
            ui.button(
                "Skip ahead", flow.pacer.hurry, "Skip ahead", title="To the next move by a person"
            ),
            ui.button(
                "Carry on" if paused else "Pause",
                partial(flow.pause, not paused),
                "pause",
                "primary" if paused else "",
            ),
        ],
        ui.choices(
            "Pace", SPEEDS.items(), match.options.speed, lambda s: flow.change_options(speed=s)
        ),
    ]


def replay_and_download_buttons(ui: Controls, flow: AnyFlow, match: AnyMatch, style: str) -> h.Node:
    return [
        ui.button("Replay", partial(flow.start_replay, match), "Replay", style=style),
        ui.button("Download", partial(flow.download, match), "Download", style=style),
    ]


def limit_reached(ui: Controls, flow: AnyFlow, match: AnyMatch) -> h.Node:
    return h.div(".hc-card.hc-prompt", data_move=match.timeline.cursor)[
        h.h2(".hc-question")[f"This {flow.noun} has reached the limit of {MAX_MOVES:,} moves."],
        h.p["Every move is kept. You can replay it, download it, or play on from an earlier move."],
        h.div(".hc-answers")[replay_and_download_buttons(ui, flow, match, "")],
    ]


def award(wording: str, counts: Counter[str]) -> h.Node:
    """For whoever has the most. The `wording` takes `who`, `n` and the plural `s`."""
    best = max(counts.values(), default=0)
    who = " and ".join(name for name, n in counts.items() if n == best)
    return bool(best) and h.li[wording.format(who=who, n=best, s="s" * (best != 1))]


def replay_controls(ui: Controls, flow: AnyFlow, match: AnyMatch, replay: Timeline[G]) -> h.Node:
    """Goes over a game and leaves it where it is."""
    at, last = replay.cursor, match.timeline.cursor
    watching = not flow.pacer.paused and at < last

    def go(to: int) -> None:
        flow.pause(True)
        replay.seek(min(to, last))

    def step(sign: str, label: str, to: int) -> h.Node:
        return ui.stepper(
            sign,
            partial(go, to),
            label,
            "",
            aria_label=label,
            disabled=to == at or not 0 <= to <= last,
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
                partial(flow.pause, watching),
                "watch",
                "primary",
                disabled=at == last,
            ),
            step("→", "Next move", at + 1),
            step("→|", "Last move", last),
        ],
        h.div(".hc-row")[
            ui.button(
                f"Back to the {flow.noun}",
                partial(flow.end_replay, match),
                "end-replay",
                style="small",
            ),
            ui.button(
                "Play on from here",
                partial(flow.branch, match, replay),
                "Play on from here",
                style="small",
                title=f"As a separate {flow.noun}",
                disabled=replay.game.prompt is None,
            ),
            builder_link(ui, flow, match, replay),
        ],
    ]


def builder_link(ui: Controls, flow: AnyFlow, match: AnyMatch, upto: Timeline[G]) -> h.Node:
    """A long game's link is too slow to pack at every move, so it waits to be asked for."""
    if upto.cursor > MOST_MOVES_LINKED_UNASKED and flow.link_wanted_for is not upto.game:
        ask = partial(setattr, flow, "link_wanted_for", upto.game)
        return ui.button("Make a link to the builder", ask, "make-link", "small")
    # JSON is YAML too, and is much faster to write, which a long game would show.
    text = f"{match.initial_text}moves: {json.dumps(upto.moves, ensure_ascii=False)}\n"
    try:
        address = flow.spec.pages.playground + links.fragment(text)
    except InvalidInput as too_big:
        return h.p(".hc-hint")[str(too_big)]
    return page_link(address, "Open in the builder", "hc-button small", target="_blank")


def banners(ui: Controls, flow: AnyFlow) -> h.Node:
    """Warnings that a save is at risk."""
    return [_not_saving(ui, flow), _overtaken(ui, flow)]


def _not_saving(ui: Controls, flow: AnyFlow) -> h.Node:
    if not flow.page.store.failing:
        return None
    return h.div(".hc-banner", role="alert")[
        h.p[
            h.strong["This browser isn't saving."],
            f" Its storage is full or switched off. Download the {flow.noun}, or delete old ones.",
        ],
        flow.match is not None
        and ui.button("Download", partial(flow.download, flow.match), "rescue", "small"),
    ]


def _overtaken(ui: Controls, flow: AnyFlow) -> h.Node:
    if flow.slot is None or not flow.slot.overtaken:
        return None
    kept = flow.slot.name in flow.saved.names()
    return h.div(".hc-banner", role="status")[
        h.p[
            h.strong[f"This {flow.noun} was {'changed' if kept else 'deleted'} in another tab."],
            " A move here starts a separate copy.",
        ],
        kept
        and ui.button("Catch up", partial(flow.open, flow.slot.name), "Catch up", style="small"),
    ]

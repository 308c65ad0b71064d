"""Who is ahead, and how the race ended."""

from collections import Counter
from functools import lru_cache

import htpy as h

from humorcity.core.wording import counted
from humorcity.games.joyride import Race
from humorcity.games.race_match import RaceMatch
from humorcity.joyride.art.cars import colour_of
from humorcity.joyride.downtown import spikes, trashcans
from humorcity.joyride.hexes import distance
from humorcity.joyride.race import driving
from humorcity.joyride.state import State
from humorcity_widgets.common.play.controls import (
    award,
    builder_link,
    replay_and_download_buttons,
)
from humorcity_widgets.common.play.flow import AnyFlow
from humorcity_widgets.common.table.viewer import Viewer
from humorcity_widgets.joyride.play.draft import RaceDraft
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.figures import token

_AWARDS = {
    "Menace of the road: {who}, with {n} shunt{s}.": (
        driving.REAR_ENDS,
        driving.HEAD_ON,
        driving.SPINS,
    ),
    "Friend of the body shop: {who}, with {n} hard stop{s}.": (driving.CRASHES,),
    "Street cleaner: {who}, with {n} trashcan{s} flipped.": (trashcans.FLIPS, trashcans.BLOWN),
    "Flattest tyres: {who}, with {n} Spike Strip{s}.": (spikes.ENTERS, spikes.PUSHED),
}


def standings(s: State) -> list[int]:
    """The seats by laps, gates and nearness to the next. The rules name only a winner."""

    def behind(seat: int) -> tuple[int, int, int]:
        car = s.cars[seat]
        hexes = min((distance(car.pose.front, at) for at in s.track.gates[car.passed]), default=0)
        return -car.laps, -car.passed, hexes

    return sorted(range(len(s.cars)), key=behind)


@lru_cache(maxsize=1)
def _tallies(race: Race) -> dict[str, Counter[str]]:
    events = race.events
    return {
        wording: Counter(event.who for event in events if event.kind in kinds)
        for wording, kinds in _AWARDS.items()
    }


def _row(s: State, seat: int) -> h.Node:
    car, name = s.cars[seat], s.names[seat]
    short = f"Lap {car.laps + 1}, short of {s.track.gate_name(car.passed)}"
    return h.tr[
        h.th(scope="row")[h.span[token(name, colour_of(s, seat)), name]],
        h.td["Over the line" if seat == s.winner else short],
        h.td[len(car.damage) + car.hits],
    ]


def results(ui: Controls, flow: AnyFlow, match: RaceMatch, viewer: Viewer) -> h.Node:
    s, order = match.state, standings(match.state)
    length = counted(s.track.laps, "lap")
    headings = [h.th(scope="col")[text] for text in ("Driver", "Got as far as", "Damage")]
    return h.div(".hc-card.hc-podium.race", data_move=match.timeline.cursor)[
        h.h2[f"{s.names[order[0]]} wins!"],
        h.p(".hc-hint")[f"{length} of {s.track.name}, won in round {max(s.round, 1)}."],
        h.table[h.thead[h.tr[headings]], h.tbody[[_row(s, seat) for seat in order]]],
        h.ul[[award(*tally) for tally in _tallies(match.timeline.game).items()]],
        viewer.is_host and _what_next(ui, flow, match),
    ]


def _what_next(ui: Controls, flow: AnyFlow, match: RaceMatch) -> h.Node:
    return [
        ui.button("Race again", lambda: flow.leave(RaceDraft.like(match)), "again", "primary wide"),
        h.div(".hc-row")[
            replay_and_download_buttons(ui, flow, match, "small"),
            builder_link(ui, flow, match, match.timeline),
        ],
    ]

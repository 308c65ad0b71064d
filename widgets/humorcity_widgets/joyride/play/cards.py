"""What stands beside the track during a race, apart from a person's own question."""

from collections.abc import Sequence

import htpy as h

from humorcity.core.events import Event
from humorcity.core.prompts import Prompt
from humorcity.games.race_match import RaceMatch
from humorcity.joyride.art.cars import colour_of
from humorcity.joyride.race import turn
from humorcity.joyride.state import State
from humorcity_widgets.common.play import controls
from humorcity_widgets.common.play.flow import AnyFlow
from humorcity_widgets.common.table.story import in_brief
from humorcity_widgets.common.table.viewer import Viewer
from humorcity_widgets.joyride.play.results import standings
from humorcity_widgets.joyride.table import answers
from humorcity_widgets.joyride.table.dashboard import at_a_glance
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.figures import token

MOST_LINES_IN_BRIEF = 3
_PLACES = ("1st", "2nd", "3rd", "4th")


def watching(
    ui: Controls, flow: AnyFlow, match: RaceMatch, prompt: Prompt, viewer: Viewer
) -> h.Node:
    s = match.state
    seat = s.names.index(prompt.who)
    doing = " is driving…" if seat == s.turn else " is deciding…"
    return [
        answers.turn_steps(s),
        h.h2(".hc-question")[token(prompt.who, colour_of(s, seat)), h.span[prompt.who, doing]],
        viewer.is_host and controls.pace_controls(ui, flow, match)
        if match.is_bots_turn
        else h.p(".hc-hint")[viewer.waiting_for(prompt.who)],
    ]


def latest(s: State, news: Sequence[Event]) -> h.Node:
    """The driver's dice, and what has just happened."""
    lines = [event.text for event in news if event.kind is not turn.BEGINS]
    return [at_a_glance(s, s.turn), in_brief(lines[-MOST_LINES_IN_BRIEF:])]


def goal(s: State) -> h.Node:
    place, gate = _PLACES[standings(s).index(s.turn)], s.track.gate_name(s.car.passed)
    lap = f"lap {s.car.laps + 1} of {s.track.laps}"
    return h.p(".hc-hint")[f"{s.names[s.turn]} is {place} on {lap}, and needs {gate}."]

"""How the game ended: the winner, the order of arrival, and what befell each player."""

from collections import Counter, defaultdict
from functools import lru_cache, partial

import htpy as h

from humorcity.city.rules import driving, jokes, pullover, turn
from humorcity.games.city import Game
from humorcity_widgets.city.play.draft import GameDraft, practice_scenario
from humorcity_widgets.city.play.match import CoachedMatch, paints
from humorcity_widgets.common.play.controls import (
    award,
    replay_and_download_buttons,
)
from humorcity_widgets.common.play.flow import AnyFlow
from humorcity_widgets.common.table.viewer import Viewer
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.figures import token

_PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th")
_AWARDS = {
    "hits": "Quickest wit: {who}, with {n:,} good answer{s}.",
    "squares": "Scenic route: {who}, with {n:,} square{s} driven.",
    "pullovers": "Known to the police: {who}, with {n:,} pullover{s}.",
}


@lru_cache(maxsize=1)
def tallies(game: Game) -> dict[str, Counter[str]]:
    """By what is counted, then by player."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for event in game.events:
        kind, who = event.kind, event.who
        counts["turns"][who] += kind is turn.BEGINS
        counts["hits"][who] += kind.rule == jokes.ANSWERS["exact"].rule
        counts["jokes"][who] += kind in (*jokes.ANSWERS.values(), jokes.VOTED_DOWN)
        counts["pullovers"][who] += kind is pullover.PARKS
        counts["squares"][who] += event.facts["squares"] if kind is driving.DRIVES else 0
    return counts


def results(ui: Controls, flow: AnyFlow, match: CoachedMatch, viewer: Viewer) -> h.Node:
    s, colours, counts = match.state, paints(match.seats), tallies(match.timeline.game)
    rows = [
        h.tr[
            h.td[place],
            h.th(scope="row")[h.span[token(name := s.names[seat], colours[seat]), name]],
            h.td[counts["turns"][name]],
            h.td[f"{counts['hits'][name]}/{counts['jokes'][name]}"],
            h.td[f"${s.cars[seat].cash:,}"],
        ]
        for place, seat in zip(_PLACES, s.arrived, strict=False)
    ]
    headings = ("Place", "Player", "Turns", "Jokes", "Cash")
    return h.div(".hc-card.hc-podium", data_move=match.timeline.cursor)[
        h.h2[f"{s.names[s.arrived[0]]} wins!"],
        h.table[h.thead[h.tr[[h.th(scope="col")[text] for text in headings]]], h.tbody[rows]],
        h.ul[[award(wording, counts[what]) for what, wording in _AWARDS.items()]],
        viewer.is_host and _what_next(ui, flow, match),
    ]


def _what_next(ui: Controls, flow: AnyFlow, match: CoachedMatch) -> h.Node:
    practised = match.initial_scenario.edition.plan == practice_scenario().edition.plan
    return [
        ui.button(
            "Now play with friends",
            lambda: flow.leave(GameDraft.quick_game(flow.page.edition, coached=True)),
            "again",
            "primary wide",
        )
        if practised
        else ui.button(
            "Play again", lambda: flow.leave(GameDraft.like(match)), "again", "primary wide"
        ),
        h.div(".hc-answers")[replay_and_download_buttons(ui, flow, match, "")],
    ]


def won_already(ui: Controls, flow: AnyFlow, match: CoachedMatch | None, viewer: Viewer) -> h.Node:
    if match is None or not match.state.arrived:
        return None
    winner = match.state.names[match.state.arrived[0]]
    return h.div(".hc-banner.won")[
        h.p[h.strong[f"{winner} has won!"], " The rest are racing for places."],
        viewer.is_host
        and ui.button(
            "Let bots finish it",
            partial(flow.let_bots_finish, match),
            "Let bots finish it",
            style="small",
        ),
    ]

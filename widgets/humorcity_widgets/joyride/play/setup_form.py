"""Ways to begin, and setting a race up: the drivers, the track and the modules."""

from collections.abc import Callable
from functools import partial

import htpy as h

from humorcity.files.joyride import tracks
from humorcity.files.limits import MAX_NAME_LENGTH
from humorcity.games.match import Options
from humorcity.joyride.art.cars import paint
from humorcity.joyride.downtown.taxi import Taxi
from humorcity.joyride.race.turn import FEWEST_PLAYERS, MOST_PLAYERS
from humorcity.joyride.track import Track
from humorcity_widgets.common.arrivals import Take
from humorcity_widgets.common.builder.edits import with_position
from humorcity_widgets.common.play.controls import DRIVERS
from humorcity_widgets.common.play.flow import AnyFlow
from humorcity_widgets.common.play.lobby import start_button
from humorcity_widgets.common.play.pacing import SPEEDS
from humorcity_widgets.common.rules_line import rules_line
from humorcity_widgets.joyride.builder import choices, edits
from humorcity_widgets.joyride.play.draft import RaceDraft, new_race, practice_match
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.figures import token

_NOBODY = -1


def start_buttons(ui: Controls, flow: AnyFlow, take: Take) -> h.Node:
    edition = flow.page.editions.now.joyride
    return h.div(".hc-card.hc-prompt")[
        h.h2(".hc-question")["How would you like to race?"],
        start_button(
            ui,
            "Practice race",
            "New here? Drive the Taxi for one lap against two bots, with a coach beside you.",
            lambda: flow.start(practice_match(edition)),
            "primary",
        ),
        start_button(
            ui,
            "New race",
            "Two to four people and bots at this screen, with any of Downtown's modules.",
            lambda: flow.leave(RaceDraft(new_race(edition))),
        ),
        flow.arrivals.upload(ui, "Upload a race or a track", take),
    ]


def options_form(ui: Controls, options: Options, choose: Callable[..., object]) -> h.Node:
    return [
        ui.select("Bots' pace", SPEEDS, options.speed, lambda speed: choose(speed=speed)),
        ui.select("Coach", {False: "Off", True: "On"}, options.coach, lambda on: choose(coach=on)),
    ]


def setup_form(ui: Controls, flow: AnyFlow, draft: RaceDraft) -> h.Node:
    seats, scenario = len(draft.seats), draft.scenario
    use_the_tables = partial(setattr, draft, "own_rulings", False)
    return [
        h.div(".hc-card.hc-prompt")[
            h.h2(".hc-question")["Who is racing?"],
            h.ol(".hc-seats")[[_seat(ui, draft, seat) for seat in range(seats)]],
            [
                h.p(".hc-hint")[f"This carries on from the position in “{scenario.title}”."],
                h.div(".hc-row")[
                    ui.button("Line up on the grid instead", draft.line_up, "line-up", "small")
                ],
            ]
            if draft.carries_on
            else [
                h.div(".hc-row")[
                    ui.button(
                        "Add a player",
                        draft.add_seat,
                        "Add a player",
                        "small",
                        disabled=seats >= MOST_PLAYERS,
                    )
                ],
                _course(ui, draft),
            ],
            rules_line(
                ui, flow.page, scenario.edition, None if draft.carries_on else use_the_tables
            ),
            ui.button(
                "Start the race",
                lambda: flow.start(draft.start()),
                "Start the race",
                style="primary wide",
            ),
        ],
        h.div(".hc-card.hc-folds")[
            h.details(".hc-more")[
                h.summary["Pace and coach"],
                h.div(".hc-fields")[options_form(ui, draft.options, flow.change_options)],
            ],
        ],
        h.div(".hc-row")[ui.button("← Back", flow.leave, "back", "small")],
    ]


def _seat(ui: Controls, draft: RaceDraft, seat: int) -> h.Node:
    players, who = draft.scenario.position.players, f"Player {seat + 1}"
    name, fixed = players[seat].name, draft.carries_on
    rename, drive = partial(draft.rename, seat), partial(draft.drivers.__setitem__, seat)
    return h.li[
        token(name, paint(players[seat].car, seat)),
        h.div(".hc-seat")[
            ui.entry(f"{who}'s name", name, rename, maxlength=MAX_NAME_LENGTH, disabled=fixed),
            ui.select(f"{who} is", DRIVERS, draft.drivers[seat], drive),
        ],
        ui.button(
            "×",
            partial(draft.remove_seat, seat),
            f"Remove {who.lower()}",
            style="small quiet",
            aria_label=f"Remove {who.lower()}",
            disabled=fixed or len(players) <= FEWEST_PLAYERS,
        ),
    ]


def _course(ui: Controls, draft: RaceDraft) -> h.Node:
    scenario, position = draft.scenario, draft.scenario.position

    def race_on(track: Track) -> None:
        draft.scenario = with_position(edits.on_track(scenario, track), laps=position.laps)

    def race_for(laps: int) -> None:
        draft.scenario = with_position(scenario, laps=laps)

    for_racing = [name for name in tracks.BUNDLED if tracks.bundled(name).finish]
    taxi = next((n for n, player in enumerate(position.players) if player.car == "taxi"), _NOBODY)
    drivers = {**dict(enumerate(position.names)), _NOBODY: "Nobody"}
    return [
        choices.modules(ui, position.modules, draft.switch),
        h.div(".hc-fields")[
            choices.track(ui, scenario.track, race_on, for_racing),
            choices.laps(ui, position.laps or scenario.track.laps, race_for),
            Taxi.name in position.modules
            and ui.select("The Taxi's driver", drivers, taxi, draft.give_taxi),
        ],
    ]

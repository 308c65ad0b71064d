"""The hunter's page: say what to look for, and the find is laid out on the board."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

import htpy as h

from humorcity.analysis.firing import read_rules
from humorcity.analysis.hunt.goals import TROUBLES, WINDOWS, read_goal
from humorcity.analysis.hunt.hunting import BUDGET, Hunt, hunting
from humorcity.core.events import Event
from humorcity.files.saving import file_name
from humorcity.games import ScenarioLike
from humorcity.games.base import state_of
from humorcity.games.city import Game, Scenario
from humorcity.games.session import Session, timeline_of
from humorcity_widgets.city.table.view import CityView
from humorcity_widgets.city.tools.workbench import city_game, header, when_scenario_arrives
from humorcity_widgets.common.table.board import board_layout
from humorcity_widgets.common.table.live_board import LiveBoard
from humorcity_widgets.common.table.page import GamePage
from humorcity_widgets.common.tools.rule_picker import rule_picker, rule_title
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.jobs import Job
from humorcity_widgets.ui.links import builder_link, rule_link
from humorcity_widgets.ui.stage import Scene

_QUARRIES = {"": "Rules that meet"} | {
    name: goal.title.partition(":")[0] for name, goal in TROUBLES.items()
}
_BUDGETS = {moves: f"{moves:,} moves" for moves in (BUDGET // 10, BUDGET, BUDGET * 5)}


class HuntPage(GamePage[Game]):
    """Hunts on from the end of a scenario: by default, from a new game in the city."""

    view_type = CityView

    def __init__(self, scenario: ScenarioLike | None = None) -> None:
        super().__init__()
        self.rules = ["chase.catch", "pullover.shift", "fine.escort"]
        self.within, self.trouble, self.budget = "chase", "", BUDGET
        self.job = Job(self)
        self._example = city_game()
        self.session: Session[Game] = Session(timeline_of(self._example))
        self.board = LiveBoard(self, self.view, self.session, scene=self._scene)
        self.load(self._example if scenario is None else self.checked(scenario))
        when_scenario_arrives(self, self.load)
        self.update()

    def showing(self) -> Game:
        return self.session.game

    def draw(self, ui: Controls) -> h.Node:
        board = self.board.draw_board(ui)
        return board_layout(
            ui, board, above=self.draw_above, side=self.draw_side, below=self.draw_below
        )

    def load(self, scenario: Scenario) -> None:
        self._show(scenario)
        self.start = scenario
        self._ask_anew()

    def _show(self, scenario: Scenario) -> None:
        self.session.open(timeline_of(scenario))
        self._moments: list[tuple[int, Event]] = []
        self._on_show = scenario

    def _ask_anew(self) -> None:
        self.job.cancel()
        self.found: Hunt | None = None
        self.job.cancelled, self._seed = False, 0

    def _set(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self._ask_anew()

    def hunt(self) -> None:
        """Each press has another seed, and so finds another case."""
        goal = read_goal(() if self.trouble else self.rules, self.within, self.trouble)
        if self._on_show is self.start:  # so hunt from where the visitor has played to
            self.start = self._on_show = replace(self.start, moves=self.session.timeline.moves)
        work = hunting(self.start, goal, self.budget, self._seed)
        self.found, self._seed = None, self._seed + 1
        self.job.start(work, self._hunted)

    def _hunted(self, found: Hunt) -> None:
        if found.scenario and not self.trouble:
            title = f"{' + '.join(map(rule_title, self.rules))}, in one {self.within}"
            found = found._replace(scenario=replace(found.scenario, title=title))
        self.found = found
        self._show(found.scenario or self.start)
        self._moments = _moments(found.scenario) if found.scenario else []
        self.browser.reveal(".hc-found")  # on a phone it would be behind the board

    def _go_to(self, move: int) -> None:
        """The visitor may have played other moves since."""
        self.session.open(timeline_of(self._on_show))
        self.session.seek(move)

    def _scene(self) -> Scene:
        """At one of its moments, look at whoever it befell: the turn may have passed on."""
        scene, s = self.board.scene(), self.session.state
        befell = [
            event.who for move, event in self._moments if move == self.session.timeline.cursor
        ]
        if not befell:
            return scene
        return scene._replace(focus=[self.view.car_at(s, s.names.index(befell[-1]))])

    def draw_above(self, ui: Controls) -> h.Node:
        now = replace(self._on_show, moves=self.session.timeline.moves, expect={})
        example = self._on_show is self._example and not now.moves
        return header(ui, self, "hunt", now, self.load, example=example)

    def draw_side(self, ui: Controls) -> h.Node:
        windows = [(window, f"One {window}") for window in WINDOWS]
        meeting = [
            rule_picker(ui, self.rules, partial(self._set, "rules")),
            ui.choices("Within", windows, self.within, partial(self._set, "within")),
        ]
        return [
            h.div(".hc-found", role="status")[self.found and self._draw_found(ui, self.found)],
            h.div(class_={"hc-card": True, "hc-prompt": not self.found})[
                h.h2(".hc-question")["What shall we hunt for?"],
                h.div(".hc-fields")[
                    ui.select("Look for", _QUARRIES, self.trouble, partial(self._set, "trouble")),
                    ui.select("Give up after", _BUDGETS, self.budget, partial(self._set, "budget")),
                ],
                h.p[f"{TROUBLES[self.trouble].title}."] if self.trouble else meeting,
                ui.button(
                    "Hunt again" if self.found else "Hunt",
                    self.hunt,
                    "hunt",
                    "primary wide",
                    disabled=self.job.running or not (self.trouble or self.rules),
                ),
            ],
            self.job.draw(ui),
        ]

    def _draw_found(self, ui: Controls, found: Hunt) -> h.Node:
        if (scenario := found.scenario) is None:
            return h.div(".hc-card.hc-prompt")[
                h.h2(".hc-question")["Not found"], h.p[found.summary]
            ]
        name = file_name(scenario.title, ".yaml")
        return h.div(".hc-card.hc-prompt")[
            h.h2(".hc-question")["Found one"],
            h.ol(".hc-clauses")[
                [
                    h.li(".hc-moment")[
                        h.span[event.text, " ", rule_link(event.rule)],
                        ui.button("Show", partial(self._go_to, move), f"show:{n}", "small"),
                    ]
                    for n, (move, event) in enumerate(self._moments)
                ]
            ],
            h.p(".hc-hint")[found.summary],
            h.div(".hc-row")[
                builder_link(scenario, "Open in the builder"),
                ui.button(
                    "Download",
                    lambda: self.browser.download(name, scenario.to_yaml()),
                    "Download",
                    style="small",
                ),
            ],
        ]

    def draw_below(self, ui: Controls) -> h.Node:
        playing = h.div(".hc-card")[self.board.draw_prompt(ui)]
        return [
            h.div(".hc-halves")[playing, h.div[self.board.draw_story()]],
            self.board.draw_players(ui),
        ]


def _moments(scenario: Scenario) -> list[tuple[int, Event]]:
    """The latest event for each rule that the find shows, with the number of its move."""
    cited: Iterable[str] = scenario.expect.get("rules", ())
    entries = reversed(list(state_of(scenario.game()).newest_first()))
    told = [(move, event) for move, entry in enumerate(entries) for event in entry.events]
    places = {
        max(n for n, (_, event) in enumerate(told) if event.kind in wanted.outcomes)
        for wanted in (read_rules(cited) if cited else ())
    }
    return [told[n] for n in sorted(places)]

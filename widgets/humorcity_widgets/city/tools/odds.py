"""The odds page: a live board with a heat map on it, and a race between rules beside it."""

from dataclasses import replace
from functools import partial

import htpy as h

from humorcity.analysis.odds.city import EVEN, CityPlay, read_skill
from humorcity.analysis.odds.heat import HeatMap, Span, heat
from humorcity.analysis.odds.race import race
from humorcity.analysis.odds.result import Odds, percent
from humorcity.analysis.odds.solve import Limits
from humorcity.analysis.pictures import heat_labels, heat_tiles
from humorcity.city.art import layout
from humorcity.files.bundled import DATA
from humorcity.games import ScenarioLike
from humorcity.games.city import Game, Scenario, load_scenario
from humorcity.games.session import Session, timeline_of
from humorcity_widgets.city.table.view import CityView
from humorcity_widgets.city.tools import chances
from humorcity_widgets.city.tools.workbench import header, when_scenario_arrives
from humorcity_widgets.common.table.board import board_layout
from humorcity_widgets.common.table.live_board import LiveBoard
from humorcity_widgets.common.table.page import GamePage
from humorcity_widgets.common.tools.odds_bars import POLICIES, which_first, working
from humorcity_widgets.common.tools.rule_picker import rule_picker
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.jobs import Job
from humorcity_widgets.ui.links import builder_link
from humorcity_widgets.ui.stage import Scene

_SPANS: dict[Span, str] = {"roll": "Next roll", "turn": "Whole turn"}
_IN_A_CHASE, _OTHERWISE = ["chase.escape", "chase.catch"], ["trap.engage", "friend.pick-up"]


class OddsDesk(GamePage[Game]):
    """The odds from a position, worked out afresh after each move."""

    view_type = CityView

    def __init__(self, scenario: ScenarioLike | None = None) -> None:
        super().__init__()
        self.span: Span = "turn"
        self.until = _IN_A_CHASE
        self.skill, self.policy = EVEN, "sensible"
        self.heat: HeatMap | None = None
        self.race: Odds[str] | None = None
        self._asked: dict[Job, object] = {}
        self._heat_job, self._race_job = Job(self, "heat-job"), Job(self, "race-job")
        self._example = load_scenario(DATA / "chase.yaml")
        self.session: Session[Game] = Session(timeline_of(self._example))
        self.board = LiveBoard(self, self.view, self.session, scene=self._scene)
        self.load(self._example if scenario is None else self.checked(scenario))
        when_scenario_arrives(self, self.load)
        self.update()

    def load(self, scenario: Scenario) -> None:
        self.session.open(timeline_of(scenario))
        self._start = scenario
        s = self.session.state
        chased = [name for name, car in zip(s.names, s.cars, strict=True) if car.pursuers]
        self.only = chased[0] if chased else s.names[s.turn]  # empty for everybody
        if self.until in (_IN_A_CHASE, _OTHERWISE):
            self.until = _IN_A_CHASE if chased else _OTHERWISE

    def showing(self) -> Game:
        return self.session.game

    def draw(self, ui: Controls) -> h.Node:
        board = self.board.draw_board(ui)
        return board_layout(
            ui, board, above=self.draw_above, side=self.draw_side, below=self.draw_below
        )

    def settle(self) -> None:
        game, how = self.session.timeline.game, (self.policy, self.skill)
        if self._is_new(self._heat_job, (game, self.span, how)):
            self.heat = None
            if game.prompt:
                work = heat(game, self.span, *how, Limits())
                self._heat_job.start(work, partial(setattr, self, "heat"))
        if self._is_new(self._race_job, (game, self.until, self.only, how)):
            self.race = None
            if self.until:
                play = CityPlay(game, self.only or None, *how)
                self._race_job.start(
                    race(play, self.until, Limits()), partial(setattr, self, "race")
                )

    def _is_new(self, job: Job, question: object) -> bool:
        """Nothing is worked out until the page is up, as a link may bring another position."""
        if not self.browser.ready or self._asked.get(job) == question:
            return False
        self._asked[job] = question
        job.cancel()
        job.cancelled = False
        return True

    def _scene(self) -> Scene:
        if self.heat is None:
            return self.board.scene(())
        scene = self.board.scene(list(heat_labels(self.heat.chances, self.session.state)))
        likely = [cell for cell, chance in self.heat.squares.outcomes.items() if chance.p > 0.05]
        return scene._replace(
            moving=[*heat_tiles(self.heat.chances), *scene.moving],
            focus=[*scene.focus, *map(layout.centre, likely)],
        )

    def _now(self) -> Scenario:
        return replace(self._start, moves=self.session.timeline.moves, expect={})

    def draw_above(self, ui: Controls) -> h.Node:
        example = self._start is self._example and self.session.timeline.moves == self._start.moves
        return header(ui, self, "odds", self._now(), self.load, example=example)

    def draw_side(self, ui: Controls) -> h.Node:
        takers = {"": "Everybody", **{name: f"Only {name}" for name in self.session.state.names}}
        skill = f"{self.skill * 100}%" if (self.skill * 100).denominator == 1 else self.skill
        return [
            self._draw_race(ui),
            self._race_job.draw(ui),
            h.div(".hc-card")[
                h.h2(".hc-label")["The rules that race"],
                rule_picker(ui, self.until, partial(setattr, self, "until")),
                h.div(".hc-fields")[
                    ui.select("Who takes turns", takers, self.only, partial(setattr, self, "only")),
                    ui.entry("Jokes known", skill, self._set_skill),
                    ui.select("Choices", POLICIES, self.policy, partial(setattr, self, "policy")),
                ],
            ],
            h.div(".hc-card")[self.board.draw_prompt(ui)],
            self.board.draw_story(),
        ]

    def _set_skill(self, text: str) -> None:
        """The field shows a percentage, so a bare 30 is one too."""
        bare = text.strip().isdecimal() and text.strip() != "1"
        self.skill = read_skill(f"{text}%" if bare else text)

    def _again(self, ui: Controls, job: Job, label: str) -> h.Node:
        return job.cancelled and ui.button(
            label, partial(self._asked.pop, job), label, style="small"
        )

    def _draw_race(self, ui: Controls) -> h.Node:
        answer = self.race and which_first(self.race)
        idle = "Add a rule below." if not self.until else "Working it out…"
        return h.div(".hc-card.hc-prompt")[
            h.h2(".hc-question")["Which comes first?"],
            h.div(".hc-stack", role="status")[
                answer or self._again(ui, self._race_job, "Work it out") or h.p(".hc-hint")[idle]
            ],
        ]

    def draw_below(self, ui: Controls) -> h.Node:
        found = self.heat
        return [
            self._heat_job.draw(ui),
            h.div(".hc-card")[
                h.div(".hc-tool-head")[
                    h.h2(".hc-label")["The heat map"],
                    ui.choices("Heat", _SPANS.items(), self.span, partial(setattr, self, "span")),
                ],
                self._again(ui, self._heat_job, "Draw the heat map"),
                found and self._describe_heat(found),
            ],
            h.div(".hc-row")[builder_link(self._now(), "Change this position in the builder")],
            self.board.draw_players(ui),
        ]

    def _describe_heat(self, found: HeatMap) -> h.Node:
        when = "after the next roll" if self.span == "roll" else "when this turn is over"
        troubles = ", ".join(
            f"{trouble} {percent(chance.p)}" for trouble, chance in found.troubles.outcomes.items()
        )
        never = found.squares.never.p
        return [
            h.p[
                f"The board shows where {found.mover} will be {when}. A dot is a tiny chance.",
                troubles and f" By then: {troubles}.",
                f" In {percent(never)} of play the turn never ends." if never else None,
            ],
            working(found.troubles),
            chances.heat_table(found, self.session.state),
        ]

"""The odds page: a live board with a heat map on it, and a race between rules beside it."""

from dataclasses import replace
from functools import partial
from typing import Any

import htpy as h

from humorcity.analysis.odds.city import CityModel
from humorcity.analysis.odds.heat import HeatMap, heat
from humorcity.analysis.odds.question import first_to_fire
from humorcity.analysis.odds.result import Odds, percent
from humorcity.analysis.odds.solve import Limits
from humorcity.analysis.pictures import heat_labels, heat_tiles
from humorcity.city.art import layout
from humorcity.city.narration import square_in_words
from humorcity.city.state import State
from humorcity.files.bundled import DATA
from humorcity.games.city import CITY, Game, Scenario, load_scenario
from humorcity.games.edition import Edition
from humorcity.games.given import Given
from humorcity.games.session import Session, timeline_of
from humorcity.teaching.restaging import restaged
from humorcity_widgets.city.table.view import CityView
from humorcity_widgets.city.tools.odds_question import (
    SPANS,
    OddsQuestion,
    first_question,
    skill_shown,
    skill_typed,
    still_in_play,
)
from humorcity_widgets.city.tools.workbench import (
    header,
    new_game_in,
    timeline_to_study,
    when_scenario_arrives,
)
from humorcity_widgets.common.table.board import board_layout
from humorcity_widgets.common.table.live_board import LiveBoard
from humorcity_widgets.common.table.page import GamePage
from humorcity_widgets.common.tools.bookmark import Bookmark, Place, Query
from humorcity_widgets.common.tools.odds_bars import POLICIES, in_full, which_first, working
from humorcity_widgets.common.tools.rule_picker import rule_picker
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.in_force import InForce
from humorcity_widgets.ui.jobs import Job
from humorcity_widgets.ui.links import builder_link
from humorcity_widgets.ui.stage import Scene


def _a_chase(edition: Edition) -> Scenario:
    """Or a new game, by rules that allow none."""
    chase = restaged(load_scenario(DATA / "chase.yaml"), edition)
    return new_game_in(edition) if CITY.sketch(chase)[1] else chase


class OddsDesk(GamePage[Game]):
    """The odds from a position, worked out afresh after each move."""

    view_type = CityView

    def __init__(self, scenario: Given | None = None) -> None:
        super().__init__()
        self.question, self._guessed = OddsQuestion(), OddsQuestion().until
        self.heat: HeatMap | None = None
        self.race: Odds[str] | None = None
        self._asked: dict[Job, object] = {}
        self._heat_job, self._race_job = Job(self, "heat-job"), Job(self, "race-job")
        given = None if scenario is None else self.checked(scenario)
        self._example = _a_chase(self.edition)
        self.session: Session[Game] = Session(timeline_of(given or self._example))
        self.board = LiveBoard(self, self.view, self.session, scene=self._scene)
        self.load(given or self._example)
        self.when_edition_changes(self._renew_example)
        when_scenario_arrives(self, self.load)
        self._bookmark = Bookmark(self, self._recall)
        self.update()

    def load(self, scenario: Scenario) -> None:
        """Rules that the visitor has picked stay, for the new position."""
        self.session.open(timeline_to_study(scenario))
        self._start = scenario
        until, only = first_question(scenario, self.session.state)
        picked = self.question.until != self._guessed
        kept = still_in_play(self.question.until, self.session.state)
        self.question = replace(self.question, until=kept if picked and kept else until, only=only)
        self._guessed = until

    def _renew_example(self) -> None:
        was_on_it, self._example = self._on_example, _a_chase(self.edition)
        if was_on_it:
            self.load(self._example)

    def rules_in_force(self) -> InForce:
        return InForce(self._start.edition)

    def _recall(self, query: Query) -> None:
        self.question = self.question.as_in(query, self.session.state)

    def _ask(self, part: str, value: Any) -> None:
        self.question = replace(self.question, **{part: value})

    def showing(self) -> Game:
        return self.session.game

    def draw(self, ui: Controls) -> h.Node:
        board = self.board.draw_board(ui)
        return board_layout(
            ui, board, above=self.draw_above, side=self.draw_side, below=self.draw_below
        )

    def settle(self) -> None:
        asked, game = self.question, self.session.timeline.game
        place = Place(asked.query(), None if self._on_example else self._now())
        picked = ["until"] if asked.until != self._guessed else []
        self._bookmark.keep(place, ["jokes", "choices", "heat", *picked])
        how = asked.policy, asked.skill
        if self._is_new(self._heat_job, (game, asked.span, how)):
            self.heat = None
            if game.prompt:
                work = heat(game, asked.span, *how, Limits())
                self._heat_job.start(work, partial(setattr, self, "heat"))
        if self._is_new(self._race_job, (game, asked.until, asked.only, how)):
            self.race = None
            if asked.until:
                play = CityModel(game, asked.only or None, *how)
                self._race_job.start(
                    first_to_fire(play, asked.until, Limits()), partial(setattr, self, "race")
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

    @property
    def _on_example(self) -> bool:
        return self._start is self._example and self.session.timeline.moves == self._start.moves

    def draw_above(self, ui: Controls) -> h.Node:
        return header(ui, self, "odds", self._now(), self.load, example=self._on_example)

    def draw_side(self, ui: Controls) -> h.Node:
        takers = {"": "Everybody", **{name: f"Only {name}" for name in self.session.state.names}}
        asked = self.question
        return [
            self._draw_race(ui),
            self._race_job.draw(ui),
            h.div(".hc-card")[
                h.h2(".hc-label")["The rules that race"],
                rule_picker(ui, asked.until, partial(self._ask, "until")),
                h.div(".hc-fields")[
                    ui.select("Who takes turns", takers, asked.only, partial(self._ask, "only")),
                    ui.entry("Jokes known", skill_shown(asked.skill), self._set_skill),
                    ui.select("Choices", POLICIES, asked.policy, partial(self._ask, "policy")),
                ],
            ],
            h.div(".hc-card")[self.board.draw_prompt(ui)],
            self.board.draw_story(),
        ]

    def _set_skill(self, text: str) -> None:
        self._ask("skill", skill_typed(text))

    def _again(self, ui: Controls, job: Job, label: str) -> h.Node:
        return job.cancelled and ui.button(
            label, partial(self._asked.pop, job), label, style="small"
        )

    def _draw_race(self, ui: Controls) -> h.Node:
        answer = self.race and which_first(self.race)
        idle = "Add a rule below." if not self.question.until else "Working it out…"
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
                    ui.choices(
                        "Heat", SPANS.items(), self.question.span, partial(self._ask, "span")
                    ),
                ],
                self._again(ui, self._heat_job, "Draw the heat map"),
                found and self._describe_heat(found),
            ],
            h.div(".hc-row")[builder_link(self._now(), "Change this position in the builder")],
            self.board.draw_players(ui),
        ]

    def _describe_heat(self, found: HeatMap) -> h.Node:
        when = "after the next roll" if self.question.span == "roll" else "when this turn is over"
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
            _heat_table(found, self.session.state),
        ]


def _heat_table(found: HeatMap, s: State) -> h.Node:
    likeliest = sorted(found.squares.outcomes.items(), key=lambda pair: -pair[1].p)
    rows = [
        h.tr[
            h.td[square_in_words(s, s.board.squares[cell])],
            h.td(".odds")[percent(chance.p)],
            h.td[in_full(chance)],
        ]
        for cell, chance in likeliest
    ]
    titles = h.tr[[h.th(scope="col")[title] for title in ("Square", "Chance", "In full")]]
    return h.details(".hc-more")[
        h.summary["The heat map as a table"],
        h.table(".hc-dice-table.hc-chances")[h.thead[titles], h.tbody[rows]],
    ]

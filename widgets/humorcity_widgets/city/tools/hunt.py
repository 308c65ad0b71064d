"""The hunter's page: say what to look for, and the find is laid out on the board."""

import json
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import htpy as h

from humorcity.analysis.hunt.goals import TROUBLES, WINDOWS, read_goal
from humorcity.analysis.hunt.hunting import BUDGET, Hunt, hunting
from humorcity.core.events import Event
from humorcity.games.city import Game, Scenario
from humorcity.games.given import Given
from humorcity.games.session import Session, timeline_of
from humorcity_widgets.city.table.view import CityView
from humorcity_widgets.city.tools.finds import find_card, find_in, moments
from humorcity_widgets.city.tools.odds_question import rules_in, still_in_play
from humorcity_widgets.city.tools.workbench import (
    header,
    new_game_in,
    timeline_to_study,
    when_scenario_arrives,
)
from humorcity_widgets.common.numbers import typed_number
from humorcity_widgets.common.table.board import board_layout
from humorcity_widgets.common.table.live_board import LiveBoard
from humorcity_widgets.common.table.page import GamePage
from humorcity_widgets.common.tools.bookmark import Bookmark, Place, Query, asked
from humorcity_widgets.common.tools.rule_picker import rule_picker, rule_title
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.in_force import InForce
from humorcity_widgets.ui.jobs import Job
from humorcity_widgets.ui.stage import Scene

_TARGETS = {"": "Rules that meet"} | {
    name: goal.title.partition(":")[0] for name, goal in TROUBLES.items()
}
_BUDGETS = {moves: f"{moves:,} moves" for moves in (BUDGET // 10, BUDGET, BUDGET * 5)}


class HuntPage(GamePage[Game]):
    """Hunts on from the end of a scenario: by default, from a new game."""

    view_type = CityView

    def __init__(self, scenario: Given | None = None) -> None:
        super().__init__()
        self.rules = ["chase.catch", "pullover.shift", "fine.escort"]
        self.within, self.trouble, self.budget = "chase", "", BUDGET
        self.found: Hunt | None = None
        self.job = Job(self)
        given = None if scenario is None else self.checked(scenario)
        self._example = new_game_in(self.edition)
        self.session: Session[Game] = Session(timeline_of(given or self._example))
        self.board = LiveBoard(self, self.view, self.session, scene=self._scene)
        self.load(given or self._example)
        self.when_edition_changes(self._renew_example)
        when_scenario_arrives(self, self.load)
        self._bookmark = Bookmark(self, self._recall)
        self.update()

    def showing(self) -> Game:
        return self.session.game

    def draw(self, ui: Controls) -> h.Node:
        board = self.board.draw_board(ui)
        return board_layout(
            ui, board, above=self.draw_above, side=self.draw_side, below=self.draw_below
        )

    def load(self, scenario: Scenario) -> None:
        self._ask_anew()
        self._show(scenario)
        self.session.open(timeline_to_study(scenario))
        self.start, self.found, self._find = scenario, None, ""
        self.rules = still_in_play(self.rules, self.session.state)

    def _renew_example(self) -> None:
        """A find stays, by the rules that it was found under."""
        was_on_it, self._example = self._now() == self._example, new_game_in(self.edition)
        if was_on_it:
            self.load(self._example)

    def rules_in_force(self) -> InForce:
        return InForce(self._on_show.edition)

    def settle(self) -> None:
        query = {"rules": ",".join(self.rules), "within": self.within, "trouble": self.trouble}
        start = self._now() if self._on_show is self.start else self.start
        own = None if start == self._example else start
        place = Place({**query, "budget": self.budget, "seed": self._seed}, own, self._find)
        self._bookmark.keep(place, [*query, "budget"])

    def _recall(self, query: Query) -> None:
        self.rules = rules_in(query, "rules", self.rules, self.session.state)
        self.within = asked(query, "within", WINDOWS, self.within)
        self.trouble = asked(query, "trouble", _TARGETS, self.trouble)
        self.budget = asked(query, "budget", _BUDGETS, self.budget)
        self._seed = typed_number("The address's seed", query.get("seed", "0"))
        if find := self._bookmark.more:
            self._lay_out(find_in(find))

    def _now(self) -> Scenario:
        return replace(self._on_show, moves=self.session.timeline.moves, expect={})

    def _show(self, scenario: Scenario) -> None:
        self.session.open(timeline_of(scenario))
        self._moments: list[tuple[int, Event]] = []
        self._on_show = scenario

    def _ask_anew(self) -> None:
        """A find stays until there is another, but "Not found" was about the question before."""
        self.job.cancel()
        self.job.cancelled, self._seed = False, 0
        if self.found and not self.found.scenario:
            self.found, self._find = None, ""

    def _set(self, name: str, value: object) -> None:
        self._ask_anew()
        setattr(self, name, value)

    def hunt(self) -> None:
        """Each press has another seed, and so finds another case."""
        rules = () if self.trouble else self.rules
        goal = read_goal(rules, self.within, self.trouble, self.start.edition.new_rules)
        if self._on_show is self.start:  # so hunt from where the visitor has played to
            self.start = self._on_show = self._now()

        def keep_if_cancelled(best: Callable[[], Hunt]) -> None:
            self.job.if_cancelled = lambda: self._hunted(best())

        work = hunting(self.start, goal, self.budget, self._seed, keep_if_cancelled)
        self._seed += 1
        self.job.start(work, self._hunted)

    def _hunted(self, found: Hunt) -> None:
        if found.scenario and not self.trouble:
            titles = (rule_title(rule, self.start.edition) for rule in self.rules)
            title = f"{' + '.join(titles)}, in one {self.within}"
            found = found._replace(scenario=replace(found.scenario, title=title))
        self._lay_out(found)
        self.browser.reveal(".hc-found")  # on a phone it would be behind the board

    def _lay_out(self, found: Hunt) -> None:
        found_moments = moments(found.scenario) if found.scenario else []
        self._show(found.scenario or self.start)
        self.found, self._find, self._moments = found, json.dumps(found.report()), found_moments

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
        now = self._now()
        return header(ui, self, "hunt", now, self.load, example=now == self._example)

    def draw_side(self, ui: Controls) -> h.Node:
        windows = [(window, f"One {window}") for window in WINDOWS]
        meeting = [
            rule_picker(ui, self.rules, partial(self._set, "rules")),
            ui.choices("Within", windows, self.within, partial(self._set, "within")),
        ]
        found = None if self.job.running else self.found
        set_budget = partial(setattr, self, "budget")  # for the next hunt
        return [
            h.div(".hc-found", role="status")[
                found and find_card(ui, self.browser, found, self._moments, self._go_to)
            ],
            h.div(class_={"hc-card": True, "hc-prompt": not found})[
                h.h2(".hc-question")["What shall we hunt for?"],
                h.div(".hc-fields")[
                    ui.select("Look for", _TARGETS, self.trouble, partial(self._set, "trouble")),
                    ui.select("Give up after", _BUDGETS, self.budget, set_budget),
                ],
                h.p[f"{TROUBLES[self.trouble].title}."] if self.trouble else meeting,
                ui.button(
                    "Hunt again" if found and self._seed else "Hunt",
                    self.hunt,
                    "hunt",
                    "primary wide",
                    disabled=self.job.running or not (self.trouble or self.rules),
                ),
            ],
            self.job.draw(ui),
        ]

    def draw_below(self, ui: Controls) -> h.Node:
        playing = h.div(".hc-card")[self.board.draw_prompt(ui)]
        return [
            h.div(".hc-halves")[playing, h.div[self.board.draw_story()]],
            self.board.draw_players(ui),
        ]

"""The pullover map's page: a sign on every town square, and any one case played out."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

import htpy as h

from humorcity.analysis.pictures import sign
from humorcity.analysis.pullovers import RESULTS, TITLES, Case, PulloverMap, Result, staging
from humorcity.city.art import layout
from humorcity.city.art.palette import GRASS
from humorcity.city.art.streets import scenery
from humorcity.city.compass import HEADINGS
from humorcity.city.narration import square_in_words
from humorcity.core.errors import Cell
from humorcity.drawing.shapes import Frame, Point, box, placed
from humorcity.games import as_scenario_of
from humorcity.games.base import state_of
from humorcity.games.city import CITY, Scenario
from humorcity.games.given import Given
from humorcity.teaching.rulebook import Reading, Switch, SwitchValue, rulebook
from humorcity_widgets.city.house_form import house_list
from humorcity_widgets.city.table import scene
from humorcity_widgets.city.tools.catch_card import catch_card, caught_at
from humorcity_widgets.city.tools.workbench import header, new_game_in, when_scenario_arrives
from humorcity_widgets.common.rules_line import rulings_list
from humorcity_widgets.common.starts import from_a_notebook
from humorcity_widgets.common.table.board import board_layout
from humorcity_widgets.common.tools.bookmark import Bookmark, Place, Query, asked
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.figures import emblem
from humorcity_widgets.ui.in_force import InForce
from humorcity_widgets.ui.jobs import Job
from humorcity_widgets.ui.page import Page
from humorcity_widgets.ui.stage import Scene, Stage

_BUSINESSES = ((False, "Empty"), (True, "Occupied"))
_DIFFERS = "#ff4fb0"
_SIDES = ((False, "Yours"), (True, "The other"))
_HEADINGS = (("", "Any"), *((heading, heading.title()) for heading in HEADINGS))


class PulloverPage(Page):
    """The pullover map of a scenario's board, under its rulings and house rules."""

    def __init__(self, scenario: Given | None = None) -> None:
        super().__init__()
        self.occupied, self.heading = False, ""
        self.against = ""  # the switch whose other reading the map is compared with
        self.other_side = False  # whether that reading is the one on show
        self.map: PulloverMap | None = None
        self.case: Case | None = None
        self._wanted = ""  # the name of the case to show, once the map is drawn
        given = None if scenario is None else from_a_notebook(self, scenario)
        self._example = new_game_in(self.edition)
        self._adopt(self._example if given is None else as_scenario_of(CITY, given, "This map"))
        self.job = Job(self)
        self.stage = Stage(self, self.click, self._describe)
        self.stage.close_up, self.stage.camera.zoom = "Close up", 0
        self._is_up = False
        self.when_edition_changes(self._renew_example)
        self.browser.when_ready(self._begin)
        when_scenario_arrives(self, self.load)
        self._bookmark = Bookmark(self, self._recall)
        self.update()

    def rules_in_force(self) -> InForce:
        return InForce(self.scenario.edition)

    def _begin(self) -> None:
        self._is_up = True
        self.load(self.scenario)

    def _renew_example(self) -> None:
        was_on_it, self._example = self.scenario is self._example, new_game_in(self.edition)
        if was_on_it:
            self.job.cancel()
            self._adopt(self._example)  # even if it has no police, and so no map
            self.map = self.case = None
            if self._is_up:
                self.load(self._example)

    def settle(self) -> None:
        if self.map and self._wanted:
            self.show_case(next((c for c in self._side() if _name(c) == self._wanted), None))
        showing = _name(self.case) if self.case else self._wanted
        query = {"occupied": self.occupied, "heading": self.heading, "catch": showing}
        if self.against:
            query |= {"against": self.against, "other": self.other_side}
        place = Place(query, None if self.scenario is self._example else self.scenario)
        self._bookmark.keep(place, [name for name in query if name != "catch"])

    def _recall(self, query: Query) -> None:
        self.occupied = asked(query, "occupied", (False, True), self.occupied)
        self.heading = asked(query, "heading", ("", *HEADINGS), self.heading)
        against = asked(query, "against", ("", *_switches()), self.against)
        if against != self.against:
            self.compare_with(against)
        self.other_side = asked(query, "other", (False, True), False) and bool(against)
        self._wanted = query.get("catch", "")

    def _adopt(self, scenario: Scenario) -> None:
        self.scenario, self._state = scenario, state_of(scenario.opening())

    def load(self, scenario: Scenario) -> None:
        work = staging(scenario, self._other_ruling(scenario))
        next(work)  # a board with no police is refused here, before anything has changed
        self._adopt(scenario)
        self.map = None
        self.show_case(None)
        self.job.start(work, partial(setattr, self, "map"))

    def compare_with(self, switch: str) -> None:
        """Show only the catches that this switch's other reading changes. "" shows them all."""
        self.against, self.other_side = switch, bool(switch)
        self.load(self.scenario)

    def _readings(self, scenario: Scenario) -> list[Reading]:
        """Of the switch being compared: the scenario's reading, then the other."""
        switch = _switches()[self.against]
        ours = getattr(scenario.edition.rulings, switch.field)
        return sorted(switch.readings, key=lambda reading: reading.value != ours)

    def _other_ruling(self, scenario: Scenario) -> dict[str, SwitchValue]:
        return {self.against: self._readings(scenario)[1].value} if self.against else {}

    def _show_side(self, other: bool) -> None:
        self.other_side = other
        self._wanted = _name(self.case) if self.case else self._wanted

    def _side(self) -> Sequence[Case]:
        if self.map is None:
            return ()
        return self.map.against if self.other_side else self.map.cases

    def _cases(self) -> list[Case]:
        cases = self._side()
        if self.map and self.against:
            cases = [pair[self.other_side] for pair in self.map.differences]
        return [c for c in cases if c.occupied == self.occupied and self.heading in ("", c.heading)]

    def _shown(self) -> dict[Cell, Case]:
        """Of the headings on one square, the one with the most remarkable result."""
        return {c.at: c for c in sorted(self._cases(), key=lambda c: RESULTS.index(c.result))}

    def show_case(self, case: Case | None) -> None:
        self.case, self._wanted = case, ""
        self.stage.camera.zoom, self.stage.camera.centre = 0.75 if case else 0, None
        if case:
            self.stage.camera.centre = layout.centre(case.parks_at)

    def click(self, point: Point) -> None:
        square = scene.square_at(self._state, point)
        here = self._all_at(square.cell) if square else []
        if square and here:
            alike = (case for case in here if case.occupied == self.occupied)
            self.show_case(self._shown().get(square.cell) or next(alike))
        elif self.map:
            self.refuse("Catches are staged on the streets of the town. Click one of those.")

    def _all_at(self, cell: Cell) -> list[Case]:
        return [case for case in self._side() if case.at == cell]

    def _open_next(self, result: Result) -> None:
        cases = [case for case in self._cases() if case.result == result]
        after = cases.index(self.case) + 1 if self.case in cases else 0
        self.show_case(cases[after % len(cases)])

    def _filter(self, name: str, value: object) -> None:
        setattr(self, name, value)
        if self.case:
            self.show_case(None)

    def _where(self, cell: Cell) -> str:
        return square_in_words(self._state, self._state.board.squares[cell])

    def _describe(self, point: Point) -> str:
        case = self._shown().get(layout.cell_at(point))
        nothing = "No difference here." if self.against else "No catch here."
        return f"{TITLES[case.result]}, {self._where(case.at)}" if case else nothing

    def draw(self, ui: Controls) -> h.Node:
        board = self.stage.draw(ui, self._draw_scene())
        return board_layout(
            ui, board, above=self._draw_above, side=self._draw_side, below=self._draw_below
        )

    def _draw_scene(self) -> Scene:
        board = self._state.board
        town = [layout.centre(cell) for cell, square in board.squares.items() if square.town]
        bounds = Frame.around(town, 190) if town else layout.frame_of(board)
        if self.case:
            played = scene.scene_of(state_of(self.case.scenario.game()))
            return played._replace(
                bounds=bounds,
                moving=[*caught_at(self.case.at), *played.moving],
                focus=[layout.centre(self.case.parks_at)],
            )
        signs = [
            shape
            for cell, case in self._shown().items()
            for shape in placed(sign(case.result, case.shift), *layout.middle(board.squares[cell]))
        ]
        if self.against:  # the sign for "parked" is too small to be found on a nearly empty map
            tiles = [box(*layout.centre(at), 130, 130, _DIFFERS, 24) for at in self._shown()]
            signs = [*tiles, *signs]
        label = f"The pullover map of {board.plan.name}. The list of results opens each case."
        return Scene(bounds, GRASS, scenery(board, self.scenario.house), signs, label)

    def _draw_above(self, ui: Controls) -> h.Node:
        example = self.scenario is self._example
        return header(ui, self, "pullovers", self.scenario, self.load, example=example)

    def _draw_side(self, ui: Controls) -> h.Node:
        counts = Counter(case.result for case in self._cases())
        legend = [
            ui.button(
                [emblem(sign(result), 66), h.span[TITLES[result]], h.b[counts[result]]],
                partial(self._open_next, result),
                f"result:{result}",
                disabled=not counts[result],
            )
            for result in RESULTS
        ]
        return [
            self.job.draw(ui),
            self.job.cancelled
            and ui.button("Draw the map", partial(self.load, self.scenario), "Draw the map"),
            self.case
            and catch_card(
                ui, self.case, self._all_at(self.case.at), self._where(self.case.at), self.show_case
            ),
            h.div(class_={"hc-card": True, "hc-prompt": not self.case})[
                h.h2(".hc-question")["Where does a catch end up?"],
                h.p(".hc-hint")["Click a square, or a result to go through its cases."],
                self._draw_comparison(ui),
                h.div(".hc-legend")[legend],
                h.h3(".hc-label")["Businesses nearby"],
                ui.choices(
                    "Businesses", _BUSINESSES, self.occupied, partial(self._filter, "occupied")
                ),
                h.h3(".hc-label")["Heading"],
                ui.choices("Heading", _HEADINGS, self.heading, partial(self._filter, "heading")),
            ],
        ]

    def _draw_comparison(self, ui: Controls) -> h.Node:
        questions = {"": "None: show every catch"} | {n: s.question for n, s in _switches().items()}
        menu = ui.select("Compare two readings of", questions, self.against, self.compare_with)
        if not self.against:
            return menu
        return [
            menu,
            h.p(role="status")[self.map and self.map.verdict],
            ui.choices("Reading", _SIDES, self.other_side, self._show_side),
            h.p(".hc-hint")[
                _switches()[self.against].question,
                " ",
                h.strong[self._readings(self.scenario)[self.other_side].text],
            ],
        ]

    def _draw_below(self, ui: Controls) -> h.Node:
        staged = f"{len(self.map.cases):,} catches were played out. " if self.map else ""
        return [
            h.p(".hc-hint")[
                staged,
                "Pink squares are those where the two readings differ. " * bool(self.against),
                "Where headings differ on a square, its sign is the result lowest in the list. "
                "A number says how many squares the cars shift.",
            ],
            rulings_list(self.scenario.edition),
            house_list(self.scenario.house),
        ]


def _switches() -> dict[str, Switch]:
    """Those that the rules of the pullover have."""
    book = rulebook()
    rules = (rule for name, rule in book.rules.items() if name.startswith("pullover."))
    return {name: book.switches[name] for rule in rules for name in rule.switches}


def _name(case: Case) -> str:
    return f"{case.at[0]},{case.at[1]},{case.heading},{'occupied' if case.occupied else 'empty'}"

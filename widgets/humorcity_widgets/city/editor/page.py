"""The board editor's page."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

import htpy as h

from humorcity.city import roadworks
from humorcity.city.art import layout, marks
from humorcity.city.art.palette import BLUE, GRASS
from humorcity.city.plan import Feature, Plan
from humorcity.core.errors import Cell
from humorcity.drawing.shapes import Point
from humorcity.files import links
from humorcity.files.bundled import DATA
from humorcity.files.city import boards
from humorcity.files.city.plans import plan_from_text, plan_to_yaml
from humorcity.files.text import decode
from humorcity.games.city import Scenario
from humorcity.site import sharing
from humorcity.teaching.city.gallery import practice
from humorcity_widgets.city.builder.fields import feature_form
from humorcity_widgets.city.editor import findings, toolbox
from humorcity_widgets.city.editor.onward import scenario_on
from humorcity_widgets.city.editor.pen import Pen
from humorcity_widgets.city.editor.sheet import sheet_of
from humorcity_widgets.city.tools.workbench import tools_nav, when_scenario_arrives
from humorcity_widgets.common.arrivals import FILE_TYPES
from humorcity_widgets.common.builder.salvage import salvage
from humorcity_widgets.common.builder.share import Shareable, SharePanel
from humorcity_widgets.common.builder.yaml_pane import YamlPane
from humorcity_widgets.common.table.board import board_layout
from humorcity_widgets.storage.autosave import Autosave
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.page import Page
from humorcity_widgets.ui.stage import Scene, Stage
from humorcity_widgets.ui.undo import History

KEPT_BOARD = "editor.board"
UNTITLED = "Untitled board"


@cache
def village() -> Plan:
    return boards.read_plan(boards.board_document(DATA / "village.yaml"))


_STARTS: dict[str, Callable[[], Plan]] = {
    "A blank sheet": partial(Plan, UNTITLED, ()),
    "A small village": village,
    "The practice block": lambda: practice().plan,
    "The city": lambda: boards.bundled("city").plan,
}


class BoardEditor(Page):
    """Draw a board, and see at once what is invalid, unreachable or unwinnable.

    >>> BoardEditor()
    BoardEditor()
    """

    def __init__(self) -> None:
        super().__init__()
        self.plan, self.pen = village(), Pen()
        self._came_with: Scenario | None = None
        self._shown: Cell | None = None  # the finding that was asked for
        self.history = History(lambda: self.plan, self._adopt)
        self._autosave = Autosave(
            self.store, partial(self.browser.set_address, ""), lambda: self.plan, KEPT_BOARD
        )
        self._share = SharePanel(self.browser)
        self._yaml = YamlPane("This board", lambda: self._text, self._read)
        self._adopt(self.plan)
        self.pen.put_down(self.plan)
        self.stage = Stage(self, self.click, self._describe, self.drag)
        self.stage.close_up = "Close up"
        self.browser.when_ready(partial(self._autosave.reopen, self._read_kept))
        self.browser.when_ready(self.history.forget)
        when_scenario_arrives(self, self._borrow)
        self.update()

    @property
    def scenario(self) -> Scenario:
        """One on this board. Raises InvalidInput while the board is invalid."""
        return scenario_on(self.plan, self._came_with)

    def _adopt(self, plan: Plan) -> None:
        sheet_of(plan)  # refuses a plan that it can't hold
        self.plan, self._text = plan, plan_to_yaml(plan)
        if all(zone.name != self.pen.zone for zone in roadworks.zones_of(plan)):
            self.pen.zone = None

    def edit(self, plan: Plan) -> None:
        self.history.change_to(plan)

    def _start_from(self, plan: Plan, came_with: Scenario | None = None) -> None:
        self.edit(plan)
        self._came_with = came_with
        self.pen.put_down(plan)

    def _read(self, text: str) -> None:
        self.edit(plan_from_text(text, None))

    def _read_kept(self, text: str) -> None:
        self._start_from(plan_from_text(text, "The board kept in this browser"))

    def _borrow(self, scenario: Scenario) -> None:
        self._start_from(scenario.board.plan, scenario)
        self._autosave.borrow()

    def click(self, point: Point) -> None:
        self.edit(self.pen.click(self.plan, point))

    def drag(self, start: Point, end: Point) -> None:
        self.edit(self.pen.drag(self.plan, layout.cell_at(start), layout.cell_at(end)))

    def _describe(self, point: Point) -> str:
        cell = layout.cell_at(point)
        reasons = [found.reason for found in findings.findings_of(self.plan) if cell in found.cells]
        return " ".join([sheet_of(self.plan).describe(cell), *reasons])

    def _show(self, cell: Cell) -> None:
        self._shown = self.pen.touched = cell
        self.stage.camera.centre = layout.centre(cell)
        self.browser.reveal(".hc-screen")

    def settle(self) -> None:
        if self.browser.ready:
            self._autosave.keep({KEPT_BOARD: self._text})

    def draw(self, ui: Controls) -> h.Node:
        sheet, pen = sheet_of(self.plan), self.pen
        editing = pen.touched if pen.feature(self.plan) else None
        picked = [marks.outline(cell) for cell in (pen.anchor, self._shown) if cell]
        picked += [marks.outline(editing, BLUE)] if editing else []
        size = f"{len(sheet.board.squares)} squares of road and {len(self.plan.features)} features"
        focus = pen.touched or next(iter(sheet.board.squares), (0, 0))
        scene = Scene(
            sheet.bounds,
            GRASS,
            sheet.still,
            [*picked, *findings.finding_marks(self.plan)],
            f"{self.plan.name}, with {size}.",
            [layout.centre(focus)],
            draws=pen.draws,
        )
        self._shown = None
        board = self.stage.draw(ui, scene)
        return board_layout(
            ui, board, above=self._draw_above, side=self._draw_side, below=self._draw_below
        )

    def _draw_above(self, ui: Controls) -> h.Node:
        def upload(name: str, raw: bytes) -> None:
            self._start_from(plan_from_text(decode(raw, name), name))

        def start(name: str) -> None:
            if name:
                self._start_from(_STARTS[name]())

        back = partial(self._autosave.go_back, self._read_kept)
        away = self._autosave.borrowing and self._autosave.own_work not in (None, self._text)
        starts = {"": "Start from…", **{name: name for name in _STARTS}}
        return [
            tools_nav("editor", self.scenario if findings.is_valid(self.plan) else None),
            salvage(ui, self, self._autosave),
            h.div(".hc-toolbar")[
                h.div(".hc-row")[self.history.buttons(ui)],
                away and ui.button("Back to my own board", back, "back", "small"),
                h.div(".hc-row.hc-start.hc-unlabelled")[
                    ui.select("Start from", starts, "", start),
                    ui.upload("Upload", FILE_TYPES, upload),
                ],
            ],
        ]

    def _draw_side(self, ui: Controls) -> h.Node:
        form = self._draw_form(ui)
        return [
            h.div(".hc-card.hc-prompt")[
                h.h2(".hc-question")["Pick a tool, then draw"],
                toolbox.tools(ui, self.pen),
                h.p(".hc-hint", role="status")[self.pen.advice()],
            ],
            form and h.div(".hc-card")[form],
        ]

    def _draw_form(self, ui: Controls) -> h.Node:
        if self.pen.tool.kind == "zone":
            return toolbox.zone_form(ui, self.plan, self.pen, self.edit)
        feature, squares = self.pen.feature(self.plan), sheet_of(self.plan).board.squares
        if feature is None or feature.at not in squares:
            return None
        return feature_form(ui, feature, squares[feature.at], partial(self._swap, feature))

    def _swap(self, old: Feature, *new: Feature) -> None:
        self.edit(roadworks.feature_replaced(self.plan, old, *new))

    def _draw_below(self, ui: Controls) -> h.Node:
        def rename(name: str) -> None:
            self.edit(replace(self.plan, name=name.strip() or UNTITLED))

        def annotate(note: str) -> None:
            self.edit(replace(self.plan, note=note.strip() or None))

        work = Shareable(
            self.plan.name,
            self._text,
            lambda: f"design/editor.ipynb{links.fragment(self.scenario.to_yaml())}",
            lambda kind: sharing.to_picture(self.scenario, kind),
        )
        naming = h.div(".hc-fields.hc-naming")[
            ui.entry("Name of the board", self.plan.name, rename),
            ui.entry("A note about it", self.plan.note or "", annotate),
        ]
        return [
            h.div(".hc-findings", role="status")[findings.verdict(ui, self.plan, self._show)],
            self._share.draw(ui, work, naming),
            self._yaml.draw(ui),
        ]

"""The board editor's page."""

from dataclasses import replace
from functools import partial

import htpy as h

from humorcity.analysis.lint import Finding
from humorcity.city import plan_edits
from humorcity.city.art import layout, marks
from humorcity.city.art.palette import BLUE, GRASS
from humorcity.city.plan import Feature, Picture, Plan
from humorcity.core.errors import Cell
from humorcity.drawing.shapes import Point
from humorcity.files import links
from humorcity.files.limits import MAX_WORDING
from humorcity.games.city import CITY, Scenario
from humorcity.games.edition import Edition
from humorcity.games.plans import with_plan
from humorcity.site import sharing
from humorcity_widgets.city.builder.fields import feature_form
from humorcity_widgets.city.builder.palette import Tool
from humorcity_widgets.city.editor import findings, lining_up, starts, toolbox
from humorcity_widgets.city.editor.edited_board import EditedBoard
from humorcity_widgets.city.editor.grid import grid_of
from humorcity_widgets.city.editor.pen import Pen
from humorcity_widgets.city.editor.picture_form import picture_form
from humorcity_widgets.city.editor.starts import UNTITLED, BoardLike
from humorcity_widgets.city.editor.table_card import table_card
from humorcity_widgets.city.house_form import house_list
from humorcity_widgets.city.new_rules.showing import new_rules_list
from humorcity_widgets.city.rules_form import rules_form
from humorcity_widgets.city.tools.workbench import tools_nav
from humorcity_widgets.common.arrivals import Arrivals
from humorcity_widgets.common.builder.share import Shareable, SharePanel
from humorcity_widgets.common.builder.yaml_pane import YamlPane
from humorcity_widgets.common.table.board import board_layout
from humorcity_widgets.common.work.listing import WorkList
from humorcity_widgets.common.work.open_work import OpenWork
from humorcity_widgets.storage.autosave import Snapshot
from humorcity_widgets.storage.work import BOARD, MOST_LETTERS, Content
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.host import host
from humorcity_widgets.ui.in_force import InForce
from humorcity_widgets.ui.page import EditionLike, Page
from humorcity_widgets.ui.stage import Scene, Stage
from humorcity_widgets.ui.undo import History


class BoardEditor(Page):
    """Draw a board, and see at once what is invalid, unreachable or unwinnable.

    It starts from a board, an edition or a scenario if it is given one, or the path of one.

    >>> BoardEditor("town").plan.name
    'Humor Town'
    """

    def __init__(
        self, board: BoardLike | None = None, *, edition: EditionLike | None = None
    ) -> None:
        super().__init__(edition)
        self._given = None if board is None else starts.from_notebook(board, self.edition)
        self.drawing, self.pen = self._example(), Pen()
        self._shown: Cell | None = None  # the finding that was asked for
        self.history = History(lambda: self.drawing, self._adopt)
        self._share = SharePanel(self.browser, has_shotgun=True)
        self._yaml = YamlPane("This board", lambda: self._content.text, self._retype)
        self.open_example()
        self.stage = Stage(self, self.click, self._describe, self.drag)
        self.stage.close_up = "Close up"
        self.arrivals = Arrivals(self, CITY)
        self.arrivals.when_linked(self._open_link)
        self.open_work = OpenWork(self, BOARD, self, resume=board is None and edition is None)
        self.my_work = WorkList(self.open_work, self._rename)
        self.when_edition_changes(self._follow_edition)
        self.update()

    @property
    def plan(self) -> Plan:
        return self.drawing.plan

    @property
    def edited(self) -> Edition:
        """The edition with the board as it is now."""
        return self.drawing.edition

    @property
    def scenario(self) -> Scenario:
        """One on this board. Raises InvalidInput while the board is invalid."""
        return self.drawing.scenario

    @property
    def found(self) -> tuple[Finding, ...]:
        return findings.findings_of(self.edited)

    def edit(self, plan: Plan) -> None:
        self.history.change_to(self.drawing.with_plan(plan))

    def snapshot(self) -> Snapshot:
        return Snapshot(self.plan.name, self._content, self.edited)

    def open_example(self) -> None:
        self._open(self._example())
        self._untouched: EditedBoard | None = self.drawing

    def open_kept(self, content: Content) -> bool:
        drawing, whole = EditedBoard.from_stored(content)
        self._open(drawing)
        return whole

    def rules_in_force(self) -> InForce:
        return InForce(self.edited)

    def _example(self) -> EditedBoard:
        return self._given or starts.example(self.edition)

    def _follow_edition(self) -> None:
        """Work that has been opened or begun keeps its own."""
        if self.drawing == self._untouched and self.open_work.autosave.key is None:
            self.open_example()
            self.open_work.autosave.begin(None, self.snapshot())

    def _adopt(self, drawing: EditedBoard) -> None:
        grid_of(drawing.plan, drawing.edition.house)  # refuses a plan that it can't hold
        self.drawing, self._content = drawing, drawing.content()
        if all(zone.name != self.pen.zone for zone in plan_edits.zones_of(self.plan)):
            self.pen.zone = None

    def _open(self, drawing: EditedBoard) -> None:
        """Switch to another board, and clear the undo history."""
        self._adopt(drawing)
        self._untouched = None
        self._tables_version: Plan | None = None  # of this board, if it has been Our table's
        self.history.forget()
        self.pen.reset(self.plan)
        self._yaml.discard()

    def _start_from(self, drawing: EditedBoard) -> None:
        self._open(drawing)
        if drawing.plan.picture is None:
            self.open_work.start(drawing.content(with_notes=True).as_file())
        elif not self.open_work.open_if(drawing.plan.name, self._content.__eq__):
            self.open_work.borrow()
            self.open_work.autosave.save_again()  # as the address can't hold a picture

    def _open_link(self, text: str, name: str) -> None:
        drawing = EditedBoard.read(text, name, self.edition)
        if self.open_work.open_if(drawing.plan.name, drawing.same_as_stored):
            self._adopt(self.drawing._replace(came_with=drawing.came_with))
        else:
            self._open(drawing._replace(edition=drawing.edition.with_extras_of(self.edition)))
            self.open_work.borrow()

    def _retype(self, text: str) -> None:
        self.history.change_to(self.drawing.retyped(text))

    def _play_by(self, rules: Edition) -> None:
        self.history.change_to(self.drawing._replace(edition=with_plan(rules, self.plan)))

    def _make_it_the_tables(self) -> None:
        """A table with another board is set aside. Each version of this would fill the storage."""
        table, plan = self.our_table, self.plan
        if table.edition.board.plan in (self._tables_version, host().edition.board.plan):
            table.change(lambda edition: with_plan(edition, plan))
        else:
            table.replace_with(table.editions.having(with_plan(table.edition, plan)))

    def _pick(self, tool: Tool) -> None:
        self.pen.pick(tool)
        if tool.kind == "picture":
            self.browser.reveal(".hc-picture")

    def _lay(self, picture: Picture | None) -> None:
        self.edit(self.plan.with_picture(picture))

    def click(self, point: Point) -> None:
        self.edit(self.pen.click(self.plan, point))

    def drag(self, start: Point, end: Point) -> None:
        self.edit(self.pen.drag(self.plan, layout.cell_at(start), layout.cell_at(end)))

    def _describe(self, point: Point) -> str:
        cell = layout.cell_at(point)
        reasons = [found.reason for found in self.found if cell in found.cells]
        return " ".join([grid_of(self.plan, self.edited.house).describe(cell), *reasons])

    def _show(self, cell: Cell) -> None:
        self._shown = self.pen.touched = cell
        self.stage.camera.centre = layout.centre(cell)
        self.browser.reveal(".hc-screen")

    def settle(self) -> None:
        self.open_work.settle()
        if self.plan == self.our_table.edition.board.plan:
            self._tables_version = self.plan

    def draw(self, ui: Controls) -> h.Node:
        grid, pen = grid_of(self.plan, self.edited.house), self.pen
        editing = pen.touched if pen.feature(self.plan) else None
        picked = [marks.outline(cell) for cell in (pen.anchor, self._shown) if cell]
        picked += [marks.outline(editing, BLUE)] if editing else []
        lining = self.plan.picture if pen.tool.kind == "picture" else None
        picked += lining_up.markers(lining) if lining else []
        size = f"{len(grid.board.squares)} squares of road and {len(self.plan.features)} features"
        focus = pen.touched or next(iter(grid.board.squares), (0, 0))
        scene = Scene(
            grid.bounds,
            GRASS,
            grid.background,
            [*picked, *findings.finding_marks(self.found)],
            f"{self.plan.name}, with {size}.",
            [layout.centre(focus)],
            handles=[layout.centre(cell) for cell in lining.squares] if lining else (),
            draws=pen.draws,
        )
        self._shown = None
        board = self.stage.draw(ui, scene)
        return board_layout(
            ui, board, above=self._draw_above, side=self._draw_side, below=self._draw_below
        )

    def _draw_above(self, ui: Controls) -> h.Node:
        start = starts.start_from(ui, self.arrivals, self.edited, self._start_from)
        return [
            tools_nav("editor", self.drawing.onward),
            h.div(".hc-toolbar")[
                h.div(".hc-row")[self.history.buttons(ui)], self.my_work.bar(ui, start)
            ],
            self.my_work.draw(ui),
        ]

    def _draw_side(self, ui: Controls) -> h.Node:
        if self.pen.tool.kind == "picture":  # alone, so that it is in sight with the board
            form = picture_form(ui, self.plan.picture, self.pen, self._lay)
            return h.div(".hc-card.hc-prompt.hc-picture")[form]
        form = self._draw_form(ui)
        return [
            h.div(".hc-findings", role="status")[findings.verdict(ui, self.found, self._show)],
            h.div(".hc-card.hc-prompt")[
                h.h2(".hc-question")["Pick a tool, then draw"],
                toolbox.tools(ui, self.pen, self._pick),
                h.p(".hc-hint", role="status")[self.pen.advice()],
            ],
            form and h.div(".hc-card")[form],
        ]

    def _draw_form(self, ui: Controls) -> h.Node:
        if self.pen.tool.kind == "zone":
            return toolbox.zone_form(ui, self.plan, self.pen, self.edit)
        feature, board = self.pen.feature(self.plan), grid_of(self.plan).board
        if feature is None or feature.at not in board.squares:
            return None
        return feature_form(ui, feature, board, self.edited.new_rules, partial(self._swap, feature))

    def _swap(self, old: Feature, *new: Feature) -> None:
        self.edit(plan_edits.feature_replaced(self.plan, old, *new))

    def _rename(self, name: str) -> None:
        self.edit(replace(self.plan, name=name.strip() or UNTITLED))

    def _draw_below(self, ui: Controls) -> h.Node:
        def annotate(note: str) -> None:
            self.edit(replace(self.plan, note=note.strip() or None))

        work = Shareable(
            self.plan.name,
            self._content.text + self._content.notes,
            lambda: f"design/editor.ipynb{links.fragment(self.scenario.to_yaml())}",
            lambda kind: sharing.to_picture(self.scenario, kind),
            file=self.drawing.as_file,
        )
        naming = h.div(".hc-fields.hc-naming")[
            ui.entry("Name of the board", self.plan.name, self._rename, maxlength=MOST_LETTERS),
            ui.entry("A note about it", self.plan.note or "", annotate, maxlength=MAX_WORDING),
        ]
        return [
            table_card(ui, self, self.drawing, self._play_by, self._make_it_the_tables),
            house_list(self.edited.house),
            new_rules_list(self.edited.new_rules),
            rules_form(ui, self.edited, self._play_by),
            self._share.draw(ui, work, naming),
            self._yaml.draw(ui),
        ]

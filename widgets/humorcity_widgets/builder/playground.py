"""The builder as a page of its own: with the gallery, links, files, YAML, and work that is kept."""

import json
from contextlib import suppress
from dataclasses import replace
from functools import partial

import htpy as h
from pydantic import ValidationError

from humorcity import sharing
from humorcity.files import links
from humorcity.files.expectations import differences
from humorcity.scenario import Scenario, scenario_from_text
from humorcity.teaching.gallery import Case, case_named_in, cases, load_case, practice
from humorcity_widgets.builder.draft import Work
from humorcity_widgets.builder.kept import KEPT_LINES, KeptLines
from humorcity_widgets.builder.page import Builder
from humorcity_widgets.builder.shelves import shelves
from humorcity_widgets.keeper import Keeper
from humorcity_widgets.panel import Controls
from humorcity_widgets.share import Shareable, SharePanel
from humorcity_widgets.workbench import KEPT, start_from, tools_nav, when_scenario_arrives
from humorcity_widgets.yaml_pane import YamlPane

PAGE = "playground.ipynb"
_FIRST_TRY = (
    "To try a pullover, put a grocery store one square ahead of Ann and a cruiser just behind her. "
    "Press Play, give Ann a 1 and a wrong answer, then give the cruiser a 6."
)


class Playground(Builder):
    """The whole scenario builder.

    >>> Playground()
    Playground()
    """

    def equip(self) -> None:
        self._written: tuple[Scenario, str] | None = None
        self._keeper = Keeper(self.browser, self._work)
        self._share = SharePanel(self.browser)
        self._yaml = YamlPane("This scenario", self._write, self._retype)
        self.lay_out(self.desk, self.panel(self._draw_gallery, "hc-gallery"))
        self.browser.when_ready(partial(self._keeper.reopen, KEPT, self._read_kept))
        self.browser.when_ready(self.draft.history.forget)
        self.browser.when_addressed(self._open_named_case)
        when_scenario_arrives(self, self._borrow)

    def _work(self) -> object:
        return self.draft.setup, self.draft.branches.scripts, self._yaml.refused

    @property
    def case(self) -> Case | None:
        """The gallery's case, while its position is unchanged."""
        setups = ((replace(c.scenario, moves=(), expect={}), c) for c in cases().values())
        return next((case for setup, case in setups if setup == self.draft.setup), None)

    def _read_kept(self, text: str) -> None:
        work = Work.of(scenario_from_text(text, "The position kept in this browser"))
        kept = KeptLines(lines=work.lines, current=0, playing=False, refused_text="")
        with suppress(ValidationError):
            kept = KeptLines.model_validate_json(self.browser.stored.get(KEPT_LINES, ""))
        cursor = len(work.opened.moves)
        self.draft.history.change_to(Work(*work[:2], kept.lines, kept.current, cursor))
        self.playing = kept.playing
        if kept.refused_text:
            self._yaml.type(kept.refused_text)

    def _open_named_case(self) -> None:
        if slug := case_named_in(self.browser.address):
            self._borrow(load_case(slug))

    def _borrow(self, scenario: Scenario) -> None:
        self.load(scenario)
        self._keeper.borrow()

    def _start_from(self, scenario: Scenario) -> None:
        self.load(scenario)
        if (case := self.case) and case.scenario == scenario:
            self._keeper.borrow()
            self.browser.set_address(f"?case={case.slug}")

    def _pick_case(self, case: Case) -> None:
        self._start_from(case.scenario)
        self.browser.reveal(".hc-case")

    def _write(self) -> str:
        """A board that is written out is slow to dump, and each redraw asks several times."""
        if self._written is None or self._written[0] != self.scenario:
            self._written = self.scenario, self.scenario.to_yaml()
        return self._written[1]

    def _retype(self, text: str) -> None:
        self.draft.retype(scenario_from_text(text))

    def refresh(self) -> None:
        super().refresh()
        branches = self.draft.branches
        kept = KeptLines(
            lines=branches.scripts,
            current=branches.current,
            playing=not self.setting_up,
            refused_text=self._yaml.refused,
        )
        self._keeper.keep({KEPT: self._write(), KEPT_LINES: kept.model_dump_json()})

    def draw_above(self, ui: Controls) -> h.Node:
        setup, case = self.draft.setup, self.case
        back = partial(self._keeper.go_back, KEPT, self._read_kept)
        away = self._keeper.borrowing and KEPT in self.browser.stored
        return [
            tools_nav("builder", None if self.draft.problems else self.scenario),
            h.div(".hc-toolbar")[
                super().draw_above(ui),
                away and ui.button("Back to my own position", back, "back", "small"),
                start_from(ui, self, self._start_from, kept=False, read=scenario_from_text),
            ],
            setup.plan == practice().plan and not setup.question and h.p(".hc-hint")[_FIRST_TRY],
            setup.question
            and h.div(".hc-case", tabindex=-1)[
                h.h2[setup.title], h.p[h.strong[setup.question], " ", case and case.why]
            ],
        ]

    def draw_below(self, ui: Controls) -> h.Node:
        setup = self.draft.setup
        work = Shareable(
            setup.title,
            self._write(),
            self._page,
            lambda kind: sharing.to_picture(self.scenario, kind),
            lambda: sharing.to_test(self.scenario).to_yaml(),
        )
        naming = h.div(".hc-fields.hc-naming")[
            ui.entry("Title", setup.title, partial(self._describe_as, "title")),
            ui.entry("Its question", setup.question or "", partial(self._describe_as, "question")),
        ]
        return [
            super().draw_below(ui),
            self._yaml.draw(ui, self._draw_expectations()),
            self._share.draw(ui, work, naming),
        ]

    def _describe_as(self, key: str, text: str) -> None:
        setup, text = self.draft.setup, text.strip()
        if key == "title":
            self.edit(replace(setup, title=text or "Untitled scenario"))
        else:
            self.edit(replace(setup, question=text or None))

    def _page(self) -> str:
        scenario, case = self.scenario, self.case
        scenario.game()  # a link to an illegal position would not open
        if case and case.scenario.moves == scenario.moves:
            return f"{PAGE}?case={case.slug}"
        return PAGE + links.fragment(self._write())

    def _draw_expectations(self) -> h.Node:
        if not (expect := self.scenario.expect):
            return None
        unmet = [
            h.li[f"{where}: expected {json.dumps(expected)}, got {json.dumps(got)}"]
            for where, expected, got in differences(expect, self.timeline.game.report())
        ]
        if not unmet:
            return h.p(".hc-hint")["✓ The outcome is as it expects."]
        return h.div(".hc-faults")[h.strong["The outcome isn't as it expects:"], h.ul[unmet]]

    def _draw_gallery(self, ui: Controls) -> h.Node:
        return shelves(ui, self.case, self._pick_case)

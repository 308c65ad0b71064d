"""A builder as a page of its own: with a gallery, links, files, YAML, and work that is kept."""

import json
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any, Generic

import htpy as h
from pydantic import ValidationError

from humorcity.files import links
from humorcity.files.expectations import differences
from humorcity.games.spec import G
from humorcity.site import sharing
from humorcity_widgets.common.arrivals import Arrivals
from humorcity_widgets.common.builder.draft import SC, Work
from humorcity_widgets.common.builder.editor import HandMaker
from humorcity_widgets.common.builder.kept import KeptLines
from humorcity_widgets.common.builder.page import BuilderPage
from humorcity_widgets.common.builder.salvage import salvage
from humorcity_widgets.common.builder.share import Shareable, SharePanel
from humorcity_widgets.common.builder.shelves import shelves
from humorcity_widgets.common.builder.yaml_pane import YamlPane
from humorcity_widgets.storage.autosave import Autosave
from humorcity_widgets.ui.controls import Controls

_LINES_LOST = "The position opened, but its other lines are damaged or from a newer humorcity."


class PlaygroundPage(BuilderPage[G], Generic[G, SC]):
    """A game gives its gallery, and what goes above the board."""

    def __init__(self, hand: HandMaker, start: Any, kept: str) -> None:
        """`kept` is the key of its scenario in the browser."""
        super().__init__(hand, start)
        self._cases = {slug: c for held in self.shelved().values() for slug, c in held.items()}
        self._written: tuple[SC, str] | None = None
        self._kept, self._kept_lines = kept, f"{kept}.lines"
        leave_link = partial(self.browser.set_address, "")
        self._autosave = Autosave(self.store, leave_link, self._work, kept, self._kept_lines)
        self._share = SharePanel(self.browser)
        self._yaml = YamlPane("This scenario", self._write, self._retype)
        self.arrivals = Arrivals(self, self.view.spec)
        self.browser.when_ready(partial(self._autosave.reopen, self._read_kept))
        self.browser.when_ready(self.draft.history.forget)
        self.arrivals.when_linked(lambda *link: self.borrow(self.view.spec.playable(*link)))

    def draw_above(self, ui: Controls) -> h.Node:
        raise NotImplementedError

    def draw_side(self, ui: Controls) -> h.Node:
        return self.editor.draw_side(ui)

    def shelved(self) -> Mapping[str, Mapping[str, SC]]:
        """The gallery: by shelf, and then by short name."""
        raise NotImplementedError

    def address_of(self, slug: str) -> str:
        """The query or fragment that opens one of the gallery's cases."""
        return links.fragment(self._cases[slug].to_yaml())

    def draw(self, ui: Controls) -> h.Node:
        return [
            self.editor.draw(ui, above=self.draw_above, side=self.draw_side, below=self.draw_below),
            ui.panel("gallery", self._draw_gallery, "hc-gallery", same=[self.case_showing]),
        ]

    @property
    def case_showing(self) -> str | None:
        """The short name of the gallery's case, while its position is unchanged."""
        setups = ((slug, replace(c, moves=(), expect={})) for slug, c in self._cases.items())
        return next((slug for slug, setup in setups if setup == self.draft.setup), None)

    def borrow(self, scenario: SC) -> None:
        self.load(scenario)
        self._autosave.borrow()

    def start_from(self, scenario: SC) -> None:
        self.load(scenario)
        if (slug := self.case_showing) and self._cases[slug] == scenario:
            self._autosave.borrow()
            self.browser.set_address(self.address_of(slug))

    def _pick_case(self, slug: str) -> None:
        self.start_from(self._cases[slug])
        self.browser.reveal(".hc-case")

    def _work(self) -> object:
        return self.draft.setup, self.draft.branches.scripts, self._yaml.refused

    def _read_kept(self, text: str) -> None:
        work = Work.of(self.view.spec.scenario_from_text(text, "The position kept in this browser"))
        kept = KeptLines(lines=work.lines, current=0, playing=False, refused_text="")
        if lines := self.store.get(self._kept_lines):
            try:
                kept = KeptLines.model_validate_json(lines)
            except ValidationError:
                self._autosave.set_aside(_LINES_LOST)
        cursor = len(work.opened.moves)
        self.draft.history.change_to(Work(*work[:2], kept.lines, kept.current, cursor))
        self.editor.playing = kept.playing
        if kept.refused_text:
            self._yaml.type(kept.refused_text)

    def _write(self) -> str:
        """A board that is written out is slow to dump, and each redraw asks several times."""
        if self._written is None or self._written[0] != self.draft.scenario:
            self._written = self.draft.scenario, self.draft.scenario.to_yaml()
        return self._written[1]

    def _retype(self, text: str) -> None:
        self.draft.retype(self.view.spec.scenario_from_text(text))

    def settle(self) -> None:
        super().settle()
        if not self.browser.ready:
            return
        branches = self.draft.branches
        kept = KeptLines(
            lines=branches.scripts,
            current=branches.current,
            playing=not self.editor.setting_up,
            refused_text=self._yaml.refused,
        )
        self._autosave.keep({self._kept: self._write(), self._kept_lines: kept.model_dump_json()})

    def draw_toolbar(self, ui: Controls, start: h.Node) -> h.Node:
        back = partial(self._autosave.go_back, self._read_kept)
        away = self._autosave.borrowing and self._autosave.own_work is not None
        return [
            salvage(ui, self, self._autosave),
            h.div(".hc-toolbar")[
                self.editor.draw_modes(ui),
                away and ui.button("Back to my own position", back, "back", "small"),
                start,
            ],
        ]

    def draw_question(self, why: h.Node = None) -> h.Node:
        setup = self.draft.setup
        return (
            setup.question
            and h.div(".hc-case", tabindex=-1)[
                h.h2[setup.title], h.p[h.strong[setup.question], " ", why]
            ]
        )

    def draw_below(self, ui: Controls) -> h.Node:
        setup = self.draft.setup
        work = Shareable(
            setup.title,
            self._write(),
            self._page,
            lambda kind: sharing.to_picture(self.draft.scenario, kind),
            lambda: sharing.to_test(self.draft.scenario).to_yaml(),
        )
        naming = h.div(".hc-fields.hc-naming")[
            ui.entry("Title", setup.title, partial(self._describe_as, "title")),
            ui.entry("Its question", setup.question or "", partial(self._describe_as, "question")),
        ]
        return [
            self.editor.draw_below(ui),
            self._yaml.draw(ui, self._draw_expectations()),
            self._share.draw(ui, work, naming),
        ]

    def _describe_as(self, key: str, text: str) -> None:
        setup, text = self.draft.setup, text.strip()
        if key == "title":
            self.editor.edit(replace(setup, title=text or "Untitled scenario"))
        else:
            self.editor.edit(replace(setup, question=text or None))

    def _draw_expectations(self) -> h.Node:
        if not (expect := self.draft.scenario.expect):
            return None
        shown: Any = self.draft.game
        unmet = [
            h.li[f"{where}: expected {json.dumps(expected)}, got {json.dumps(got)}"]
            for where, expected, got in differences(expect, shown.report())
        ]
        if not unmet:
            return h.p(".hc-hint")["✓ The outcome is as it expects."]
        return h.div(".hc-faults")[h.strong["The outcome isn't as it expects:"], h.ul[unmet]]

    def _page(self) -> str:
        scenario, slug, page = (
            self.draft.scenario,
            self.case_showing,
            self.view.spec.pages.playground,
        )
        scenario.game()  # a link to an illegal position would not open
        if slug and self._cases[slug].moves == scenario.moves:
            return page + self.address_of(slug)
        return page + links.fragment(self._write())

    def _draw_gallery(self, ui: Controls) -> h.Node:
        return shelves(ui, self.shelved(), self.case_showing, self._pick_case)
